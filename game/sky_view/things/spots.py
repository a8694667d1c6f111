"""Where the small marks go within an area: a wind's arrows, the glints on wax, the shine on ink.

All is in the sky's millimetres, and holds for polygons that cross themselves.
"""

import cmath
import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from game.core.plane import Line, Point
from game.sky.model import Wind
from game.sky.sliding.force_field import Complex

_MOST = 500  # Spots of one kind on a sky, roughly.
_FEWEST_SHARE = 0.35  # Of its size, for a mark in a narrow place.


class Spot(NamedTuple):
    at: Point
    size: float  # How far its mark may reach.
    angle: float = 0


@lru_cache(maxsize=16)
def in_winds(winds: tuple[Wind, ...], outline: Line, size: float) -> tuple[Spot, ...]:
    """Where winds overlap, the arrows show their sum, as the tip feels it."""
    areas, sky = [_shape(wind.area) for wind in winds], _shape(outline)
    headings = np.array([cmath.rect(1, math.radians(wind.towards)) for wind in winds])
    found = [
        (number, place, reach)
        for number, (area, heading) in enumerate(zip(areas, headings, strict=True))
        for place, reach in _rows(area, sky, heading, size, _MOST // len(winds))
    ]
    places = np.array([place for _, place, _ in found], complex)
    under = np.array([_holds(area, places) for area in areas]).T
    return tuple(
        Spot((place.real, place.imag), reach, cmath.phase(total))
        for (number, place, reach), blowing in zip(found, under, strict=False)
        if blowing.argmax() == number and abs(total := headings @ blowing) > 0.1
    )


@lru_cache(maxsize=16)
def in_wax(wax: tuple[Line, ...], outline: Line) -> tuple[Spot, ...]:
    sky, slant = _shape(outline), cmath.rect(1, 0.5)
    rows = (_rows(_shape(area), sky, slant, 6, _MOST // len(wax)) for area in wax)
    return tuple(Spot((place.real, place.imag), reach) for row in rows for place, reach in row)


@lru_cache(maxsize=16)
def in_blots(blots: tuple[Line, ...], outline: Line) -> tuple[Spot, ...]:
    """The deepest place in each."""
    sky = _shape(outline)
    deepest = (_deepest(_shape(blot), sky) for blot in blots)
    return tuple(Spot((place.real, place.imag), depth) for found in deepest for place, depth in found)


def _rows(
    area: shapely.Polygon, sky: shapely.Polygon, heading: complex, size: float, most: int
) -> Sequence[tuple[complex, float]]:
    """Staggered rows along a heading, or else the one place that has most room."""
    corners = shapely.get_coordinates(area) @ (1, 1j) / heading
    long, wide = np.ptp(corners.real), np.ptp(corners.imag)
    middle = complex(corners.real.min() + long / 2, corners.imag.min() + wide / 2)
    gap = max(size * 1.6, math.sqrt(long * wide / most / 2))
    columns, rows = (min(max(round(count), 1), most) for count in (long / gap, wide / gap))
    column, row = np.mgrid[:columns, :rows]
    lattice = (column - (columns - 1) / 2) * gap + 1j * (row - (rows - 1) / 2) * gap
    places = (middle + lattice[(column + row) % 2 == 0]) * heading
    reach = places[:, None] + heading * size * np.array([0, 1.1, -1.1, 0.6j, -0.6j])
    places = places[(_holds(area, reach) & _holds(sky, reach)).all(axis=1)]
    if places.size:
        return [(place, size) for place in places.tolist()]
    return [
        (place, min(max(depth * 1.3, size * _FEWEST_SHARE), size)) for place, depth in _deepest(area, sky)
    ]


def _deepest(area: shapely.Polygon, sky: shapely.Polygon) -> list[tuple[complex, float]]:
    """Roughly, with its distance from the edge. Nothing, if none of the area is found in the sky."""
    left, top, right, bottom = area.bounds
    places = (np.linspace(left, right, 13)[1:-1, None] + 1j * np.linspace(top, bottom, 13)[1:-1]).ravel()
    places = places[_holds(area, places) & _holds(sky, places)]
    if not places.size:
        return []
    depths = np.asarray(shapely.distance(area.exterior, shapely.points(places.real, places.imag)))
    best = (depths - abs(places - places.mean()) / 100).argmax()
    return [(complex(places[best]), float(depths[best]))]


def _shape(ring: Line) -> shapely.Polygon:
    shape = shapely.Polygon(ring)
    shapely.prepare(shape)
    return shape


def _holds(shape: shapely.Polygon, places: Complex) -> NDArray[np.bool_]:
    return np.asarray(shapely.contains_xy(shape, places.real, places.imag))
