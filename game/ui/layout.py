"""Scenes are laid out on one 1920 x 1080 stage. On other shapes of screen, night fills the rest."""

import math
from collections.abc import Sequence

from pygame import FRect

from game.core.plane import Line, Point, bounds

STAGE = FRect(0, 0, 1920, 1080)
MARGIN = 48


def grid(area: FRect, across: int, down: int, gap: float) -> list[FRect]:
    """Divide an area into equal cells, and return them row by row."""
    width, height = (area.w - gap * (across - 1)) / across, (area.h - gap * (down - 1)) / down
    return [
        FRect(area.x + x * (width + gap), area.y + y * (height + gap), width, height)
        for y in range(down)
        for x in range(across)
    ]


def columns(area: FRect, count: int, gap: float) -> list[FRect]:
    return grid(area, count, 1, gap)


def rows(area: FRect, count: int, gap: float) -> list[FRect]:
    return grid(area, 1, count, gap)


def centred(centre: Point, width: float, height: float) -> FRect:
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def rest(area: FRect, left: float) -> FRect:
    """Return what remains of `area` once `left` is taken off its left side."""
    return FRect(area.x + left, area.y, area.w - left, area.h)


def fit_lines(lines: Sequence[Line], room: FRect, largest: float = math.inf) -> list[Line]:
    """Return the polylines centred in `room`, scaled up as far as the room and `largest` allow."""
    left, top, right, bottom = bounds(point for line in lines for point in line)
    scale = min(room.w / max(right - left, 1), room.h / max(bottom - top, 1), largest)
    x0, y0 = room.centerx - (left + right) / 2 * scale, room.centery - (top + bottom) / 2 * scale
    return [tuple((x0 + x * scale, y0 + y * scale) for x, y in line) for line in lines]
