"""Where the small marks go within an area: a wind's arrows, the glints on wax, the shine on ink.

All is in the sky's millimetres, and holds for polygons that cross themselves.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from game.core.plane import Line, Point
from game.sky.sliding.force_field import Complex

MOST = 500  # Roughly the most spots of one kind on a sky.
_LEAST_SHARE = 0.35  # A mark in a narrow place shrinks to no less than this share of its size.


class Spot(NamedTuple):
    at: Point
    size: float  # How far its mark may reach.
    angle: float = 0


def rows(
    area: shapely.Polygon, sky: shapely.Polygon, heading: complex, size: float, most: int
) -> Sequence[tuple[complex, float]]:
    """Return places and sizes for marks in staggered rows along a heading, or else the roomiest place."""
    corners = shapely.get_coordinates(area) @ (1, 1j) / heading
    long, wide = np.ptp(corners.real), np.ptp(corners.imag)
    middle = complex(corners.real.min() + long / 2, corners.imag.min() + wide / 2)
    gap = max(size * 1.6, math.sqrt(long * wide / most / 2))
    columns, lines = (min(max(round(count), 1), most) for count in (long / gap, wide / gap))
    column, row = np.mgrid[:columns, :lines]
    lattice = (column - (columns - 1) / 2) * gap + 1j * (row - (lines - 1) / 2) * gap
    places = (middle + lattice[(column + row) % 2 == 0]) * heading
    reach = places[:, None] + heading * size * np.array([0, 1.1, -1.1, 0.6j, -0.6j])
    places = places[(holds(area, reach) & holds(sky, reach)).all(axis=1)]
    if places.size:
        return [(place, size) for place in places.tolist()]
    return [(place, min(max(depth * 1.3, size * _LEAST_SHARE), size)) for place, depth in deepest(area, sky)]


def deepest(area: shapely.Polygon, sky: shapely.Polygon) -> list[tuple[complex, float]]:
    """Return roughly the place furthest from an area's edge, with that distance.

    The list is empty if none of the area is found in the sky.
    """
    left, top, right, bottom = area.bounds
    places = (np.linspace(left, right, 13)[1:-1, None] + 1j * np.linspace(top, bottom, 13)[1:-1]).ravel()
    places = places[holds(area, places) & holds(sky, places)]
    if not places.size:
        return []
    depths = np.asarray(shapely.distance(area.exterior, shapely.points(places.real, places.imag)))
    best = (depths - abs(places - places.mean()) / 100).argmax()
    return [(complex(places[best]), float(depths[best]))]


def polygon(ring: Line) -> shapely.Polygon:
    shape = shapely.Polygon(ring)
    shapely.prepare(shape)
    return shape


def holds(shape: shapely.Polygon, places: Complex) -> NDArray[np.bool_]:
    return np.asarray(shapely.contains_xy(shape, places.real, places.imag))
