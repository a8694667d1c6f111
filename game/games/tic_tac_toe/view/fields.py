"""Where the fields lie on the paper: flat, side by side, or stacked in perspective."""

import math
from dataclasses import dataclass
from functools import cached_property

from pygame import FRect

from game.core.plane import Line, Point, between

_SQUASH = 0.38
_DEPTH = 0.055  # How much larger a field is drawn for each box that it is nearer.
_CORNERS = ((-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5))


@dataclass(frozen=True)
class Fields:
    room: tuple[float, float, float, float]
    count: int
    stacked: float = 0.0  # From side by side at 0 to the stack at 1.
    yaw: float = 0.35

    @cached_property
    def box_size(self) -> float:
        room = FRect(self.room)
        return min(room.w / (3.4 * self.count), room.h / 3.5)

    def at(self, field: int, x: float, y: float) -> Point:
        """A point of a field, in boxes from its middle."""
        room, level = FRect(self.room), field - (self.count - 1) / 2
        flat = room.centerx + (3.4 * level + x) * self.box_size, room.centery + y * self.box_size
        cos, sin = math.cos(self.yaw), math.sin(self.yaw)
        across, near = x * cos - y * sin, x * sin + y * cos
        # Sized so that the fields never overlap, however they are turned.
        size = room.h / 5.3 / (1 - _DEPTH * near)
        return between(
            flat,
            (
                room.centerx + across * size * 1.15,
                room.centery + level * room.h * 0.325 + near * size * _SQUASH,
            ),
            self.stacked,
        )

    def in_box(self, box: int, x: float = 0, y: float = 0) -> Point:
        field, (row, column) = box // 9, divmod(box % 9, 3)
        return self.at(field, column - 1 + x, row - 1 + y)

    def outline(self, box: int, size: float = 1) -> Line:
        return tuple(self.in_box(box, x * size, y * size) for x, y in _CORNERS)

    def sheet(self, field: int) -> Line:
        return tuple(self.at(field, 3 * x, 3 * y) for x, y in _CORNERS)

    def box_at(self, point: Point) -> int | None:
        def holds(outline: Line) -> bool:
            edges = zip(outline, (*outline[1:], outline[0]), strict=True)
            return all(
                (b[0] - a[0]) * (point[1] - a[1]) >= (b[1] - a[1]) * (point[0] - a[0]) for a, b in edges
            )

        return next((box for box in range(9 * self.count) if holds(self.outline(box))), None)
