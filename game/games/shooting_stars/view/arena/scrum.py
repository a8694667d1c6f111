"""Spreading faces apart, so that each can be seen however close their dots are."""

import math
from collections.abc import Sequence
from itertools import combinations

from pygame import FRect

from game.core.plane import Point, ahead, bearing, clamp
from game.sky_view.things.drawing import GOLDEN_ANGLE

_MOST_ROUNDS = 24
_CLOSE_ENOUGH = 0.5  # An overlap of less than this is left alone.


def spread(dots: Sequence[Point], gap: float, room: FRect, star: Point) -> list[Point]:
    """Return a place near each dot. The places are in `room`, `gap` apart, and leave the star in view."""
    # Each starts a hair from its dot, so that faces on the very same spot part in different directions.
    places = [ahead(dot, number * GOLDEN_ANGLE, 0.01) for number, dot in enumerate(dots)]
    for _ in range(_MOST_ROUNDS):
        before = places.copy()
        for one, other in combinations(range(len(places)), 2):
            if (overlap := gap - math.dist(places[one], places[other])) > _CLOSE_ENOUGH:
                away = bearing(places[one], places[other])
                places[one] = ahead(places[one], away, -overlap * 0.6)
                places[other] = ahead(places[other], away, overlap * 0.6)
        places = [_inside(room, _clear_of(star, gap * 0.8, place)) for place in places]
        if places == before:
            break
    return places


def _clear_of(star: Point, distance: float, place: Point) -> Point:
    if math.dist(star, place) < distance - _CLOSE_ENOUGH:
        return ahead(star, bearing(star, place), distance)
    return place


def _inside(room: FRect, place: Point) -> Point:
    return clamp(place[0], room.left, room.right), clamp(place[1], room.top, room.bottom)
