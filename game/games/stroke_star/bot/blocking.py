"""Choosing whether to draw an obstacle, and which."""

from collections.abc import Sequence
from random import Random

from game.core.plane import Line
from game.core.record import Level
from game.core.thinking import Thinking
from game.games.stroke_star import entries
from game.games.stroke_star.bot import sites
from game.games.stroke_star.bot.fan import fan_from, way_from
from game.games.stroke_star.bot.playouts import Playouts, draw_luck
from game.games.stroke_star.bot.way_map import UNREACHED, WayMap
from game.games.stroke_star.pencils import HeldPencil
from game.games.stroke_star.rules import Race

_STRIDE = 40.0  # What an ordinary stroke gains.
_FINISH = 4  # Rounds from the star. A small lead gained earlier is mostly cut away again.
_LINES = 4  # How many hard weighs against passing.
_GAMES = 64  # Played out for each line.
_PRICE = 0.25  # The rise in its chances for which hard parts with an obstacle when there is no hurry,
_LAST_CALL = 1.5  # and the urgency at which nearly any rise will do.


def choose_obstacle(
    race: Race, way_map: WayMap, hands: Sequence[HeldPencil], level: Level, whim: Random
) -> Thinking[str]:
    if len(race.paths) > 2:
        line = yield from _somewhere_in_the_way(race, way_map, whim)
    elif level == "hard":
        line = yield from _likeliest_to_win(race, way_map, hands, whim)
    elif level == "medium":
        line = yield from _under_their_nose(race, way_map, hands, whim)
    else:
        line = yield from _somewhere_in_the_way(race, way_map, whim)
    return entries.write("obstacle", line) if line else "pass"


def _somewhere_in_the_way(race: Race, way_map: WayMap, whim: Random) -> Thinking[Line | None]:
    if whim.random() > 0.3:
        return None
    lines = sites.hurdles(way_map.route(race.dots[1 - race.step.seat]))
    whim.shuffle(lines)
    return next(iter((yield from sites.safe(race, lines, 1))), None)


def _under_their_nose(
    race: Race, way_map: WayMap, hands: Sequence[HeldPencil], whim: Random
) -> Thinking[Line | None]:
    if whim.random() > _urgency(race, way_map):
        return None
    for line in (yield from sites.safe(race, sites.hurdles(way_map.route(race.dots[1 - race.step.seat])), 1)):
        fenced = yield from way_map.with_fence(line)
        gain = (yield from _lead(race, fenced, hands)) - (yield from _lead(race, way_map, hands))
        if 0 < gain < UNREACHED / 2:
            return line
    return None


def _likeliest_to_win(
    race: Race, way_map: WayMap, hands: Sequence[HeldPencil], whim: Random
) -> Thinking[Line | None]:
    seat = race.step.seat
    gates = yield from sites.gates(way_map.route(race.dots[1 - seat]), way_map.solids)
    lines = yield from sites.safe(race, gates[:4], 1)
    if _rounds_left(race, way_map) < _FINISH:
        fan = yield from fan_from(way_map, race.dots[1 - seat], hands[1 - seat], 72)
        screens = yield from sites.screens(fan, fan.worth(race.paths[seat], race.cutting))
        lines += yield from sites.safe(race, screens, _LINES - len(lines))
    if not lines:
        return None
    luck = draw_luck(_GAMES, whim)

    def chance(on: WayMap) -> Thinking[float]:
        yield
        return float((yield from Playouts(race, on, hands).chances(luck)).mean())

    best = None
    to_beat = (yield from chance(way_map)) + _PRICE * max(1 - _urgency(race, way_map) / _LAST_CALL, 0.02)
    for line in lines:
        if to_beat < 1 and (found := (yield from chance((yield from way_map.with_fence(line))))) > to_beat:
            best, to_beat = line, found
    return best


def _rounds_left(race: Race, way_map: WayMap) -> float:
    return min(way_from(way_map, dot) for dot in race.dots) / _STRIDE


def _urgency(race: Race, way_map: WayMap) -> float:
    """Obstacles in hand for each round left to draw them in."""
    return race.obstacles_left(race.step.seat) / max(_rounds_left(race, way_map), 1)


def _lead(race: Race, way_map: WayMap, hands: Sequence[HeldPencil]) -> Thinking[float]:
    """How far the drawer would be ahead once both have made their best stroke."""
    left = []
    for seat, (dot, hand) in enumerate(zip(race.dots, hands, strict=True)):
        fan = yield from fan_from(way_map, dot, hand, 60)
        left.append(fan.way - fan.expected(fan.worth(race.paths[1 - seat], race.cutting)).max())
    return float(left[1 - race.step.seat] - left[race.step.seat])
