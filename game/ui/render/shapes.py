"""Outlines that many screens draw: stars, arcs, seat markers and lines with a pencil's taper."""

import math
from collections.abc import Sequence
from functools import lru_cache

from game.core.plane import Line, Point, ahead, bearing, length, mix
from game.ui.render.art import Art
from game.ui.theme import DARK_GOLD, GOLD, Shape, blend

_UP = -math.pi / 2
# Each shape's number of corners, the angle of the first, and a size that makes all look equally heavy.
_POLYGONS = {
    "circle": (40, 0, 1.0),
    "diamond": (4, _UP, 1.25),
    "triangle": (3, _UP, 1.3),
    "square": (4, math.pi / 4, 1.25),
    "hexagon": (6, 0, 1.12),
    "wedge": (3, -_UP, 1.3),
    "pentagon": (5, _UP, 1.15),
}


def arc(centre: Point, radius: float, start: float, end: float) -> Line:
    steps = max(2, math.ceil(abs(end - start) * math.sqrt(radius) * 1.2))
    return tuple(ahead(centre, mix(start, end, step / steps), radius) for step in range(steps + 1))


def star_points(centre: Point, radius: float, tips: int = 5, waist: float = 0.47, turn: float = 0) -> Line:
    return tuple(
        ahead(centre, _UP + turn + corner * math.pi / tips, radius * (waist if corner % 2 else 1))
        for corner in range(2 * tips)
    )


def gold_star(art: Art, centre: Point, radius: float) -> Art:
    """Add a gold star that looks folded from paper: every tip has a lit half and a shaded one."""
    points = star_points(centre, radius)
    art.shape(points, GOLD, DARK_GOLD, radius * 0.13).shape(points, GOLD)
    for tip in range(0, len(points), 2):
        art.shape([centre, points[tip], points[tip - 1]], blend(GOLD, "#FFFFFF", 0.4))
    return art


@lru_cache(maxsize=32)
def star(radius: float) -> Art:
    """Return a picture of one gold star, centred on the origin."""
    return gold_star(Art(), (0, 0), radius)


def marker_points(shape: Shape, centre: Point, radius: float) -> Line:
    if shape == "cross":
        arm = ((-0.37, 1.1), (0.37, 1.1), (math.pi / 4, 0.56))
        return tuple(ahead(centre, i * -_UP + turn, radius * size) for i in range(4) for turn, size in arm)
    count, first, size = _POLYGONS[shape]
    return tuple(ahead(centre, first + corner * math.tau / count, radius * size) for corner in range(count))


@lru_cache(maxsize=128)
def marker(shape: Shape, radius: float, fill: str, edge: str | None = None) -> Art:
    """Return a picture of a seat's shape, centred on the origin."""
    return Art().shape(marker_points(shape, (0, 0), radius), fill, edge, radius * 0.25)


def tapered(art: Art, line: Sequence[Point], colour: str, start: float, end: float) -> Art:
    """Add a line whose width changes along it, as a pencil's does while it lifts."""
    whole, gone = length(line) or 1, 0.0
    left, right = [], []
    for index, point in enumerate(line):
        before, after = line[max(index - 1, 0)], line[min(index + 1, len(line) - 1)]
        gone += math.dist(before, point)
        across, half = bearing(before, after) + _UP, mix(start, end, gone / whole) / 2
        left.append(ahead(point, across, half))
        right.append(ahead(point, across, -half))
    return art.shape([*left, *reversed(right)], colour, colour, 0.6)


def arrow(art: Art, start: Point, end: Point, colour: str, width: float) -> Art:
    back = bearing(end, start)
    head = [ahead(end, back - 0.55, width * 4), end, ahead(end, back + 0.55, width * 4)]
    return art.line([start, end], colour, width).line(head, colour, width)
