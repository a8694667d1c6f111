"""Whether a sky can be played."""

import math
from collections.abc import Iterator, Sequence
from itertools import accumulate

import numpy as np
import shapely

from game.core.errors import IllegalError
from game.core.plane import Line
from game.sky.model import Sky
from game.sky.terrain import NARROWEST_GAP, segments_of, terrain_of

_MOST_OVERLAPS = 500_000  # A smooth sky at the limit on points has 60,000.


def require_playable(sky: Sky, place: str = "") -> Sky:
    for key, cause in _faults(sky):
        raise IllegalError(f"{place}.{key}: {cause}".lstrip("."))
    return sky


def _faults(sky: Sky) -> Iterator[tuple[str, str]]:
    """Each check relies on the ones before it, so only the first fault can be trusted."""
    polygons = {"outline": sky.outline} | {f"islands[{i}]": island for i, island in enumerate(sky.islands)}
    for key, polygon in polygons.items():
        if not shapely.Polygon(polygon).is_valid:
            yield key, "crosses itself"
    for key, lines in (("outline", [sky.outline]), ("islands", sky.islands), ("walls", sky.walls)):
        if _tangled(lines):
            yield key, "too tangled to play on"
    if sky.starts[0] == sky.starts[1]:
        yield "starts", "the two dots are in the same place"
    terrain = terrain_of(sky)
    for index, dot in enumerate(sky.starts):
        if not terrain.holds(dot):
            yield f"starts[{index}]", "the dot is outside the sky"
        if terrain.solid.intersects(shapely.Point(dot)):
            yield f"starts[{index}]", "the dot is on a line"
        if math.dist(dot, sky.star.at) <= sky.star.radius:
            yield f"starts[{index}]", "the dot is on the star"
    for index, reaches in enumerate(terrain.reaches_star(sky.starts)):
        if not reaches:
            yield (
                "star",
                f"cannot be reached from starts[{index}] (gaps under {NARROWEST_GAP:g} mm are closed)",
            )


def _tangled(lines: Sequence[Line]) -> bool:
    """Whether so many pieces lie across each other that finding the open space would take many seconds."""
    pieces = np.asarray(shapely.linestrings(segments_of(lines)))
    tree = shapely.STRtree(pieces)
    overlaps = accumulate(tree.query(pieces[at : at + 100]).shape[1] for at in range(0, len(pieces), 100))
    return any(count > _MOST_OVERLAPS for count in overlaps)
