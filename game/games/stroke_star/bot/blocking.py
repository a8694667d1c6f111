"""Choosing where to draw an obstacle, or to keep it for later."""

import math
from collections.abc import Iterator, Sequence
from itertools import islice
from random import Random

from game.core.errors import IllegalError
from game.core.plane import Line, ahead, bearing, length, rounded, split
from game.core.record import Level
from game.core.rules import Thinking
from game.games.stroke_star import entries
from game.games.stroke_star.bot.aiming import best_stroke
from game.games.stroke_star.bot.chart import UNREACHED, Chart
from game.games.stroke_star.bot.fan import Fan, way_from
from game.games.stroke_star.pencils import Hand
from game.games.stroke_star.rules import KEEP_OUT, OBSTACLE_LENGTH, Race

_TRIED = {"easy": 1, "medium": 1, "hard": 9}
_HALF = OBSTACLE_LENGTH / 2 - 0.02  # Rounding the ends must not make it too long.
_STRIDE = 40.0  # What an ordinary stroke gains.


def choose_obstacle(
    race: Race, chart: Chart, hands: Sequence[Hand], level: Level, whim: Random
) -> Thinking[str]:
    seat = race.step.seat
    rounds_left = min(way_from(chart, dot) for dot in race.dots) / _STRIDE
    urgency = race.obstacles_left(seat) / max(rounds_left, 1)
    if level != "hard" and whim.random() > (0.3 if level == "easy" else urgency):
        return "pass"
    places = list(_places(chart.route(race.dots[1 - seat])))
    if level == "easy":
        whim.shuffle(places)
    best, best_gain = None, 0.0
    if level == "hard":
        best_gain = 16 * max(1 - urgency, 0) + 3  # While there is time, wait for a better chance.
    before = _lead(race, chart, hands)
    for line in islice((line for line in places if _safe(race, line)), _TRIED[level]):
        if level == "easy":
            return entries.write("obstacle", line)
        yield
        fenced = yield from chart.with_fence(line)
        gain = _lead(race, fenced, hands) - before
        if best_gain < gain < UNREACHED / 2:
            best, best_gain = line, gain
    return entries.write("obstacle", best) if best else "pass"


def _places(route: Line) -> Iterator[Line]:
    """Lines across the opponent's way, those right under their nose first."""
    way = length(route)
    for distance, aside in (
        *((KEEP_OUT + 1.5, aside) for aside in (0, -5, 5)),
        *((distance, 0) for distance in (18, 30, way - 9, 45)),
        *((distance, aside) for distance in (18, 30) for aside in (-6, 6)),
    ):
        if 0 < distance < way:
            at = split(route, distance)[0][-1]
            across = bearing(split(route, max(distance - 14, 0))[0][-1], at) + math.pi / 2
            yield rounded(ahead(at, across, aside - _HALF)), rounded(ahead(at, across, aside + _HALF))


def _safe(race: Race, line: Line) -> bool:
    try:
        return not race.seals(line)
    except IllegalError:
        return False


def _lead(race: Race, chart: Chart, hands: Sequence[Hand]) -> float:
    """How far the drawer would be ahead once both have made their best stroke."""
    fans = [Fan(chart, dot, hand, 60) for dot, hand in zip(race.dots, hands, strict=True)]
    left = [fan.way - best_stroke(fan, race, seat) for seat, fan in enumerate(fans)]
    return left[1 - race.step.seat] - left[race.step.seat]
