"""Converting between a sky's lines and shapely's shapes, and smoothing hand-drawn lines."""

import math
from collections.abc import Sequence
from itertools import combinations

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry
from shapely.ops import polygonize

from game.core.plane import Line, Point

FINE = 0.06  # Detail smaller than this is left out, in millimetres.
_MOST_LOBES = 12
_CORNER = math.radians(65)  # A sharper turn was meant, and is not smoothed away.


def line_of(points: NDArray[np.float64]) -> Line:
    """Return points as a line, rounded to a hundredth of a millimetre as in files."""
    xs, ys = (points.round(2) + 0.0).T.tolist()  # Adding zero turns -0.0 into 0.0.
    return tuple(zip(xs, ys, strict=True))


def ring_of(ring: BaseGeometry, fine: float = FINE) -> Line:
    """Return a ring, or a polygon's outer edge, as a rounded line that does not cross itself."""
    solid = shapely.Polygon(shapely.get_coordinates(shapely.get_exterior_ring(ring) or ring))
    rounded = largest(shapely.set_precision(shapely.make_valid(solid.simplify(fine)), 0.01))
    return () if rounded.is_empty else line_of(shapely.get_coordinates(rounded.exterior)[:-1])


def polygons(shape: BaseGeometry) -> list[shapely.Polygon]:
    parts = shapely.get_parts(shapely.get_parts(shape))
    return [part for part in parts if isinstance(part, shapely.Polygon) and not part.is_empty]


def largest(shape: BaseGeometry) -> shapely.Polygon:
    return max(polygons(shape), key=lambda polygon: polygon.area, default=shapely.Polygon())


def filled(shape: BaseGeometry) -> BaseGeometry:
    """Return a shape without its holes."""
    return shapely.union_all([shapely.Polygon(part.exterior) for part in polygons(shape)])


def enclosed(ring: Sequence[Point], neck: float = 0) -> shapely.Polygon:
    """Return the area inside a loop, however it overshoots or crosses itself.

    `neck` is the radius of the passage that joins the lobes of a figure of eight.
    """
    if len(set(ring)) < 3:
        return shapely.Polygon()
    faces = polygonize(shapely.union_all([shapely.LineString([*ring, ring[0]])]))
    whole = shapely.union_all(list(faces))
    lobes = sorted(polygons(whole), key=lambda lobe: -lobe.area)[:_MOST_LOBES]
    lobes = [lobe for lobe in lobes if lobe.area > whole.area / 25]
    necks = [a.intersection(b).buffer(neck) for a, b in combinations(lobes, 2)]
    return shapely.Polygon(largest(shapely.union_all([whole, *necks])).exterior)


def land_of(outline: Line, islands: Sequence[Line]) -> list[shapely.Polygon]:
    """Return the islands, joined and cut to the outline. They need not have passed the checks."""
    if not islands:
        return []
    land = shapely.union_all([shapely.make_valid(shapely.Polygon(ring)) for ring in islands])
    water = shapely.make_valid(shapely.Polygon(outline))
    return polygons(shapely.union_all(polygons(land)).intersection(shapely.union_all(polygons(water))))


def softened(shape: BaseGeometry, radius: float) -> BaseGeometry:
    """Return a shape with its inner and outer corners rounded."""
    return shape.buffer(radius).buffer(-2 * radius).buffer(radius)


def smoothed(points: Sequence[Point], tremor: float, *, closed: bool) -> Line:
    """Return a line without wobbles of about `tremor` millimetres, keeping its corners."""
    if len(set(points)) < 3:
        return line_of(np.array(points))
    path = shapely.LineString([*points, points[0]] if closed else points)
    count = max(min(round(path.length / tremor), 4000), 8)
    even = shapely.get_coordinates(path.line_interpolate_point(np.linspace(0, 1, count + 1), normalized=True))
    even = even[:-1] if closed else even
    before, after = even - np.roll(even, 3, axis=0), np.roll(even, -3, axis=0) - even
    turns = np.abs(np.angle((after @ (1, 1j)) * np.conj(before @ (1, 1j))))
    if not closed:
        turns[:3] = turns[-3:] = 0
    pinned = (turns > _CORNER) & (turns >= np.roll(turns, 1)) & (turns >= np.roll(turns, -1))
    pinned[[0, -1]] |= not closed
    for _ in range(12):
        for pull in (0.5, -0.35):  # The negative pull keeps loops from shrinking.
            middle = (np.roll(even, 1, axis=0) + np.roll(even, -1, axis=0)) / 2
            even = np.where(pinned[:, None], even, even + (middle - even) * pull)
    return line_of(shapely.get_coordinates(shapely.LineString(even).simplify(min(FINE, tremor / 12))))
