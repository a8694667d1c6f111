"""What a kind of thing is handed to act on a flick, to print itself and to furnish a generated sky."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise
from random import Random
from typing import Protocol

import numpy as np
import shapely
from numpy.typing import NDArray

from game.core.plane import Line, Point

PRINT_INK, PRINT_GOLD, PRINT_WHITE = "#2B2F45", "#F2B632", "#FFFFFF"
_MARGIN = 10  # A ray looks ahead of itself, and so past the outline.


class Forces:
    """A grid of millimetre cells, indexed by column and row, to which each kind adds its effect."""

    def __init__(self, box: tuple[float, float, float, float]) -> None:
        left, top, right, bottom = box
        self.corner = complex(math.floor(left) - _MARGIN, math.floor(top) - _MARGIN)
        self.across, self.down = (math.ceil(side) + 2 * _MARGIN for side in (right - left, bottom - top))
        size = self.across, self.down
        self.cost = np.ones(size)  # How much of its reach the tip spends on a millimetre.
        self.pull = np.zeros(size, complex)  # The way that the tip is turned, in radians a millimetre.
        self.tailwind = np.zeros(size, complex)  # The way that costs least. Its length is at most 1.

    def covered(self, areas: Sequence[Line]) -> NDArray[np.bool_]:
        """Whether each cell lies in any of the areas."""
        return self.summed([(area, 1) for area in areas]).real > 0.5

    def summed(self, areas: Sequence[tuple[Line, complex]]) -> NDArray[np.complex128]:
        """Return, for each cell, the sum of the values of the areas over its middle.

        Down each column, an area's value is added at one edge and taken away at the next. So the work
        grows with the length of the edges, and not with how much they enclose.
        """
        changes = np.zeros((self.across, self.down + 1), complex)
        for area, value in areas:
            ring = area if shapely.LinearRing(area).is_ccw else area[::-1]
            corners = [complex(*point) - self.corner - 0.5 - 0.5j for point in (*ring, ring[0])]
            for a, b in pairwise(corners):
                first, last = sorted(min(max(math.ceil(end.real), 0), self.across) for end in (a, b))
                if first < last:
                    columns = np.arange(first, last)
                    ys = a.imag + (columns - a.real) / (b.real - a.real) * (b.imag - a.imag)
                    rows = np.ceil(ys).clip(0, self.down).astype(np.intp)
                    changes[columns, rows] += value if a.real < b.real else -value
        return changes[:, :-1].cumsum(axis=1)


class Pen(Protocol):
    """A pen that draws on a printed page, in millimetres with y down. Colours are hex strings."""

    def lines(self, lines: Iterable[Line], width: float, colour: str = PRINT_INK) -> None: ...

    def rings(
        self,
        rings: Iterable[Line],
        width: float,
        colour: str = PRINT_INK,
        *,
        fill: str = "",
        dash: Sequence[float] = (),
    ) -> None: ...

    def disc(
        self, at: Point, radius: float, width: float, fill: str = "", dash: Sequence[float] = ()
    ) -> None: ...

    def write(self, text: str, centre: Point, colour: str = PRINT_INK) -> None: ...

    def sparkle(self, at: Point, radius: float) -> None: ...

    def spread(self, area: Line, gap: float, margin: float) -> list[Point]:
        """Return staggered places for marks all over an area."""


class Route(Protocol):
    """The way through a generated sky. `along` is a distance on it, and `offsets` are tried beside it.

    A method that finds room reserves it, and one that finds none returns None.
    """

    luck: Random

    def heading(self, along: float) -> float: ...

    def spot(self, along: float, offsets: Sequence[float], room: float, taken: float) -> Point | None: ...

    def line(self, along: float, offsets: Sequence[float], half: float) -> Line | None: ...

    def patch(self, along: float, offsets: Sequence[float], half: float, brush: float) -> Line | None: ...

    def shortcut(self) -> tuple[Point, Point] | None: ...

    def helps(self, key: str) -> bool:
        """Whether the next thing of a kind should help the racers. Helping and hindering take turns."""
