"""The building blocks of the sounds: noise, struck bodies, bells and sliding notes."""

import numpy as np
from numpy.typing import NDArray

RATE = 32_000
Wave = NDArray[np.float64]
luck = np.random.default_rng(1)


def clock(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def noise(seconds: float, pitch: float, octaves: float = 0.8) -> Wave:
    """Return noise in a band around the pitch."""
    white = luck.standard_normal(len(clock(seconds)))
    distance = np.log2(np.maximum(np.fft.rfftfreq(len(white), 1 / RATE), 1) / pitch) / octaves
    band = np.fft.irfft(np.fft.rfft(white) * np.exp(-(distance**2)), len(white))
    shaped: Wave = band / np.abs(band).max()
    return shaped


def struck(sound: Wave, ring: float, attack: float = 0.001) -> Wave:
    time = np.arange(len(sound)) / RATE
    shaped: Wave = sound * np.minimum(time / attack, 1) * np.exp(-time / ring)
    return shaped


def mixed(*parts: tuple[float, float, Wave]) -> Wave:
    """Return the sum of the parts, each given as (start in seconds, loudness, sound)."""
    whole = np.zeros(max(round(start * RATE) + len(sound) for start, _, sound in parts))
    for start, loudness, sound in parts:
        whole[round(start * RATE) :][: len(sound)] += loudness * sound
    return whole


def modes(pitch: float, ring: float, *overtones: tuple[float, float]) -> Wave:
    """Return the sound of a struck body. Each overtone is (ratio, loudness), and higher ones die sooner."""
    time = clock(ring * 6)
    tones = [
        (0.0, loud, struck(np.sin(2 * np.pi * pitch * ratio * time), ring / ratio**0.7))
        for ratio, loud in overtones
    ]
    return mixed(*tones)


def knock(pitch: float, ring: float = 0.018) -> Wave:
    body = modes(pitch, ring, (1, 1), (1.62, 0.6), (2.71, 0.35), (4.3, 0.15))
    return mixed((0, 1, body), (0, 0.7, struck(noise(0.03, pitch * 3), 0.004)))


def bell(pitch: float, ring: float = 0.3) -> Wave:
    return modes(pitch, ring, (1, 1), (1.003, 0.4), (2, 0.25), (3.01, 0.1), (4.2, 0.06))


def tune(pitch: float, gap: float, ring: float, *semitones: int) -> Wave:
    return mixed(
        *((gap * beat, 1.0, bell(pitch * 2 ** (step / 12), ring)) for beat, step in enumerate(semitones))
    )


def swell(sound: Wave, swells: int = 1) -> Wave:
    shaped: Wave = sound * np.sin(np.linspace(0, np.pi * swells, len(sound))) ** 2
    return shaped


def crackle(seconds: float, count: int, pitch: float) -> Wave:
    starts = np.sort(luck.uniform(0, seconds, count))
    return mixed(*((at, luck.uniform(0.2, 1), knock(pitch * luck.uniform(0.7, 1.5), 0.004)) for at in starts))


def bubbles(seconds: float, count: int, pitch: float) -> Wave:
    """Return the sound of bubbles: short rising notes at random times."""
    time = clock(0.12)
    notes = (
        struck(np.sin(2 * np.pi * pitch * luck.uniform(0.7, 1.7) * (time + 5 * time**2)), 0.025)
        for _ in range(count)
    )
    return mixed(*((luck.uniform(0, seconds), luck.uniform(0.3, 1), note) for note in notes))


def sliding(pitches: Wave, *overtones: tuple[float, float]) -> Wave:
    """Return a note that has a pitch for every sample. Each overtone is (ratio, loudness)."""
    phase = 2 * np.pi * np.cumsum(pitches) / RATE
    return mixed(*((0.0, loud, np.sin(phase * ratio)) for ratio, loud in overtones))


def whoosh(seconds: float, *pitches: float) -> Wave:
    """Return noise that passes through these pitches in turn."""
    place = np.linspace(0, len(pitches) - 1, len(clock(seconds)))
    bands = (
        noise(seconds, pitch, 0.45) * np.maximum(1 - abs(place - i), 0) for i, pitch in enumerate(pitches)
    )
    return swell(mixed(*((0.0, 1.0, band) for band in bands)))
