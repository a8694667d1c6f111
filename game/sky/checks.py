"""Whether a sky can be played."""

import math
from collections.abc import Iterator

import shapely

from game.core.errors import IllegalError
from game.sky.model import Sky
from game.sky.terrain import NARROWEST_GAP, terrain_of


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
