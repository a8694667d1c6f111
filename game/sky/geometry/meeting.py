"""Finding which things on the paper lie under a point, or along a stroke."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from game.core.plane import Line, Point
from game.sky.model import KINDS, Sky
from game.sky.things.kinds import Key, Role


class _Extents(NamedTuple):
    """The area that each thing affects, and its kind. The smallest kinds come first."""

    keys: list[Key]
    tree: shapely.STRtree


@lru_cache(maxsize=1)  # A resting pointer asks in every frame.
def kind_at(sky: Sky, point: Point) -> Key | None:
    """Return the key of the smallest kind of thing at a point, or None."""
    return kinds_at(sky, (point,))[0]


def kinds_at(sky: Sky, points: Line) -> list[Key | None]:
    """Return what `kind_at` would for each of these points, at little more than the cost of one."""
    keys, tree = _extents(sky)
    if not keys:
        return [None] * len(points)
    spots = np.asarray(shapely.points(points))
    point, thing = tree.query(spots)
    inside, first = shapely.intersects(tree.geometries[thing], spots[point]), np.full(len(points), len(keys))
    np.minimum.at(first, point[inside], thing[inside])
    return [keys[index] if index < len(keys) else None for index in first.tolist()]


def nearest_kind(sky: Sky, role: Role, point: Point) -> Key:
    """Return the kind with a role that lies nearest to a point, such as the one that the tip bounced off."""
    keys, tree = _extents(sky)
    things = [index for index, key in enumerate(keys) if KINDS[key].role == role]
    return keys[things[np.argmin(shapely.distance(tree.geometries[things], shapely.Point(point)))]]


def kinds_along(sky: Sky, legs: Sequence[Line]) -> list[Key]:
    keys, tree = _extents(sky)
    if not keys:
        return []
    lines = np.array([shapely.linestrings((leg[0], *leg)) for leg in legs])
    leg, thing = tree.query(lines)
    met = thing[shapely.intersects(tree.geometries[thing], lines[leg])]
    return list(dict.fromkeys(keys[index] for index in sorted(met.tolist())))


@lru_cache(maxsize=2)
def _extents(sky: Sky) -> _Extents:
    topmost_first = sorted(sky.things, key=lambda each: each[0].shape not in ("disc", "area"))[::-1]
    extents = [kind.extent(thing) for kind, things in topmost_first for thing in things]
    shapely.prepare(extents)
    return _Extents([kind.key for kind, things in topmost_first for _ in things], shapely.STRtree(extents))
