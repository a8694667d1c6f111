"""How wax, winds and planets act on the tip. None adds speed.

Each turns it, or changes what a millimetre costs.
Places and unit headings are complex numbers here, and y is down, so a positive turn is clockwise.
"""

import cmath
import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

import numpy as np
import shapely
from numpy.typing import NDArray

from game.core.plane import Line
from game.sky.geometry.terrain import Floats
from game.sky.model import Planet, Wind
from game.sky.things.kinds import ORBIT

Complex = NDArray[np.complex128]
_Box = tuple[float, float, float, float]

# However things overlap: the least cost, and the most radians a millimetre.
CHEAPEST, _SHARPEST = 0.3, 0.4
_MARGIN = 10  # A ray looks ahead of itself, and so past the outline.
_WAX_COST = 0.35
_WIND_TURN, _WIND_HELP = 1 / 20, 0.6
_PLANET_TURN, _PLANET_COST = 1.7, 0.6


class ForceField:
    """The things are looked up in cells of a millimetre, so a step costs the same however many there are."""

    def __init__(
        self, wax: Sequence[Line], winds: Sequence[Wind], planets: Sequence[Planet], box: _Box
    ) -> None:
        left, top, right, bottom = box
        self._corner = complex(math.floor(left) - _MARGIN, math.floor(top) - _MARGIN)
        self._across, self._down = (math.ceil(side) + 2 * _MARGIN for side in (right - left, bottom - top))
        waxed = self._summed([(area, 1) for area in wax]).real > 0.5
        wind = self._summed([(each.area, cmath.rect(1, math.radians(each.towards))) for each in winds])
        wind /= np.maximum(abs(wind), 1)
        pull, orbited = self._gravity(planets)
        pull += wind * _WIND_TURN
        pull /= np.maximum(abs(pull) / _SHARPEST, 1)
        cost = np.where(waxed, _WAX_COST, 1) * np.where(orbited, _PLANET_COST, 1)
        self._pull, self._cost, self._help = pull.ravel(), cost.ravel(), (cost * wind * _WIND_HELP).ravel()

    def turn_and_cost(self, places: Complex, headings: Complex) -> tuple[Floats, Floats]:
        """For each millimetre onward: the radians that the tip turns, and how much of its reach it uses."""
        offsets, back = places - self._corner, headings.conjugate()
        cells = offsets.real.astype(np.intp) * self._down + offsets.imag.astype(np.intp)
        cost = self._cost.take(cells, mode="clip") - (self._help.take(cells, mode="clip") * back).real
        turn = (self._pull.take(cells, mode="clip") * back).imag
        return turn, np.maximum(cost, CHEAPEST)

    def _summed(self, areas: Sequence[tuple[Line, complex]]) -> Complex:
        """For each cell, the sum of the values of the areas over its middle.

        Down each column, an area's value is added at one edge and taken away at the next. So the work
        grows with the length of the edges, and not with how much they enclose.
        """
        changes = np.zeros((self._across, self._down + 1), complex)
        for area, value in areas:
            ring = area if shapely.LinearRing(area).is_ccw else area[::-1]
            corners = [complex(*point) - self._corner - 0.5 - 0.5j for point in (*ring, ring[0])]
            for a, b in pairwise(corners):
                first, last = sorted(min(max(math.ceil(end.real), 0), self._across) for end in (a, b))
                if first < last:
                    columns = np.arange(first, last)
                    ys = a.imag + (columns - a.real) / (b.real - a.real) * (b.imag - a.imag)
                    rows = np.ceil(ys).clip(0, self._down).astype(np.intp)
                    changes[columns, rows] += value if a.real < b.real else -value
        return changes[:, :-1].cumsum(axis=1)

    def _gravity(self, planets: Sequence[Planet]) -> tuple[Complex, NDArray[np.bool_]]:
        """For each cell: the planets' pull, and whether any of them reaches it."""
        pull = np.zeros((2, self._across, self._down), np.float32)
        orbited = np.zeros(pull.shape[1:], bool)
        for planet in planets:
            centre, reach = complex(*planet.at) - self._corner, ORBIT * planet.radius
            columns, xs = _cells_near(centre.real, reach, self._across)
            rows, ys = _cells_near(centre.imag, reach, self._down)
            squared = np.maximum(xs[:, None] ** 2 + ys**2, planet.radius**2)
            inside = squared < reach**2
            strength = _PLANET_TURN * planet.radius / (squared * np.sqrt(squared)) * inside
            orbited[columns, rows] |= inside
            pull[0, columns, rows] += strength * xs[:, None]
            pull[1, columns, rows] += strength * ys
        return pull[0] + 1j * pull[1].astype(float), orbited


def _cells_near(centre: float, reach: float, count: int) -> tuple[slice, NDArray[np.float32]]:
    """Along one axis: the cells within reach of a centre, and the way to it from the middle of each."""
    near = slice(max(int(centre - reach), 0), max(int(centre + reach) + 1, 0))
    return near, (centre - 0.5 - np.arange(count)[near]).astype(np.float32)


@lru_cache(maxsize=4)
def force_field_of(
    wax: tuple[Line, ...], winds: tuple[Wind, ...], planets: tuple[Planet, ...], box: _Box
) -> ForceField | None:
    """None for paper on which every stroke runs straight."""
    return ForceField(wax, winds, planets, box) if wax or winds or planets else None
