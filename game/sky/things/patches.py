"""Wax, winds and blots, spread along a line as if by a broad brush."""

import math
from collections.abc import Sequence
from random import Random

import shapely
from shapely.geometry.base import BaseGeometry

from game.core.plane import Line, Point, ahead
from game.sky.outlines import filled, largest, ring_of
from game.sky.things.kinds import DEEPEST_INK

_INK_BRUSH = 6.5  # The radius of the ink brush, in millimetres.
_FINE = 0.12


def swath(path: Sequence[Point], radius: float) -> BaseGeometry:
    """Return the area that a round brush covers along a path. A loop is filled in."""
    return filled(_spine(path).buffer(radius + 2).buffer(-2))


def splat(path: Sequence[Point], radius: float = _INK_BRUSH) -> BaseGeometry:
    """Return a lobed blot along a path, never too wide to flick out of.

    The lobes stay where they are as the path grows.
    """
    spine, luck = _spine(path), Random(str(path[0]))
    drops = [spine.buffer(radius, quad_segs=5)]
    for step in range(min(int(spine.length / (radius * 1.7)), 60) + 1):
        drop, angle = spine.interpolate(step * radius * 1.7), luck.uniform(0, math.tau)
        at = drop.x, drop.y
        for lobe in range(count := 3 if step else 6):
            end = ahead(at, angle + math.tau * lobe / count, radius * luck.uniform(0.85, 1.4))
            drops.append(shapely.LineString([at, end]).buffer(radius * luck.uniform(0.2, 0.36), quad_segs=5))
    ink = filled(shapely.union_all(drops).buffer(1.2, quad_segs=4).buffer(-1.2, quad_segs=4))
    while not ink.buffer(0.5 - DEEPEST_INK, quad_segs=4).is_empty:
        ink = largest(ink.buffer(-2, quad_segs=4))
    return ink


def edge_of(patch: BaseGeometry) -> Line:
    return ring_of(largest(patch), _FINE)


def _spine(path: Sequence[Point]) -> BaseGeometry:
    return shapely.LineString([path[0], *path]).simplify(0.3, preserve_topology=False)
