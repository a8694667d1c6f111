"""How wax, winds and planets act on the tip. None adds speed.

Each turns it, or changes what a millimetre costs.
Places and unit headings are complex numbers here, and y is down, so a positive turn is clockwise.
"""

import cmath
import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray

from game.core.plane import Line, bounds
from game.sky.model import Planet, Wind
from game.sky.terrain import Floats
from game.sky.things import ORBIT

Complex = NDArray[np.complex128]
_Box = tuple[float, float, float, float]

CHEAPEST, _DEAREST = 0.3, 3.0  # However things overlap.
_SHARPEST = 0.4  # Radians a millimetre.
_WAX_COST = 0.35
_WIND_TURN, _WIND_HELP = 1 / 20, 0.6
_PLANET_TURN, _PLANET_COST = 1.7, 0.6


class Lens:
    """The things are looked up in cells of a millimetre, so a step costs the same however many there are."""

    def __init__(
        self, wax: Sequence[Line], winds: Sequence[Wind], planets: Sequence[Planet], sheet: _Box
    ) -> None:
        left, top, right, bottom = sheet
        self._corner = complex(math.floor(left) - 1, math.floor(top) - 1)
        xs, ys = np.arange(right - left + 4) + 0.5, np.arange(bottom - top + 4) + 0.5
        self._cells: Complex = self._corner + xs[:, None] + 1j * ys
        waxed, orbited = np.zeros((2, *self._cells.shape), bool)
        wind, pull = np.zeros((2, *self._cells.shape), complex)
        for area in wax:
            window, inside = self._under(area)
            waxed[window] |= inside
        for gust in winds:
            window, inside = self._under(gust.area)
            wind[window] += inside * cmath.rect(1, math.radians(gust.towards))
        for planet in planets:
            (x, y), reach = planet.at, ORBIT * planet.radius
            window = self._window((x - reach, y - reach, x + reach, y + reach))
            inward = complex(x, y) - self._cells[window]
            distance = np.maximum(abs(inward), planet.radius)
            orbited[window] |= distance < reach
            pull[window] += (distance < reach) * _PLANET_TURN * planet.radius * inward / distance**3
        wind /= np.maximum(abs(wind), 1)
        pull += wind * _WIND_TURN
        pull /= np.maximum(abs(pull) / _SHARPEST, 1)
        cost = np.where(waxed, _WAX_COST, 1) * np.where(orbited, _PLANET_COST, 1)
        self._pull, self._cost, self._help = pull.ravel(), cost.ravel(), (cost * wind * _WIND_HELP).ravel()

    def turn_and_cost(self, places: Complex, headings: Complex) -> tuple[Floats, Floats]:
        """For each millimetre onward: the radians that the tip turns, and how much of its reach it uses."""
        offsets, back = places - self._corner, headings.conjugate()
        cells = offsets.real.astype(np.intp) * self._cells.shape[1] + offsets.imag.astype(np.intp)
        cost = self._cost.take(cells, mode="clip") - (self._help.take(cells, mode="clip") * back).real
        turn = (self._pull.take(cells, mode="clip") * back).imag
        return turn, np.minimum(np.maximum(cost, CHEAPEST), _DEAREST)

    def _under(self, area: Line) -> tuple[tuple[slice, slice], NDArray[np.bool_]]:
        window, shape = self._window(bounds(area)), shapely.Polygon(area)
        shapely.prepare(shape)
        return window, np.asarray(
            shapely.contains_xy(shape, self._cells[window].real, self._cells[window].imag)
        )

    def _window(self, box: _Box) -> tuple[slice, slice]:
        low, high = complex(*box[:2]) - self._corner, complex(*box[2:]) - self._corner + 1 + 1j
        across = slice(max(int(low.real), 0), max(int(high.real), 0))
        return across, slice(max(int(low.imag), 0), max(int(high.imag), 0))


@lru_cache(maxsize=4)
def lens_of(
    wax: tuple[Line, ...], winds: tuple[Wind, ...], planets: tuple[Planet, ...], sheet: _Box
) -> Lens | None:
    """None for paper on which every stroke runs straight."""
    return Lens(wax, winds, planets, sheet) if wax or winds or planets else None
