"""Tonight's sky, which is generated from the date."""

import math
from datetime import date
from functools import lru_cache
from random import Random

import shapely
from msgspec.structs import replace

from game.core.plane import Point, rounded
from game.sky.generate import seeds
from game.sky.generate.surprise import surprise
from game.sky.geometry.terrain import Terrain
from game.sky.model import A4, Paint, Sky
from game.sky.outlines import ring_of
from game.sky.ways import Ways

_NIGHTS = ("#46509A", "#5B4696", "#2F6585", "#7A4A7E")
_SPECKS = 3


@lru_cache(maxsize=1)
def sky_of(day: date) -> Sky:
    """Return the day's generated sky, on a starry background and always with stardust."""
    sky, luck = surprise(day.toordinal()), Random(day.toordinal())
    night = Paint(
        ring_of(shapely.box(7, 7, A4[0] - 7, A4[1] - 7).buffer(3)), luck.choice(_NIGHTS), behind=True
    )
    places = [(luck.uniform(10, A4[0] - 10), luck.uniform(10, A4[1] - 10)) for _ in range(70)]
    stars = [Paint(seeds.sparkle(at, luck.uniform(1.5, 3.5)), "#E4E8FF", behind=True) for at in places]
    return replace(sky, paints=(night, *stars), stardust=sky.stardust or _beside_the_way(sky, luck))


def _beside_the_way(sky: Sky, luck: Random) -> tuple[Point, ...]:
    terrain, way = Terrain(sky), shapely.MultiLineString(Ways(sky).route(sky.starts[0]))
    specks, in_the_way = list[Point](), terrain.solid | terrain.ink
    for _ in range(400):
        at = rounded((luck.uniform(0, A4[0]), luck.uniform(0, A4[1])))
        clear = terrain.holds(at) and not in_the_way.dwithin(shapely.Point(at), 7)
        apart = all(math.dist(at, other) > 30 for other in (*specks, *sky.starts, *sky.holes, sky.star.at))
        if len(specks) < _SPECKS and clear and apart and 8 < way.distance(shapely.Point(at)) < 24:
            specks.append(at)
    return tuple(specks)
