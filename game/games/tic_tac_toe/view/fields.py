"""Where the fields lie on the paper: flat, side by side, or stacked in perspective."""

import math
from dataclasses import dataclass
from functools import cached_property

from pygame import FRect

from game.core.plane import Line, Point, between
from game.games.tic_tac_toe.rules import size_of

_SQUASH = 0.38
_DEPTH = 0.055  # How much larger a field is drawn for each box that it is nearer.
_CORNERS = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))


@dataclass(frozen=True)
class Fields:
    """The layout of the board's fields on the screen, which maps boxes to points and back."""

    room: tuple[float, float, float, float]
    count: int
    stacked: float = 0.0  # Runs from 0, side by side, to 1, stacked.
    yaw: float = 0.35

    @cached_property
    def across(self) -> int:
        return size_of(self.count)

    @property
    def boxes(self) -> range:
        return range(self.across**2 * self.count)

    @cached_property
    def box_size(self) -> float:
        room = FRect(self.room)
        return min(room.w / ((self.across + 0.4) * self.count), room.h / (self.across + 0.5))

    def at(self, field: int, x: float, y: float) -> Point:
        """Return where a point of a field is on the screen. `x` and `y` are in boxes from its middle."""
        room, level = FRect(self.room), field - (self.count - 1) / 2
        along = (self.across + 0.4) * level + x
        flat = room.centerx + along * self.box_size, room.centery + y * self.box_size
        cos, sin = math.cos(self.yaw), math.sin(self.yaw)
        aside, near = x * cos - y * sin, x * sin + y * cos
        # Sized so that the fields never overlap, however they are turned.
        storey = room.h * 0.975 / self.across
        size = storey / (0.574 * self.across) / (1 - _DEPTH * near * 3 / self.across)
        widened = aside * size * min(0.45 * self.across - 0.2, room.w / room.h * 1.4)
        return between(
            flat,
            (room.centerx + widened, room.centery + level * storey + near * size * _SQUASH),
            self.stacked,
        )

    def in_box(self, box: int, x: float = 0, y: float = 0) -> Point:
        field, place = divmod(box, self.across**2)
        (row, column), middle = divmod(place, self.across), (self.across - 1) / 2
        return self.at(field, column - middle + x, row - middle + y)

    def outline(self, box: int, size: float = 1) -> Line:
        return tuple(self.in_box(box, x * size, y * size) for x, y in _CORNERS)

    def sheet(self, field: int) -> Line:
        return tuple(self.at(field, self.across * x, self.across * y) for x, y in _CORNERS)

    @cached_property
    def _outlines(self) -> list[Line]:
        return [self.outline(box) for box in self.boxes]

    def box_at(self, point: Point) -> int | None:
        def holds(outline: Line) -> bool:
            edges = zip(outline, (*outline[1:], outline[0]), strict=True)
            return all(
                (b[0] - a[0]) * (point[1] - a[1]) >= (b[1] - a[1]) * (point[0] - a[0]) for a, b in edges
            )

        return next((box for box in self.boxes if holds(self._outlines[box])), None)
