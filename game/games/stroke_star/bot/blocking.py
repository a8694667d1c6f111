"""Choosing whether to draw an obstacle, and which."""

from collections.abc import Sequence
from random import Random

import numpy as np

from game.core.plane import Line
from game.core.records.record import Level
from game.core.tasks import Task
from game.flicking.aim.fan import Sight, best_of, fan_from
from game.flicking.aim.stakes import FINISH, rounds_left, threat, worth_of
from game.flicking.aim.way_map import WayMap
from game.flicking.pencils import HeldPencil
from game.games.stroke_star import entries
from game.games.stroke_star.bot import sites
from game.games.stroke_star.rules import Race

_GLANCE = Sight(60, 4.0)
_WORTHWHILE = 2.0
_SHARE_OF_A_PACK = 0.6


def choose_obstacle(
    race: Race, way_map: WayMap, hands: Sequence[HeldPencil], level: Level, luck: Random
) -> Task[str]:
    if level == "easy":
        line = yield from _somewhere_in_the_way(race, way_map, luck)
    elif level == "hard" and rounds_left(race.position, way_map) > FINISH:
        line = None
    else:
        line = (
            (yield from best_hurdle(race, way_map, hands))
            if luck.random() <= _urgency(race, way_map)
            else None
        )
    return entries.write("obstacle", line) if line else "pass"


def _somewhere_in_the_way(race: Race, way_map: WayMap, luck: Random) -> Task[Line | None]:
    if luck.random() > 0.3:
        return None
    lines = sites.hurdles(way_map.route(race.dots[threat(race.position, way_map)]))
    luck.shuffle(lines)
    return next(iter((yield from sites.safe(race, lines, 1))), None)


def best_hurdle(race: Race, way_map: WayMap, hands: Sequence[HeldPencil]) -> Task[Line | None]:
    """Return an obstacle that hinders the leading rival more than the side that draws it, or None."""
    seat = race.step.seat
    rival = threat(race.position_of(seat), way_map)
    theirs = yield from fan_from(way_map, race.dots[rival], hands[rival], _GLANCE)
    best = best_of(theirs.expected(theirs.progress))
    # A stroke that wins may go by way of a band, a wind or a wormhole, and not by the map's way.
    ways = [*(theirs.legs(best) if theirs.wins[best] else ()), way_map.route(race.dots[rival])]
    if not (lines := [line for way in ways for line in sites.hurdles(way)]):
        return None
    gains = np.zeros(len(lines))
    for other in (rival, *(own for own in race.side(seat) if own not in race.out)):
        fan = (
            theirs
            if other == rival
            else (yield from fan_from(way_map, race.dots[other], hands[other], _GLANCE))
        )
        losses = sites.losses(fan, worth_of(fan, race.position_of(other), way_map), lines)
        gains += losses if other == rival else -losses
    worthwhile = [line for line, gain in zip(lines, gains, strict=True) if gain > _WORTHWHILE]
    return next(iter((yield from sites.safe(race, worthwhile, 1))), None)


def _urgency(race: Race, way_map: WayMap) -> float:
    """Return the chance of drawing an obstacle now. In a duel it is obstacles left per round left."""
    seat, rounds = race.step.seat, rounds_left(race.position, way_map)
    if (rivals := len(race.rivals(seat))) == 1:
        return race.obstacles_left(seat) / max(rounds, 1)
    # To hinder one of a pack early only helps the others. If all did it at the finish, it would be a maze.
    return 0 if rounds > FINISH else _SHARE_OF_A_PACK / rivals
