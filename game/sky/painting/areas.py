"""Converting between a paint's area, which is one line, and a shape that may have holes.

An area goes round its outer edge, and then visits each hole by a seam of no width that starts at its first
point. Filling that line as a plain polygon therefore leaves the holes open.
"""

from functools import lru_cache

import shapely
from shapely.geometry.base import BaseGeometry

from game.core.plane import Line
from game.sky.outlines import line_of, polygons

_FINE = 0.08  # Detail smaller than this is left out, in millimetres.
_SMALLEST = 0.2  # In square millimetres.


def areas_of(shape: BaseGeometry) -> list[Line]:
    """Return an area for each piece of a shape, without specks and pinholes."""
    plain = shapely.set_precision(shapely.make_valid(shape.simplify(_FINE)), 0.01)
    return [_area_of(shapely.orient_polygons(piece)) for piece in polygons(plain) if piece.area > _SMALLEST]


def _area_of(piece: shapely.Polygon) -> Line:
    area = line_of(shapely.get_coordinates(piece.exterior))
    for hole in piece.interiors:
        if shapely.Polygon(hole).area > _SMALLEST:
            area += (*line_of(shapely.get_coordinates(hole)), area[0])
    return area[:-1]


def rings_of(area: Line) -> list[Line]:
    """Return an area's outer edge, and then its holes."""
    rings: list[Line] = []
    start = 0
    while start < len(area):
        try:
            end = area.index(area[start], start + 1)
        except ValueError:
            return [area]
        if end - start < 3 or (rings and area[end + 1 : end + 2] not in ((), area[:1])):
            return [area]
        rings.append(area[start:end])
        start = end + (2 if len(rings) > 1 else 1)
    return rings


@lru_cache(maxsize=1024)
def shape_of(area: Line) -> BaseGeometry:
    """Return what an area covers, even if its line crosses itself."""
    edge, *holes = rings_of(area)
    return shapely.MultiPolygon(polygons(shapely.make_valid(shapely.Polygon(edge, holes))))
