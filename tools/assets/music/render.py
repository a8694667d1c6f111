"""Synthesise each piece with the sound of a music box, and write it into assets/music as a loop.

python -m tools.assets.music.render
"""

from collections.abc import Iterator

import numpy as np
import pyloudnorm
import soundfile

from game.storage.bundled import ASSETS
from tools.assets.music.pieces import CHORDS, PIECES, Score
from tools.assets.synthesis import RATE, Wave, clock, knock, luck, mixed, noise, sliding, struck

LOUDNESS = -33.0  # The loudness of every piece, in LUFS.
_SCALE = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"]
_BLOCK = 4096


def pitch_of(note: str) -> float:
    return float(440 * 2 ** (int(note[-1]) - 4 + (_SCALE.index(note[:-1]) - 9) / 12))


def tooth(pitch: float, ring_of_a4: float) -> Wave:
    """Return one note of a music box: nearly pure, with a bright ping at 6.27 times its pitch."""
    ring = ring_of_a4 * (440 / pitch) ** 0.45
    time = clock(ring * 8)
    partials = ((1, 1, 1), (1.0015, 0.3, 1.2), (2, 0.16, 0.5), (3, 0.04, 0.3), (6.27, 0.09, 0.07))
    return mixed(
        *(
            (0.0, loud, struck(np.sin(2 * np.pi * pitch * ratio * time), ring * lasting, 0.003))
            for ratio, loud, lasting in partials
            if pitch * ratio < RATE / 2.2
        ),
        (0, 0.03, struck(noise(0.03, 3000), 0.004)),
    )


def drum(mark: str) -> Wave:
    """Return the sound of one mark in a score's `drums`."""
    if mark == "o":
        return 1.1 * struck(sliding(58 + 90 * np.exp(-clock(0.4) / 0.03), (1, 1), (2, 0.2)), 0.07)
    return 0.5 * knock(820) if mark == "x" else 0.4 * struck(noise(0.15, 7000), 0.02, 0.006)


def notes(score: Score) -> Iterator[tuple[int, str, float]]:
    """Yield the step, the name and the loudness of each note in the score."""
    bars, steps = score.tune.split("|")[:-1], len(score.figure)
    for number, (bar, chord) in enumerate(zip(bars, score.chords.split(), strict=True)):
        for step, (note, place) in enumerate(zip(bar.split(), score.figure, strict=True), number * steps):
            if note != ".":
                yield step, note, 0.85 if step % steps else 1.0
            if place is not None:
                yield step, CHORDS[chord].split()[place], 0.4 if place else 0.55


def played(score: Score) -> Wave:
    """Return the score as a stereo loop.

    Sound that rings past the end is added to the start, to hide the seam.
    """
    length = round(len(score.chords.split()) * len(score.figure) * score.step * RATE)
    loop = np.zeros((length, 2))
    for step, note, loudness in notes(score):
        sound, across = (
            tooth(pitch_of(note), score.ring),
            np.clip(np.log2(pitch_of(note) / 500) / 6, -0.3, 0.3),
        )
        # Each note is late by a small random time, as on a real music box.
        start = round((step * score.step + 0.05 + luck.uniform(0, 0.012)) * RATE)
        sides = loudness * luck.uniform(0.88, 1) * np.array([1 - across, 1 + across])
        loop[(start + np.arange(len(sound))) % length] += sound[:, None] * sides
    for step, mark in enumerate(score.drums * len(score.chords.split())):
        sound, start = drum(mark), round((step * score.step + 0.056) * RATE)
        loop[(start + np.arange(len(sound))) % length] += sound[:, None]
    return np.column_stack([_with_reverb(side) for side in loop.T])


def _with_reverb(dry: Wave) -> Wave:
    echo = struck(noise(2.0, 1100, 2.2), 0.3, 0.02)
    wet = np.fft.irfft(np.fft.rfft(dry) * np.fft.rfft(echo / np.linalg.norm(echo), len(dry)), len(dry))
    heard: Wave = dry + 0.16 * wet
    return heard


def main() -> None:
    for name, score in PIECES.items():
        loop = played(score)
        loop = pyloudnorm.normalize.loudness(loop, pyloudnorm.Meter(RATE).integrated_loudness(loop), LOUDNESS)
        with soundfile.SoundFile(
            ASSETS / "music" / f"{name}.ogg", "w", RATE, 2, compression_level=score.compression
        ) as file:
            for start in range(0, len(loop), _BLOCK):  # The encoder cannot take a whole piece at once.
                file.write(loop[start : start + _BLOCK])


if __name__ == "__main__":
    main()
