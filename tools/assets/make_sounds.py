"""Synthesise every sound into assets/sounds, as NAME-TAKE.wav. The takes of a sound differ in pitch."""

import wave
from collections.abc import Callable

import numpy as np

from game.storage.bundled import ASSETS
from tools.assets.synthesis import (
    RATE,
    Wave,
    bell,
    bubbles,
    clock,
    crackle,
    knock,
    luck,
    mixed,
    modes,
    noise,
    sliding,
    struck,
    swell,
    tune,
    whoosh,
)


def scratch(seconds: float, pitch: float) -> Wave:
    """Return the sound of graphite on paper, which grows quieter and duller as the tip slows."""
    speed = 1 - clock(seconds) / seconds
    tooth = 1 + 0.9 * noise(seconds, 70, 1.5)
    hiss = noise(seconds, 4300 * pitch) * speed + noise(seconds, 1500 * pitch) * 0.55
    return struck(hiss * tooth * speed**0.8, 10, 0.008)


def creak(pitch: float) -> Wave:
    """Return the sound of wood sticking and slipping, faster and faster."""
    slips = np.cumsum(np.linspace(0.04, 0.011, 52) * luck.uniform(0.85, 1.15, 52))
    return swell(mixed(*((at, 1.0, knock(pitch * (430 + 150 * at), 0.007)) for at in slips)))


def twang(pitch: float) -> Wave:
    """Return the sound of a rubber band, which starts sharp and wobbles as it slackens."""
    time = clock(0.55)
    pitches = 165 * pitch * (1 + 0.5 * np.exp(-time / 0.04) + 0.05 * np.sin(time * 95))
    partials = [(0.0, 1 / n, struck(sliding(pitches, (n, 1)), 0.16 / n**0.6)) for n in range(1, 9)]
    return mixed(*partials, (0, 0.7, knock(900 * pitch, 0.005)))


def ding(pitch: float, *semitones: int) -> Wave:
    """Return the thump of a pinball bumper and its bell, which plays these notes above the first one's."""
    return mixed((0, 0.7, knock(210 * pitch, 0.03)), (0.008, 1, tune(659 * pitch, 0.055, 0.16, *semitones)))


def swing(pitch: float) -> Wave:
    """Return a hum that falls in pitch, as if it were passing by."""
    time = clock(0.75)
    pitches = 262 * pitch * (1 - 0.14 * np.tanh((time - 0.3) * 9))
    hum = sliding(pitches, (1, 1), (1.02, 0.5), (1.5, 0.4), (2, 0.3), (3.03, 0.12))
    return mixed(
        (0, 1, struck(swell(hum), 0.35)), (0, 0.35, whoosh(0.55, 900 * pitch, 1300 * pitch, 500 * pitch))
    )


def sag(pitch: float) -> Wave:
    """Return a disappointed note that wavers and then sinks."""
    time = clock(0.8)
    pitches = pitch * (1 + 0.02 * np.sin(time * 45)) * np.exp(-np.maximum(time - 0.3, 0) * 0.9)
    return struck(sliding(pitches, (1, 1), (2, 0.3), (3, 0.12)), 0.3, 0.01)


def warp(pitch: float) -> Wave:
    """Return the sound of a wormhole: a falling note, a pop and a rising note."""
    time, overtones = clock(0.2), ((1, 1), (1.5, 0.3), (2.02, 0.3))
    pitches = 880 * pitch * np.exp(-time * 8) * (1 + 0.06 * np.sin(time * 190))
    return mixed(
        (0, 1, swell(sliding(pitches, *overtones))),
        (0, 0.5, whoosh(0.2, 2400 * pitch, 600 * pitch)),
        (0.18, 1.2, knock(330 * pitch, 0.014)),
        (0.18, 0.8, swell(sliding(pitches[::-1] * 1.5, *overtones))),
        (0.32, 0.3, bell(1320 * pitch, 0.07)),
    )


def snip(pitch: float) -> Wave:
    """Return the sound of scissors: the blades slide, clack shut and ring."""
    return mixed(
        (0, 0.6, whoosh(0.06, 3500 * pitch, 7500 * pitch)),
        (0.05, 1.4, knock(1900 * pitch, 0.007)),
        (0.05, 0.8, knock(190 * pitch, 0.03)),
        (0.055, 0.4, modes(3100 * pitch, 0.05, (1, 1), (1.48, 0.6))),
    )


def shutter(pitch: float) -> Wave:
    """Return the two clicks of a camera, and the whirr of its film."""
    whirr = swell(noise(0.25, 1400 * pitch, 0.5) * (1 + np.sin(clock(0.25) * 420)))
    return mixed(
        (0, 1, knock(2600 * pitch, 0.005)), (0.07, 1, knock(1500 * pitch, 0.008)), (0.12, 0.15, whirr)
    )


def whistle(pitch: float) -> Wave:
    """Return two blasts of a referee's whistle, whose pea makes it trill."""

    def blast(seconds: float) -> Wave:
        note = sliding(1900 * pitch * (1 + 0.04 * np.sin(clock(seconds) * 210)), (1, 1), (1.09, 0.5))
        return struck(note, 10, 0.01) * np.minimum(clock(seconds)[::-1] / 0.04, 1)

    return mixed((0, 1, blast(0.13)), (0.18, 1, blast(0.45)))


# Each sound has a loudness, a number of takes, and a function that makes it from a pitch factor near 1.
SOUNDS: dict[str, tuple[float, int, Callable[[float], Wave]]] = {
    "click": (0.22, 3, lambda p: knock(820 * p, 0.012)),
    "refuse": (0.3, 1, lambda p: mixed((0, 1, knock(260 * p, 0.03)), (0.11, 0.8, knock(205 * p, 0.04)))),
    "page": (0.2, 2, lambda p: swell(noise(0.22, 2600 * p, 1.3) * (1 + noise(0.22, 40)))),
    "chime": (0.3, 2, lambda p: tune(784 * p, 0.09, 0.2, 0, 7)),
    "turn": (
        0.3,
        1,
        lambda p: mixed((0, 0.7, knock(392 * p, 0.03)), (0, 1, tune(587 * p, 0.11, 0.14, 0, 5))),
    ),
    "coin": (0.25, 1, lambda p: swell(modes(2350 * p, 0.2, (1, 1), (1.51, 0.6), (2.3, 0.4)), 14)),
    "fanfare": (0.4, 1, lambda p: tune(392 * p, 0.13, 0.32, 0, 4, 7, 12, 7, 12, 16)),
    "star": (0.45, 1, lambda p: tune(523 * p, 0.06, 0.3, 0, 4, 7, 12, 16, 19, 24)),
    "night": (0.25, 1, lambda p: tune(330 * p, 0.3, 0.45, 0, 7, 14, 16, 19, 26)),
    "scratch-short": (0.4, 3, lambda p: scratch(0.2, p)),
    "scratch-mid": (0.4, 3, lambda p: scratch(0.36, p)),
    "scratch-long": (0.4, 3, lambda p: scratch(0.52, p)),
    "rule": (0.28, 2, lambda p: swell(noise(0.4, 2700 * p) * (1 + 0.6 * noise(0.4, 80, 1.5)))),
    "skip": (
        0.35,
        2,
        lambda p: mixed(
            (0, 1, knock(1700 * p, 0.008)), (0.3, 0.8, knock(1250 * p)), (0.31, 0.5, scratch(0.2, p))
        ),
    ),
    "thud": (0.6, 3, lambda p: mixed((0, 1, knock(135 * p, 0.05)), (0, 0.3, knock(640 * p)))),
    "cut": (
        0.42,
        2,
        lambda p: mixed((0, 1, swell(noise(0.1, 6000 * p))), (0.07, 0.5, tune(988 * p, 0.08, 0.14, 0, -5))),
    ),
    "rub": (0.25, 2, lambda p: swell(noise(0.85, 950 * p, 1.1), 7)),
    "clack-die": (0.55, 3, lambda p: knock(2100 * p, 0.007)),
    "clack-rim": (0.55, 3, lambda p: mixed((0, 1, knock(480 * p, 0.02)), (0, 0.4, knock(1900 * p, 0.005)))),
    "clack-felt": (0.4, 3, lambda p: mixed((0, 1, knock(210 * p, 0.014)), (0, 0.3, knock(1200 * p, 0.004)))),
    "card": (
        0.3,
        3,
        lambda p: mixed(
            (0, 1, struck(noise(0.1, 3200 * p, 1.2), 0.02, 0.02)), (0.04, 0.4, knock(380 * p, 0.008))
        ),
    ),
    "gun": (
        0.3,
        2,
        lambda p: mixed(
            (0, 1, struck(noise(0.3, 170 * p, 1.4), 0.05)), (0.05, 0.12, swell(noise(0.33, 2400 * p, 0.3)))
        ),
    ),
    "splash": (
        0.35,
        3,
        lambda p: mixed(
            (0, 1, struck(noise(0.6, 1900 * p, 1.5), 0.14, 0.02)), (0, 0.8, bubbles(0.3, 5, 520 * p))
        ),
    ),
    "boom": (
        0.7,
        3,
        lambda p: mixed(
            (0, 1, struck(noise(0.8, 110 * p, 1.6), 0.17)), (0, 0.25, crackle(0.25, 16, 900 * p))
        ),
    ),
    "sink": (
        0.55,
        2,
        lambda p: mixed(
            (0, 1, struck(noise(1.4, 70 * p, 1.3), 0.4, 0.03)),
            (0.1, 0.15, creak(p * 0.45)),
            (0.3, 0.3, bubbles(0.9, 16, 330 * p)),
        ),
    ),
    "rattle": (0.28, 3, lambda p: crackle(0.14, 6, 2000 * p)),
    "slide": (
        0.2,
        2,
        lambda p: mixed((0, 1, swell(noise(0.13, 900 * p))), (0.12, 0.7, knock(700 * p, 0.008))),
    ),
    "creak": (0.4, 2, creak),
    "crack": (0.55, 2, lambda p: mixed((0, 1, crackle(0.12, 6, 1500 * p)), (0.15, 1, creak(p * 1.4)))),
    "snap": (
        0.8,
        1,
        lambda p: mixed(
            (0, 1, crackle(0.05, 9, 1900 * p)),
            (0.03, 2, knock(520 * p)),
            (0.35, 0.5, knock(900 * p)),
            (0.5, 0.3, knock(960 * p)),
        ),
    ),
    "tear": (
        0.6,
        1,
        lambda p: mixed((0, 0.5, crackle(0.55, 130, 1400 * p)), (0, 1, swell(noise(0.6, 2400 * p, 1.2)))),
    ),
    "twang": (0.42, 3, twang),
    # A chain of bumpers climbs a pentatonic scale, so each note has only one take.
    "ding-do": (0.34, 1, lambda p: ding(p, 0)),
    "ding-re": (0.35, 1, lambda p: ding(p, 2)),
    "ding-mi": (0.36, 1, lambda p: ding(p, 4)),
    "ding-sol": (0.37, 1, lambda p: ding(p, 7)),
    "ding-top": (0.4, 1, lambda p: ding(p, 12, 16, 19)),
    "glide": (
        0.2,
        3,
        lambda p: mixed(
            (0, 1, whoosh(0.36, 2600 * p, 4200 * p, 7000 * p)), (0.12, 0.16, tune(2093 * p, 0.07, 0.07, 0, 5))
        ),
    ),
    "gust": (
        0.26,
        3,
        lambda p: whoosh(0.7, 380 * p, 700 * p, 1150 * p, 800 * p, 480 * p) * (1 + 0.4 * noise(0.7, 14)),
    ),
    "swing": (0.22, 3, swing),
    "splat": (
        0.4,
        3,
        lambda p: mixed(
            (0, 1, struck(noise(0.25, 1100 * p, 1.3), 0.04, 0.004)),
            (0, 0.6, knock(170 * p, 0.03)),
            (0.03, 0.45, bubbles(0.2, 4, 640 * p)),
        ),
    ),
    "warp": (0.26, 3, warp),
    "sparkle": (
        0.26,
        3,
        lambda p: mixed(
            (0, 1, tune(1319 * p, 0.045, 0.11, 0, 7, 12, 16, 19)), (0, 0.3, swell(noise(0.35, 8000, 0.5)))
        ),
    ),
    "clean": (
        0.32,
        3,
        lambda p: mixed(
            (0, 1.5, knock(2400 * p, 0.005)),
            (0.035, 0.7, bell(1175 * p, 0.13)),
            (0.07, 0.6, bell(1760 * p, 0.16)),
        ),
    ),
    "count": (0.2, 1, lambda p: bell(660 * p, 0.06)),
    "near": (0.3, 1, lambda p: mixed((0, 1, tune(523 * p, 0.08, 0.1, 0, 4, 7)), (0.26, 1, sag(988 * p)))),
    "beep": (0.36, 1, lambda p: mixed((0, 1, bell(523 * p, 0.12)), (0, 0.8, knock(523 * p, 0.03)))),
    "go": (
        0.5,
        1,
        lambda p: mixed((0, 1, tune(523 * p, 0.012, 0.3, 0, 12, 16, 19)), (0, 0.6, knock(130, 0.06))),
    ),
    "ready": (0.16, 3, lambda p: mixed((0, 1, bubbles(0.01, 1, 700 * p)), (0.03, 0.5, bell(1568 * p, 0.04)))),
    "snip": (0.5, 3, snip),
    "home": (0.36, 3, lambda p: tune(659 * p, 0.055, 0.16, 0, 4, 7, 12)),
    "shutter": (0.45, 1, shutter),
    "whistle": (0.26, 1, whistle),
    "tick": (0.07, 3, lambda p: knock(1500 * p, 0.005)),
}


def main() -> None:
    folder = ASSETS / "sounds"
    for stale in folder.glob("*.wav"):
        stale.unlink()
    for name, (loudness, takes, recipe) in SOUNDS.items():
        for take, pitch in enumerate((1.0, 1.122, 0.891)[:takes], 1):
            # Each take has its own seed, so that adding a sound changes no other.
            luck.bit_generator.state = np.random.PCG64([take, *name.encode()]).state
            sound = recipe(pitch)
            sound *= np.minimum(np.arange(len(sound))[::-1] / 300, 1) * loudness / np.abs(sound).max()
            with wave.open(str(folder / f"{name}-{take}.wav"), "wb") as file:
                file.setparams((1, 2, RATE, 0, "NONE", ""))
                file.writeframes((sound * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    main()
