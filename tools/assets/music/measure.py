"""Print the loudness, peak and seam of each piece, and the loudness of the effects.

python -m tools.assets.music.measure
"""

import statistics
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pyloudnorm
import soundfile

from game.storage.bundled import ASSETS

PIECES = sorted((ASSETS / "music").glob("*.ogg"))
_SHORTEST = 0.4  # Loudness is not defined for a sound of fewer seconds than this.


class Figures(NamedTuple):
    seconds: float
    loudness: float  # The unit is LUFS.
    peak: float  # The unit is decibels below full scale.
    seam: float  # The step from the last sample to the first, as a share of the largest step near them.


def loudness_of(path: Path) -> float:
    sound, rate = soundfile.read(path, always_2d=True)
    sound = np.broadcast_to(sound, (len(sound), 2))  # A mono effect is played by both speakers.
    padded = np.pad(sound, ((0, max(round(_SHORTEST * rate) + 1 - len(sound), 0)), (0, 0)))
    return float(pyloudnorm.Meter(rate).integrated_loudness(padded))


def figures(path: Path) -> Figures:
    sound, rate = soundfile.read(path)
    nearby = max(np.abs(np.diff(part, axis=0)).max() for part in (sound[: rate // 50], sound[-rate // 50 :]))
    peak, seam = 20 * np.log10(np.abs(sound).max()), np.abs(sound[0] - sound[-1]).max() / nearby
    return Figures(len(sound) / rate, loudness_of(path), peak, seam)


def effects() -> float:
    return statistics.median(map(loudness_of, (ASSETS / "sounds").glob("*.wav")))


def main() -> None:
    print("| Piece | Seconds | LUFS | Peak, dB | Seam | kB |\n" + "|---" * 6 + "|")
    for path in PIECES:
        seconds, loudness, peak, seam = figures(path)
        size = path.stat().st_size / 1000
        print(f"| {path.stem} | {seconds:.0f} | {loudness:.1f} | {peak:.1f} | {seam:.2f} | {size:,.0f} |")
    print(f"The median effect: {effects():.1f} LUFS")


if __name__ == "__main__":
    main()
