"""The expected worth of an aim, given each exact stroke's worth and the scatter of a flick."""

import math
from functools import lru_cache

import numpy as np
from numpy import fft

from game.flicking.pencils import LENGTH_WOBBLE, SKIP_BETWEEN, HeldPencil, sways_at
from game.sky.geometry.terrain import Floats

PRESSURES = np.linspace(0.06, 1, 12)
_SAMPLES = np.linspace(-1, 1, 161)


class Scatter:
    """The scatter of one pencil's flicks, in evenly spread directions and at each of `PRESSURES`."""

    def __init__(self, hand: HeldPencil, directions: int) -> None:
        self.reaches = reaches = np.array([hand.reach(pressure) for pressure in PRESSURES])
        wobble = 1 + LENGTH_WOBBLE * np.array([-0.5, 0, 0.5]) * (hand.timing is None)
        whole = [_shares(reaches, reach * wobble).mean(axis=1) for reach in reaches]
        skipped = [_shares(reaches, reach * np.linspace(*SKIP_BETWEEN, 5)).mean(axis=1) for reach in reaches]
        self._lengthways = np.array([whole, skipped]).transpose(0, 2, 1)
        turns, sideways = fft.fftfreq(directions) * math.tau, []
        for pressure in PRESSURES:
            sways, chances, skips = _releases(hand, pressure)
            shares = _shares(turns, sways * hand.spread(pressure))
            sideways.append([shares @ (chances * (1 - skips)), shares @ (chances * skips)])
        self._sideways = fft.rfft(sideways).real.transpose(1, 2, 0)

    def expected(self, worth: Floats) -> Floats:
        """Return each aim's expected worth. It and `worth` are shaped (..., directions, pressures)."""
        spectra = fft.rfft(worth[..., None, :, :] @ self._lengthways, axis=-2)
        return fft.irfft((spectra * self._sideways).sum(axis=-3), worth.shape[-2], axis=-2)


scatter_of = lru_cache(maxsize=32)(Scatter)


def _releases(hand: HeldPencil, pressure: float) -> tuple[Floats, Floats, Floats]:
    """Return places across the cone from -1 to 1, with the chance of each, and of a skip there."""
    if hand.timing is None:
        sways, weights, skips = (
            _SAMPLES,
            1 - abs(_SAMPLES),
            np.full(len(_SAMPLES), hand.skip_chance(pressure)),
        )
    else:
        errors = 3.5 * _SAMPLES
        sways, weights = sways_at(errors * hand.timing / hand.sweep(pressure)), np.exp(-(errors**2) / 2)
        skips = (abs(sways) > hand.smooth_share(pressure)).astype(float)
    return sways, weights / weights.sum(), skips


def _shares(marks: Floats, values: Floats) -> Floats:
    """Return weights, shaped (marks, values), that share each value between the two marks beside it."""
    off = abs(np.clip(values, marks.min(), marks.max()) - marks[:, None]) / (marks[1] - marks[0])
    shares: Floats = np.maximum(1 - off, 0)
    return shares
