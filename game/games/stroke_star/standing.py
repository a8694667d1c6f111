"""Who is ahead."""

import math

from game.core.plane import Point
from game.games.stroke_star.rules import Race
from game.sky.ways import ways_left


def ranks(race: Race) -> list[tuple[int, ...]]:
    """Higher is better: winners, then by the way left to the star, and last those who left the race first.

    Partners share the better of their two.
    """
    if race.outcome and len(race.paths) <= 2:
        return [(score,) for score in race.scores]
    ways = ways_left(race.sky, race.obstacle_lines, [race.dots[seat] for seat in race.racing])
    own = {seat: (1, -round(way)) for seat, way in zip(race.racing, ways, strict=True)}
    own |= {seat: (0, order) for order, seat in enumerate(race.out)}
    return [(race.scores[seat], *max(own[each] for each in race.side(seat))) for seat in race.seats]


def threat(race: Race) -> Point:
    """At a glance, the dot most worth an obstacle from the player to move."""
    dots = [race.dots[seat] for seat in race.rivals(race.step.seat)] or race.dots
    return min(dots, key=lambda dot: math.dist(dot, race.sky.star.at))


def places(race: Race) -> list[int]:
    """From 1, and the same for equals."""
    by_seat = ranks(race)
    sides = {race.side(seat): rank for seat, rank in enumerate(by_seat)}
    return [1 + sum(other > rank for other in sides.values()) for rank in by_seat]
