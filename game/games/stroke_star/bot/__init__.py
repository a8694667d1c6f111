"""The computer player. It chooses an aim as a person does; the flick's luck is not its to choose."""

import math
from collections.abc import Sequence
from random import Random

from game.core.record import Player
from game.core.thinking import Thinking
from game.games.stroke_star.bot.aiming import choose_aim
from game.games.stroke_star.bot.blocking import choose_obstacle
from game.games.stroke_star.bot.fan import fan_from, way_from
from game.games.stroke_star.bot.way_map import FINE, UNREACHED, WARY, way_map_of
from game.games.stroke_star.paths import Path
from game.games.stroke_star.pencils import Aim, HeldPencil
from game.games.stroke_star.rules import Race

_PATIENCE = 8
_NOWHERE = 8.0


def decide(race: Race, players: Sequence[Player], whim: Random) -> Thinking[Aim | str]:
    """An aim to flick with, or the entry for an obstacle step."""
    seat, hands = race.step.seat, [HeldPencil.of(player) for player in players]
    level, dot = players[seat].bot or "medium", race.dots[seat]
    way_map = yield from way_map_of(race.sky, race.fences)
    if (
        way_from(way_map, dot) >= UNREACHED
        and (yield from fan_from(way_map, dot, hands[seat], 90)).off_the_map
    ):
        # The only way on is through a passage that slips between the map's nodes.
        way_map = yield from way_map_of(race.sky, race.fences, FINE)
    elif _stalled(race.paths[seat]):
        # The map leads into a slit that no pencil gets through.
        wary = yield from way_map_of(race.sky, race.fences, WARY)
        way_map = wary if way_from(wary, dot) < UNREACHED else way_map
    if race.step.action == "stroke":
        return (yield from choose_aim(race, way_map, hands, level, whim))
    return (yield from choose_obstacle(race, way_map, hands, level, whim))


def _stalled(path: Path) -> bool:
    """Whether this path has ever gone nowhere for many strokes on end."""
    ends = [stroke[-1] for stroke in path.strokes[-200:]]
    return any(
        all(math.dist(ends[first], end) < _NOWHERE for end in ends[first : first + _PATIENCE])
        for first in range(len(ends) - _PATIENCE + 1)
    )
