"""The computer player. It chooses an aim as a person does; the flick's luck is not its to choose."""

import math
from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np

from game.core.records.record import Level, Player
from game.core.tasks import Task
from game.flicking.aim.fan import Sight, fan_from
from game.flicking.aim.lattice import FINE, WARY
from game.flicking.aim.way_map import UNREACHED, WayMap, way_map_of
from game.flicking.paths import Path
from game.flicking.pencils import TIMING, Aim, HeldPencil
from game.games.stroke_star.bot.aiming import choose_aim
from game.games.stroke_star.bot.blocking import choose_obstacle
from game.games.stroke_star.rules import Race

_PATIENCE = 8
_NOWHERE = 8.0


def decide(race: Race, players: Sequence[Player], whim: Random) -> Task[Aim | str]:
    """An aim to flick with, or the entry for an obstacle step. People are taken to flick as medium does."""
    hands = [replace(HeldPencil.of(player), timing=TIMING[player.bot or "medium"]) for player in players]
    return decide_as(players[race.step.seat].bot or "medium", race, hands, whim)


def decide_as(level: Level, race: Race, hands: Sequence[HeldPencil], whim: Random) -> Task[Aim | str]:
    way_map = yield from _way_map_for(race, hands[race.step.seat])
    if race.step.action == "stroke":
        return (yield from choose_aim(race, way_map, hands, level, whim))
    return (yield from choose_obstacle(race, way_map, hands, level, whim))


def _way_map_for(race: Race, hand: HeldPencil) -> Task[WayMap]:
    path = race.paths[race.step.seat]
    way_map = yield from way_map_of(race.sky, race.obstacle_lines)
    if (
        not _shows(way_map, path)
        and (yield from fan_from(way_map, path.dot, hand, Sight(90, 3.0))).off_the_map
    ):
        # The only way on is through a passage that slips between the map's nodes.
        return (yield from way_map_of(race.sky, race.obstacle_lines, FINE))
    if _stalled(path):
        # The map leads into a slit that no pencil gets through.
        wary = yield from way_map_of(race.sky, race.obstacle_lines, WARY)
        return wary if _shows(wary, path) else way_map
    return way_map


def _shows(way_map: WayMap, path: Path) -> bool:
    return bool(way_map.distance(np.array(path.dot)) < UNREACHED)


def _stalled(path: Path) -> bool:
    """Whether this path has ever gone nowhere for many strokes on end."""
    ends = [stroke[-1] for stroke in path.strokes[-200:]]
    return any(
        all(math.dist(ends[first], end) < _NOWHERE for end in ends[first : first + _PATIENCE])
        for first in range(len(ends) - _PATIENCE + 1)
    )
