"""Which things on the paper lie under a point, or along a stroke."""

from collections.abc import Sequence
from functools import lru_cache

import shapely

from game.core.plane import Line, Point
from game.sky.model import Sky
from game.sky.things.kinds import DUST_RADIUS, HOLE_RADIUS, ORBIT, Key

_NEAR_A_BAND = 2.5


@lru_cache(maxsize=1)  # A resting pointer asks in every frame.
def kind_at(sky: Sky, point: Point) -> Key | None:
    """The smallest kind that is there."""
    return next((key for key, extent in _extents(sky).items() if shapely.intersects_xy(extent, *point)), None)


def kinds_along(sky: Sky, legs: Sequence[Line]) -> list[Key]:
    lines = shapely.MultiLineString([(leg[0], *leg) for leg in legs])
    return [key for key, extent in _extents(sky).items() if extent.intersects(lines)]


@lru_cache(maxsize=2)
def _extents(sky: Sky) -> dict[Key, "shapely.GeometryCollection[shapely.Polygon]"]:
    """Where each kind makes itself felt, the smallest kinds first."""
    shapes: dict[Key, list[shapely.Polygon]] = {
        "stardust": [shapely.Point(dust).buffer(DUST_RADIUS) for dust in sky.stardust],
        "wormholes": [shapely.Point(hole).buffer(HOLE_RADIUS) for hole in sky.holes],
        "bands": [shapely.LineString(band).simplify(0.5).buffer(_NEAR_A_BAND) for band in sky.bands],
        "blots": [shapely.Polygon(blot) for blot in sky.blots],
        "planets": [shapely.Point(planet.at).buffer(ORBIT * planet.radius) for planet in sky.planets],
        "winds": [shapely.Polygon(wind.area) for wind in sky.winds],
        "wax": [shapely.Polygon(area) for area in sky.wax],
    }
    extents = {key: shapely.GeometryCollection(each) for key, each in shapes.items() if each}
    shapely.prepare(list(extents.values()))
    return extents
