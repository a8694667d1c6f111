"""Whether a sky can be played and, if not, where the trouble is."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np
import shapely

from game.core.errors import IllegalError
from game.core.plane import Line, Point
from game.sky.model import DOT_NAMES, Sky
from game.sky.terrain import NARROWEST_GAP, Terrain, hand_over, segments_of, terrain_of

_MOST_OVERLAPS = 500_000  # A smooth sky at the limit on points has 60,000.


class Fault(NamedTuple):
    key: str
    cause: str  # Follows the key, for someone who has the file open.
    words: str  # For someone who sees the sheet.
    at: Point


def require_playable(sky: Sky, place: str = "") -> Sky:
    for fault in faults_of_lines(sky) or faults_of_course(terrain_of(sky)):
        raise IllegalError(f"{place}.{fault.key}: {fault.cause}".lstrip("."))
    return sky


def survey(sky: Sky) -> None:
    """Do beforehand, on any thread, the slow part of `require_playable`."""
    if not faults_of_lines(sky):
        faults_of_course(terrain := Terrain(sky))
        hand_over(terrain)


@lru_cache(maxsize=2)
def faults_of_lines(sky: Sky) -> list[Fault]:
    """A sky with any of these has no terrain."""
    polygons = [("outline", "The outline", sky.outline)]
    polygons += [(f"islands[{index}]", "This island", island) for index, island in enumerate(sky.islands)]
    crossing = [
        Fault(key, "crosses itself", f"{name} crosses itself", at)
        for key, name, polygon in polygons
        if (at := _crossing(polygon))
    ]
    return crossing or [
        Fault(key, "too tangled to play on", "These lines are too tangled to play on", lines[0][0])
        for key, lines in (("outline", [sky.outline]), ("islands", sky.islands), ("walls", sky.walls))
        if _tangled(lines)
    ]


def faults_of_course(terrain: Terrain) -> list[Fault]:
    return list(_misplaced_dots(terrain)) or list(_shut_in_dots(terrain))


def _crossing(polygon: Line) -> Point | None:
    shape = shapely.Polygon(polygon)
    if shape.is_valid:
        return None
    x, y = re.findall(r"\[(\S+) (\S+)\]", shapely.is_valid_reason(shape) or "")[0]
    return float(x), float(y)


def _misplaced_dots(terrain: Terrain) -> Iterator[Fault]:
    sky = terrain.sky
    if sky.starts[0] == sky.starts[1]:
        yield Fault("starts", "the two dots are in the same place", "Move the dots apart", sky.starts[0])
    for index, dot in enumerate(sky.starts):
        if not terrain.holds(dot):
            where = "outside the sky"
        elif terrain.solid.intersects(shapely.Point(dot)):
            where = "on a line"
        elif math.dist(dot, sky.star.at) <= sky.star.radius:
            where = "on the star"
        else:
            continue
        yield Fault(f"starts[{index}]", f"the dot is {where}", f"{DOT_NAMES[index]} is {where}", dot)


def _shut_in_dots(terrain: Terrain) -> Iterator[Fault]:
    sky = terrain.sky
    shut_in = [index for index, reaches in enumerate(terrain.reaches_star(sky.starts)) if not reaches]
    if shut_in:
        first = shut_in[0]
        cause = f"cannot be reached from starts[{first}] (gaps under {NARROWEST_GAP:g} mm are closed)"
        if len(shut_in) == 1:
            yield Fault("star", cause, f"{DOT_NAMES[first]} has no way to the star", sky.starts[first])
        else:
            yield Fault("star", cause, "The star is out of reach: open a way to it", sky.star.at)


def _tangled(lines: Sequence[Line]) -> bool:
    """Whether so many pieces lie across each other that finding the open space would take many seconds."""
    pieces = np.asarray(shapely.linestrings(segments_of(lines)))
    tree = shapely.STRtree(pieces)
    overlaps = accumulate(tree.query(pieces[at : at + 100]).shape[1] for at in range(0, len(pieces), 100))
    return any(count > _MOST_OVERLAPS for count in overlaps)
