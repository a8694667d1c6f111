"""Who is ahead in a race."""

import math

from game.core.plane import Point
from game.games.stroke_star.rules import Race
from game.sky.ways import ways_left


def ranks(race: Race) -> list[tuple[int, ...]]:
    """Return each seat's rank, higher being better: winners, racers by way left, then the last to drop out.

    Partners share the better of their two ranks.
    """
    if race.outcome and len(race.paths) <= 2:
        return [(score,) for score in race.scores]
    ways = ways_left(race.sky, race.obstacle_lines, [race.dots[seat] for seat in race.racing])
    own = {seat: (1, -round(way)) for seat, way in zip(race.racing, ways, strict=True)}
    own |= {seat: (0, order) for order, seat in enumerate(race.out)}
    return [(race.scores[seat], *max(own[each] for each in race.side(seat))) for seat in race.seats]


def threat(race: Race) -> Point:
    """Return the rival dot nearest the star in a straight line: a quick guess at whom to block."""
    dots = [race.dots[seat] for seat in race.rivals(race.step.seat)] or race.dots
    return min(dots, key=lambda dot: math.dist(dot, race.sky.star.at))


def places(race: Race) -> list[int]:
    """Return each seat's place, counted from 1. Seats that are level share a place."""
    by_seat = ranks(race)
    sides = {race.side(seat): rank for seat, rank in enumerate(by_seat)}
    return [1 + sum(other > rank for other in sides.values()) for rank in by_seat]
