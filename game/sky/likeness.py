"""Finding the real constellation most like a figure, which may be turned, scaled and moved but not mirrored.

Points are complex numbers, so that turning and scaling are one multiplication.
"""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from game.core.plane import Line

Complexes = NDArray[np.complex128]

POOR = 0.205  # No likeness is claimed for a misfit above this. See docs/measurements.md.
_FEWEST_STROKES, _LEAST_MM = 4, 50
_SAMPLES = 44
_TURNS = np.exp(1j * np.linspace(0, math.tau, 24, endpoint=False))
_REFINEMENTS = 5
_STAR_SHARE = 0.3  # How much the stars themselves count, beside the lines between them.


class RealFigure(Struct, frozen=True):
    name: str
    stars: tuple[tuple[int, float, float], ...]  # Catalogue number, right ascension in hours, declination.
    lines: tuple[tuple[int, ...], ...]

    def as_seen(self) -> list[Line]:
        """Return the lines as seen from the ground, north up, in a centred stereographic projection."""
        _, hours, degrees = np.array(self.stars).T
        around, up = hours * math.pi / 12, np.radians(degrees)
        vectors = np.stack([np.cos(up) * np.cos(around), np.cos(up) * np.sin(around), np.sin(up)], axis=1)
        middle = vectors.mean(axis=0) / np.linalg.norm(vectors.mean(axis=0))
        east = np.cross((0, 0, 1), middle) / math.hypot(middle[0], middle[1])
        flat = -200 * vectors @ np.array([east, np.cross(middle, east)]).T / (1 + vectors @ middle)[:, None]
        return [tuple((flat[star, 0], flat[star, 1]) for star in line) for line in self.lines]


class Likeness(NamedTuple):
    real: RealFigure
    misfit: float  # The typical distance between the figures, as a share of the drawn one's size.
    laid_over: list[Line]  # The real figure, in the drawn one's coordinates.


def is_slight(figure: Sequence[Line]) -> bool:
    """Whether a race drew too little, in millimetres, to look like anything. Scaled up, it would fit much."""
    strokes = [math.dist(*ends) for line in figure for ends in pairwise(line) if ends[0] != ends[1]]
    return len(strokes) < _FEWEST_STROKES or sum(strokes) < _LEAST_MM


def ranked(figure: Sequence[Line], reals: Sequence[RealFigure]) -> list[Likeness]:
    """Return the figure's likeness to each real one, the best first. A shapeless figure has none."""
    if len({point for line in figure for point in line}) < 3 or not any(
        len(set(line)) > 1 for line in figure
    ):
        return []
    stars, along = _points(figure)
    centre, size = along.mean(), along.std()
    return sorted(
        (_fit((stars - centre) / size, (along - centre) / size, real, centre, size) for real in reals),
        key=lambda each: each.misfit,
    )


def _points(figure: Sequence[Line]) -> tuple[Complexes, Complexes]:
    """Return a figure's stars, and points spread evenly along its lines."""
    pieces = np.array([[complex(*a), complex(*b)] for line in figure for a, b in pairwise(line) if a != b])
    lengths = np.abs(pieces[:, 1] - pieces[:, 0])
    marks = (np.arange(_SAMPLES) + 0.5) * lengths.sum() / _SAMPLES
    which = lengths.cumsum().searchsorted(marks)
    back = (lengths.cumsum()[which] - marks) / lengths[which]
    stars = np.unique(pieces)
    return stars[:: len(stars) // 60 + 1], pieces[which, 1] + (pieces[which, 0] - pieces[which, 1]) * back


def _fit(stars: Complexes, along: Complexes, real: RealFigure, centre: complex, size: float) -> Likeness:
    """Return the best fit of a real figure to the drawn one.

    Starting from the likeliest turns, each point is paired with its nearest and refitted by least squares.
    """
    lines = real.as_seen()
    real_stars, real_along = _points(lines)
    factors = _TURNS / real_along.std()
    shifts = -real_along.mean() * factors
    for step in range(_REFINEMENTS + 1):
        gaps = np.abs((real_along * factors[:, None] + shifts[:, None])[:, :, None] - along)
        misfits = _apart(gaps)
        if step < _REFINEMENTS:
            gaps = gaps[misfits.argsort(kind="stable")[:4]]
            source = np.hstack([np.tile(real_along, (len(gaps), 1)), real_along[gaps.argmin(axis=1)]])
            target = np.hstack([along[gaps.argmin(axis=2)], np.tile(along, (len(gaps), 1))])
            spread = source - source.mean(axis=1, keepdims=True)
            factors = (spread.conj() * target).sum(axis=1) / (np.abs(spread) ** 2).sum(axis=1)
            shifts = target.mean(axis=1) - factors * source.mean(axis=1)
    star_gaps = np.abs((real_stars * factors[:, None] + shifts[:, None])[:, :, None] - stars)
    misfits = (1 - _STAR_SHARE) * misfits + _STAR_SHARE * _apart(star_gaps)
    best = misfits.argmin()
    placed = (
        ((complex(*point) * factors[best] + shifts[best]) * size + centre for point in line) for line in lines
    )
    return Likeness(
        real, float(misfits[best]), [tuple((float(z.real), float(z.imag)) for z in line) for line in placed]
    )


def _apart(gaps: NDArray[np.float64]) -> NDArray[np.float64]:
    """Return the root mean square distance from each point to the other figure's nearest, both ways."""
    apart: NDArray[np.float64] = np.sqrt(
        ((gaps.min(axis=1) ** 2).mean(axis=1) + (gaps.min(axis=2) ** 2).mean(axis=1)) / 2
    )
    return apart
