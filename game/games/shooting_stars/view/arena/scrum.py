"""Moving faces off the lines and apart, so that each can be seen and hides nothing that stops a pencil."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

import numpy as np
import shapely
from pygame import FRect

from game.core.plane import Point, ahead, bearing, clamp
from game.sky.sliding import tip
from game.sky.sliding.contacts import first_line, flat
from game.sky.sliding.ground import Ground
from game.sky_view.things.drawing import GOLDEN_ANGLE

_MOST_ROUNDS = 24
_CLOSE_ENOUGH = 0.5  # An overlap of less than this is left alone.
_WAYS = flat(tip.units(np.radians(np.arange(0, 360, 20))))
# The places that a face may take round its dot, in face radii. The first is the dot itself.
_SHIFTS = np.concatenate([[0], *(_WAYS * share for share in (0.35, 0.7, 1))])
_SHIFT_COST = 0.25  # The room that a face must gain for each millimetre that it moves from its dot.


@lru_cache(maxsize=32)
def off_the_lines(ground: Ground, dot: Point, radius: float) -> Point:
    """Return a place near a dot, on its side of every line, where a face covers as little of them as it can.

    The radius and the places are in the sky's millimetres.
    """
    if not len(tip.within(ground.solids, dot, radius)):
        return dot
    near, places = tip.within(ground.solids, dot, 2 * radius), complex(*dot) + _SHIFTS * radius
    stopped, _ = first_line(np.column_stack([np.full_like(places, places[0]), places]), flat(near))
    room = shapely.distance(shapely.points(places.real, places.imag), shapely.multilinestrings(near))
    worth = np.minimum(room, radius) - _SHIFT_COST * abs(_SHIFTS) * radius
    best = places[np.where(stopped > 1, worth, -math.inf).argmax()]
    return float(best.real), float(best.imag)


def spread(dots: Sequence[Point], gap: float, room: FRect, star: Point, finish: float) -> list[Point]:
    """Return a place near each dot, in `room` and `gap` from the others.

    `finish` is the radius of the ring round the star. Faces keep off it, so that none seems to be home.
    """
    # Each starts a hair from its dot, so that faces on the very same spot part in different directions.
    places = [ahead(dot, number * GOLDEN_ANGLE, 0.01) for number, dot in enumerate(dots)]
    for _ in range(_MOST_ROUNDS):
        before = places.copy()
        for one, other in combinations(range(len(places)), 2):
            if (overlap := gap - math.dist(places[one], places[other])) > _CLOSE_ENOUGH:
                away = bearing(places[one], places[other])
                places[one] = ahead(places[one], away, -overlap * 0.6)
                places[other] = ahead(places[other], away, overlap * 0.6)
        places = [_inside(room, _clear_of(star, finish + gap * 0.7, place)) for place in places]
        if places == before:
            break
    return places


def _clear_of(star: Point, distance: float, place: Point) -> Point:
    if math.dist(star, place) < distance - _CLOSE_ENOUGH:
        return ahead(star, bearing(star, place), distance)
    return place


def _inside(room: FRect, place: Point) -> Point:
    return clamp(place[0], room.left, room.right), clamp(place[1], room.top, room.bottom)
