"""A test flick: the real one, let go cleanly, on a sky that need not have passed the checks."""

import math
from functools import lru_cache
from random import Random
from typing import NamedTuple

import shapely

from game.core.plane import Line, Point
from game.core.tasks import finish
from game.editor.parts import shapes_of
from game.flicking.pencils import PENCILS, Aim, HeldPencil
from game.physics.flick import Flick, flick
from game.sky.geometry.terrain import segments_of
from game.sky.model import Sky
from game.sky.sliding.force_field import force_field_of
from game.sky.sliding.ground import Ground
from game.sky.things.kinds import DUST_RADIUS

HAND = HeldPencil(PENCILS["HB"])


class Tried(NamedTuple):
    """The result of a test flick."""

    flick: Flick
    wins: bool
    inked: bool
    gathered: Line


@lru_cache(maxsize=1)
def ground_of_lines(sky: Sky) -> Ground:
    """Return the ground for a test flick. It is built from the lines, as a faulty sky has no terrain."""
    discs = (kind.key for kind, _ in sky.things if kind.role in ("island", "kick"))
    solid = ("outline", "islands", "walls", *discs)
    lines = [
        shapely.get_coordinates(line).tolist() for part, line in shapes_of(sky).items() if part.kind in solid
    ]
    force_field = force_field_of(sky, sky.sheet)  # A test may start outside the outline.
    return Ground(
        sky.star,
        segments_of(lines),
        segments_of(sky.lines_having("rebound")),
        sky.having("jump"),
        force_field,
        sky.having("kick"),
    )


def try_flick(sky: Sky, start: Point, aim: Aim) -> Tried:
    ground = ground_of_lines(sky)
    launch = HAND.launch(aim.released_at(0), HAND.lane(ground, start, aim), Random(0))
    made = finish(flick(start, launch, ground))
    wins = math.dist(made.end, sky.star.at) <= sky.star.radius
    inked = not wins and any(
        shapely.intersects_xy(shapely.Polygon(blot), *made.end) for blot in sky.lines_having("trap")
    )
    stroke = shapely.MultiLineString([(leg[0], *leg) for leg in made.legs])
    near = [dust for dust in sky.having("prize") if stroke.distance(shapely.Point(dust)) <= DUST_RADIUS]
    return Tried(made, wins, inked, () if inked else tuple(near))
