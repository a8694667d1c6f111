"""Closing the small gaps that a hand leaves between lines, which a fill would run through."""

import math
from typing import get_args

import shapely

from game.core.plane import Line, ahead, bearing, length, split
from game.editor.parts import LineKind, shapes_of
from game.editor.transforms import Mirror
from game.sky.model import Sky
from game.sky.outlines import line_of

_LOOP = 6  # A line is a loop if it is this many times as long as the gap between its ends.
_OWN_SHARE = 0.25  # An end is carried on by no more than this share of its line's length.


def snapped_shut(sky: Sky, line: Line, mirror: Mirror, *, beside: float, onward: float) -> Line:
    """Return an open line with each end carried on to a line that it nearly meets, or to the fold.

    An end goes up to `beside` millimetres in any direction, or up to `onward` the way that it was going.
    If the two ends nearly meet each other, the line is closed instead.
    """
    if not (long := length(line)):
        return line
    if math.dist(line[0], line[-1]) < min(onward, long / _LOOP):
        return (*line, line[0])
    targets = [shape for part, shape in shapes_of(sky).items() if part.kind in get_args(LineKind)]
    targets = [shape for shape in targets if shape.length] + ([_fold(sky, mirror)] if mirror else [])
    others, most = shapely.MultiLineString(targets), long * _OWN_SHARE
    start, end = (_bridge(way, others, min(beside, most), min(onward, most)) for way in (line, line[::-1]))
    return (*start, *line, *end)


def _bridge(line: Line, others: shapely.MultiLineString, beside: float, onward: float) -> Line:
    """Return the point of the other lines that a line's first point is carried to, or () for none."""
    tip, stub = shapely.Point(line[0]), split(line, 2 * beside)[0]
    if shapely.LineString(stub).intersects(others):
        return ()
    if tip.dwithin(others, beside):
        return _nearest(tip, others)
    crossings = shapely.LineString([line[0], ahead(line[0], bearing(stub[-1], line[0]), onward)]) & others
    return () if crossings.is_empty else _nearest(tip, crossings)


def _nearest(tip: shapely.Point, shape: shapely.Geometry) -> Line:
    return line_of(shapely.get_coordinates(shapely.shortest_line(tip, shape))[1:])


def _fold(sky: Sky, mirror: Mirror) -> shapely.LineString:
    width, height = sky.size
    across = [(width / 2, 0), (width / 2, height)]
    return shapely.LineString(across if mirror == "across" else [(0, height / 2), (width, height / 2)])
