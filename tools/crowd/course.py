"""Turns a drawing into a sky for a crowd: enlarged to A3, and with eight fair dots."""

import math

from msgspec.structs import replace

from game.core.plane import Line, Point, rounded
from game.sky.field import fair_row
from game.sky.model import A4, DOT_LETTERS, Sky, Star
from game.sky.painting.pen import line
from game.sky.things.shapes import Disc
from game.sky.ways import Ways
from tools.voyage.drawing import Drawing

# The pictures are drawn on A4, where a race over open paper would be done in five flicks.
_A3 = (420.0, 297.0)
_ENLARGED = _A3[0] / A4[0]
_STAR = 9.0
_FROM_LINES = 14.0
# The place in the row that each seat takes, so that any first few are spread out too.
_SEATING = (2, 5, 0, 7, 4, 1, 6, 3)
_LINES = ("islands", "walls", "doodles", "bands", "wax", "blots", "wormholes")


def for_a_crowd(drawing: Drawing, star: str, start: str, stardust: str = "") -> Sky:
    """Return the drawing as a sky whose row of dots runs through the point `start`."""
    sky = _enlarged(replace(drawing.sky((), star), stardust=line(stardust)))
    ways = Ways(sky)
    way = ways.priced_way(_point(line(start)[0]))
    if not (row := fair_row(ways, way, len(DOT_LETTERS), _FROM_LINES)):
        raise SystemExit(f"{sky.name}: no room for a row of dots through {start}")
    end = min(row[0], row[-1], key=lambda dot: dot[1])
    in_order = sorted(row, key=lambda dot: math.dist(dot, end))
    return replace(sky, starts=tuple(in_order[place] for place in _SEATING))


def _enlarged(sky: Sky) -> Sky:
    return replace(
        sky,
        size=_A3,
        star=Star(_point(sky.star.at), _STAR),
        outline=_line(sky.outline),
        stardust=_line(sky.stardust),
        planets=tuple(Disc(_point(each.at), each.radius * _ENLARGED) for each in sky.planets),
        winds=tuple(replace(each, area=_line(each.area)) for each in sky.winds),
        paints=tuple(replace(each, area=_line(each.area)) for each in sky.paints),
        **{key: tuple(map(_line, getattr(sky, key))) for key in _LINES},
    )


def _line(points: Line) -> Line:
    return tuple(map(_point, points))


def _point(point: Point) -> Point:
    return rounded((point[0] * _ENLARGED, point[1] * _ENLARGED))
