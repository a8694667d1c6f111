"""Shapes and colours to draw with. Points are written as in a log: "10,20 30,40", in millimetres."""

import math

import numpy as np
import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from game.core.plane import Line, Point, ahead
from game.sky.outlines import line_of, softened

Shape = BaseGeometry

RED, PINK, ORANGE, SUN, CREAM = "#F8A096", "#FBC6D2", "#FBBC7E", "#FFD95E", "#FFF2D4"
GREEN, LEAF, BLUE, LILAC, WHITE = "#B4E096", "#72BD72", "#9FCDF4", "#CFB8F0", "#FFFDF6"
BROWN, WOOD, GREY, DARK = "#C99A6B", "#E8C79A", "#CDD2DE", "#3A3550"
BRIGHTS = (RED, BLUE, GREEN, LILAC, ORANGE, PINK)
_MIDDLE = 148.5


def paler(colour: str, share: float) -> str:
    """Return a colour with this share of white mixed into it."""
    pairs = zip(bytes.fromhex(colour[1:]), bytes.fromhex(WHITE[1:]), strict=True)
    return "#" + bytes(int(own * (1 - share) + white * share + 0.5) for own, white in pairs).hex()


def line(points: str) -> Line:
    return tuple((float(x), float(y)) for x, y in (point.split(",") for point in points.split()))


def curve(points: str, *, closed: bool = False) -> Line:
    """Return a Catmull-Rom spline through the points."""
    knots = np.array(line(points))
    ends = (knots[-1:], knots[:2]) if closed else (knots[:1], knots[-1:])
    knots, t = np.vstack([ends[0], knots, ends[1]]), np.linspace(0, 1, 9)[:, None]
    pieces = [
        b + t * ((c - a) + t * ((2 * a - 5 * b + 4 * c - d) + t * (3 * b - a - 3 * c + d))) / 2
        for a, b, c, d in zip(knots, knots[1:], knots[2:], knots[3:], strict=False)
    ]
    return line_of(shapely.get_coordinates(shapely.LineString(np.vstack(pieces)).simplify(0.08)))


def blob(points: str) -> Shape:
    return shapely.Polygon(curve(points, closed=True)).buffer(0)


def poly(points: str, radius: float = 1.5) -> Shape:
    return softened(shapely.Polygon(line(points)), radius)


def box(left: float, top: float, right: float, bottom: float, radius: float = 1.5) -> Shape:
    return shapely.box(left + radius, top + radius, right - radius, bottom - radius).buffer(radius, 6)


def oval(x: float, y: float, across: float, down: float = 0, turn: float = 0) -> Shape:
    return affinity.rotate(
        affinity.scale(shapely.Point(x, y).buffer(across), 1, (down or across) / across), turn
    )


def ring(x: float, y: float, outer: float, inner: float) -> Shape:
    return oval(x, y, outer) - oval(x, y, inner)


def limb(points: str, width: float) -> Shape:
    return shapely.LineString(curve(points)).buffer(width / 2, 6)


def tube(points: str, width: float) -> Shape:
    return shapely.LineString(line(points)).buffer(width / 2, 6)


def splat(x: float, y: float, across: float, down: float = 0) -> Shape:
    turns = np.linspace(0, math.tau, 60, endpoint=False)
    reach = 1 + 0.11 * np.sin(6 * turns + x) + 0.05 * np.sin(3 * turns + y)
    return shapely.Polygon(
        np.stack([x + across * reach * np.cos(turns), y + (down or across) * reach * np.sin(turns)], axis=1)
    )


def cloud(x: float, y: float, size: float) -> Shape:
    puffs = ((-0.7, 0.1, 0.35), (-0.25, -0.15, 0.48), (0.3, -0.05, 0.42), (0.72, 0.13, 0.32), (0, 0.15, 0.3))
    return shapely.union_all([oval(x + a * size, y + b * size, r * size) for a, b, r in puffs]).intersection(
        shapely.box(-99, -99, 999, y + 0.38 * size)
    )


def _star_points(centre: Point, size: float, tips: int, waist: float) -> list[Point]:
    return [
        ahead(centre, corner * math.pi / tips - math.pi / 2, size * (waist if corner % 2 else 1))
        for corner in range(2 * tips)
    ]


def star(x: float, y: float, size: float, tips: int = 5, waist: float = 0.47) -> Shape:
    return shapely.Polygon(_star_points((x, y), size, tips, waist))


def flower(x: float, y: float, size: float) -> Shape:
    return shapely.MultiPoint(_star_points((x, y), size * 0.6, 5, 1)[::2]).buffer(size * 0.42, 4)


def waves(y: float, height: float = 2.5, length: float = 30) -> Shape:
    """Return the part of the sheet below a wavy line at height `y`."""
    xs = np.linspace(0, 297, 100)
    crest = np.stack([xs, y + height * np.sin(xs * math.tau / length + y)], axis=1)
    return shapely.Polygon(np.vstack([crest, (297, 210), (0, 210)]))


def flipped(shape: Shape) -> Shape:
    return affinity.scale(shape, -1, 1, origin=(_MIDDLE, 0))


def both(shape: Shape) -> Shape:
    """Return the shape joined with its mirror image across the middle of the sheet."""
    return shape | flipped(shape)


def turned(shape: Shape, degrees: float, x: float, y: float) -> Shape:
    return affinity.rotate(shape, degrees, origin=(x, y))
