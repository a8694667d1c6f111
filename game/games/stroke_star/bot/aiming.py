"""Choosing where to flick."""

from collections.abc import Sequence
from random import Random

import numpy as np

from game.core.plane import Point
from game.core.record import Level
from game.core.rules import Thinking
from game.games.stroke_star.bot.chart import Chart
from game.games.stroke_star.bot.fan import Fan
from game.games.stroke_star.pencils import Aim, Hand
from game.games.stroke_star.rules import ROUND, Race
from game.sky.terrain import Floats

_CANDIDATES = 10
_SAMPLES = 5
_FOLLOW_UP = 0.5  # The opponent moves first, so one's own next stroke is half a promise.


def choose_aim(race: Race, chart: Chart, hands: Sequence[Hand], level: Level, whim: Random) -> Thinking[Aim]:
    seat = race.step.seat
    fan = Fan(chart, race.dots[seat], hands[seat], 180 if level == "hard" else 90)
    yield
    if level == "easy":
        # Sees neither risk nor cuts, and is content with roughly the right way.
        return fan.aim(*_roughly_best(np.minimum(fan.progress, 34 + 30 * fan.wins), 7, whim))
    setbacks = fan.setbacks(race.paths[1 - seat]) * race.cutting
    if level == "medium":
        # Takes a cut that is on the way, and never thinks of being cut in return.
        return fan.aim(*_roughly_best(fan.expected(fan.progress + setbacks / 2), 3, whim))
    yield
    return (yield from _look_ahead(race, fan, fan.progress + setbacks, hands))


def best_stroke(fan: Fan, race: Race, seat: int) -> float:
    """What the best aim from this fan is worth to `seat`."""
    worth = fan.progress + fan.setbacks(race.paths[1 - seat]) if race.cutting else fan.progress
    return float(fan.expected(worth).max())


def _roughly_best(worth: Floats, blur: float, whim: Random) -> tuple[int, int]:
    judged = worth + np.random.default_rng(whim.getrandbits(32)).normal(0, blur, worth.shape)
    return divmod(int(judged.argmax()), worth.shape[1])


def _look_ahead(race: Race, fan: Fan, worth: Floats, hands: Sequence[Hand]) -> Thinking[Aim]:
    """Try the most promising aims against the opponent's best reply, and see what they leave next."""
    seat, chart = race.step.seat, fan.chart
    replies: dict[Point, Fan] = {}
    # Player 1 flicks last in a round, so the reply to that may come after dawn.
    reply_cuts = race.round + (race.step == ROUND[2]) <= race.options.cutting_rounds

    def sequel(direction: int, pressure: int) -> float:
        if fan.wins[direction, pressure]:
            return 0.0
        x, y = fan.ends[direction, pressure]
        own, other = race.paths[seat], race.paths[1 - seat]
        if fan.lengths[direction, pressure] > 0:
            own = own.extended((fan.dot, (x, y)))
            other = other.cut_by(own.strokes[-1])[0] if race.cutting else other
        if other.dot not in replies:
            replies[other.dot] = Fan(chart, other.dot, hands[1 - seat], 60)
        reply, onward = replies[other.dot], Fan(chart, own.dot, hands[seat], 45)
        threat = reply.expected(reply.progress + reply.setbacks(own) * reply_cuts).max()
        promise = onward.expected(onward.progress + onward.setbacks(other) * reply_cuts).max()
        return float(_FOLLOW_UP * promise - threat)

    expected, verdicts = fan.expected(worth), {}
    for candidate in _spread_out(expected):
        odds = np.cumsum(fan.chances(*candidate).T)
        sequels = []
        for index in np.searchsorted(odds, (np.arange(_SAMPLES) + 0.5) / _SAMPLES * odds[-1]):
            pressure, direction = divmod(int(index), len(fan.angles))
            sequels.append(sequel(direction, pressure))
            yield
        verdicts[candidate] = expected[candidate] + sum(sequels) / _SAMPLES
    return fan.aim(*max(verdicts, key=verdicts.__getitem__))


def _spread_out(expected: Floats) -> list[tuple[int, int]]:
    """The best aims, no two of them nearly the same."""
    left, picks = expected.copy(), []
    for _ in range(_CANDIDATES):
        direction, pressure = divmod(int(left.argmax()), left.shape[1])
        picks.append((direction, pressure))
        left[
            np.arange(direction - 4, direction + 5) % len(left), max(pressure - 2, 0) : pressure + 3
        ] = -np.inf
    return picks
