"""Simple geometry of points and polylines, for code that must not wait for shapely to load."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

Point = tuple[float, float]
Line = tuple[Point, ...]


def clamp(value: float, low: float = 0.0, high: float = 1.0) -> float:
    return max(low, min(high, value))


def mix(a: float, b: float, share: float) -> float:
    return a + (b - a) * share


def between(a: Point, b: Point, share: float) -> Point:
    return mix(a[0], b[0], share), mix(a[1], b[1], share)


def ahead(start: Point, angle: float, distance: float) -> Point:
    return start[0] + math.cos(angle) * distance, start[1] + math.sin(angle) * distance


def bearing(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def rounded(point: Point) -> Point:
    """Round a point to a hundredth of a millimetre, as files hold it."""
    return round(float(point[0]), 2), round(float(point[1]), 2)


def length(line: Sequence[Point]) -> float:
    return sum(math.dist(a, b) for a, b in pairwise(line))


def split(line: Sequence[Point], distance: float) -> tuple[Line, Line]:
    """Return the line up to `distance` along it, and the line from there on."""
    for index, (a, b) in enumerate(pairwise(line), 1):
        step = math.dist(a, b)
        if distance < step:
            at = between(a, b, distance / step)
            return (*line[:index], at), (at, *line[index:])
        distance -= step
    return tuple(line), (line[-1],)


def bounds(points: Iterable[Point]) -> tuple[float, float, float, float]:
    """Return the points' left, top, right and bottom."""
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)
