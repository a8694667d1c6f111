"""Choosing where to flick."""

from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.random import default_rng

from game.core.record import Level
from game.core.thinking import Thinking
from game.games.stroke_star.bot.fan import PRESSURES, Fan, fan_from
from game.games.stroke_star.bot.playouts import Aims, Playouts, draw_luck
from game.games.stroke_star.bot.way_map import Ints, WayMap
from game.games.stroke_star.pencils import Aim, HeldPencil
from game.games.stroke_star.rules import Race
from game.sky.terrain import Floats

_GENTLE = 0.6
_HEATS = ((16, 16), (4, 48))  # How many aims are left, and how many games each plays.
_MILLIMETRE = 0.001  # What plain worth adds to a chance of winning, so that a sure winner does not dawdle.


def choose_aim(
    race: Race, way_map: WayMap, hands: Sequence[HeldPencil], level: Level, whim: Random
) -> Thinking[Aim]:
    seat = race.step.seat
    fan = yield from fan_from(way_map, race.dots[seat], hands[seat], 180 if level == "hard" else 90)
    if fan.wedged:
        return Aim(fan.way_out(whim), float(PRESSURES[0]))
    if level == "easy":
        # Flicks gently, sees neither risk nor cuts, and is content with roughly the right way.
        worth = np.minimum(fan.progress, 30 + 30 * fan.wins)
        return fan.aim(*_roughly_best(np.where(PRESSURES < _GENTLE, worth, -np.inf), 5, whim))
    setbacks = sum(fan.setbacks(race.paths[rival]) for rival in race.rivals(seat)) * race.cutting
    if level == "medium" or len(race.paths) != 2:
        # Takes a cut that is on the way, and never thinks of being cut in return.
        return fan.aim(*_roughly_best(fan.expected(fan.progress + setbacks / 2), 3, whim))
    yield
    playouts = Playouts(race, way_map, hands)
    yield
    return (yield from _likeliest_to_win(fan, fan.expected(fan.progress + setbacks), playouts, whim))


def _best(worth: Floats) -> tuple[int, int]:
    return divmod(int(worth.argmax()), len(PRESSURES))


def _roughly_best(worth: Floats, blur: float, whim: Random) -> tuple[int, int]:
    judged = worth + default_rng(whim.getrandbits(32)).normal(0, blur, worth.shape)
    return _best(judged)


def _likeliest_to_win(fan: Fan, worth: Floats, playouts: Playouts, whim: Random) -> Thinking[Aim]:
    """Promising aims play heats, all with the same luck, and the better ones go on to longer heats."""
    aims = _spread_out(worth, _HEATS[0][0])
    totals = np.zeros(len(aims))
    for field, games in _HEATS:
        best = np.argsort(-totals, kind="stable")[:field]
        aims, totals = aims[best], totals[best]
        directions, pressures = aims.repeat(games, axis=0).T
        luck = np.tile(draw_luck(games, whim), (field, 1, 1))
        chances = yield from playouts.chances(luck, Aims(fan.angles[directions], pressures))
        totals += (chances + _MILLIMETRE * worth[directions, pressures]).reshape(field, games).sum(axis=1)
    return fan.aim(*aims[totals.argmax()])


def _spread_out(worth: Floats, count: int) -> Ints:
    """The best (direction, pressure) pairs, no two of them nearly the same."""
    left, picks = worth.copy(), []
    for _ in range(count):
        direction, pressure = _best(left)
        picks.append((direction, pressure))
        beside = np.arange(direction - 3, direction + 4) % len(left)
        left[beside, max(pressure - 1, 0) : pressure + 2] = -np.inf
    return np.array(picks)
