"""Finding which things on the paper lie under a point, or along a stroke."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import compress

import shapely
from shapely.geometry.base import BaseGeometry

from game.core.plane import Line, Point
from game.sky.model import KINDS, Sky
from game.sky.things.kinds import Key, Role


@lru_cache(maxsize=1)  # A resting pointer asks in every frame.
def kind_at(sky: Sky, point: Point) -> Key | None:
    """Return the key of the smallest kind of thing at a point, or None."""
    return next((key for key, extent in _extents(sky).items() if shapely.intersects_xy(extent, *point)), None)


def nearest_kind(sky: Sky, role: Role, point: Point) -> Key:
    """Return the kind with a role that lies nearest to a point, such as the one that the tip bounced off."""
    extents, spot = _extents(sky), shapely.Point(point)
    keys = (key for key, kind in KINDS.items() if kind.role == role)
    return min(keys, key=lambda key: extents[key].distance(spot) if key in extents else math.inf)


def kinds_along(sky: Sky, legs: Sequence[Line]) -> list[Key]:
    lines = shapely.multilinestrings([shapely.linestrings((leg[0], *leg)) for leg in legs])
    extents = _extents(sky)
    return list(compress(extents, shapely.intersects(list(extents.values()), lines)))


@lru_cache(maxsize=2)
def _extents(sky: Sky) -> dict[Key, BaseGeometry]:
    """Return the area that each kind affects, the smallest kinds first."""
    topmost_first = sorted(sky.things, key=lambda each: each[0].shape not in ("disc", "area"))[::-1]
    extents: dict[Key, BaseGeometry] = {
        kind.key: shapely.GeometryCollection(list(map(kind.extent, things))) for kind, things in topmost_first
    }
    shapely.prepare(list(extents.values()))
    return extents
