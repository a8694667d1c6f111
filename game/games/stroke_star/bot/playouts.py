"""Many imagined games at once, a few strokes deep, to judge who is likely to win.

They are rough: strokes are straight, no more obstacles are drawn, and both players take what looks best now.
"""

import math
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.random import default_rng

from game.core.thinking import Thinking
from game.games.stroke_star.bot import rays
from game.games.stroke_star.bot.fan import WIN
from game.games.stroke_star.bot.runner import Runner
from game.games.stroke_star.bot.way_map import UNREACHED, Ints, WayMap
from game.games.stroke_star.pencils import LENGTH_WOBBLE, SKIP_BETWEEN, HeldPencil
from game.games.stroke_star.rules import Race
from game.sky import tip
from game.sky.terrain import Floats

_DEPTH = 4  # Strokes, both players' together. Even, so that each has as many.
_BATCH = 64  # Games in one slice of work.
_NEAREST_SOLIDS = 32
_ASIDE = np.radians([9, 18, 28, 39, 51, 65, 81, 100, 125, 160])
_TURNS = np.concatenate(
    [[0], _ASIDE, -_ASIDE]
)  # What an imagined player tries, to either side of the way on,
_PRESSURES = np.array([3, 6, 9])  # with these of the fan's pressures.
_CUT_WORTH = 0.7  # Less than progress, since the victim may cut back.
_SKIP_LOSS = 1 - sum(SKIP_BETWEEN) / 2


class Aims(NamedTuple):
    angles: Floats
    pressures: Ints


class Playouts:
    def __init__(self, race: Race, way_map: WayMap, hands: Sequence[HeldPencil]) -> None:
        self.race, self.way_map = race, way_map
        self.runners = [Runner.of(path, hand, way_map) for path, hand in zip(race.paths, hands, strict=True)]

    def chances(self, luck: Floats, openings: Aims | None = None) -> Thinking[Floats]:
        """In each game of `luck`, the chance that the player now to move wins."""
        chances = []
        for at in range(0, len(luck), _BATCH):
            batch = slice(at, at + _BATCH)
            aims = openings and Aims(openings.angles[batch], openings.pressures[batch])
            chances.append((yield from self._play(luck[batch], aims)))
        return np.concatenate(chances)

    def _play(self, luck: Floats, openings: Aims | None) -> Thinking[Floats]:
        first, _ = self.race.stroke_after(0)
        runners = [runner.copies(len(luck)) for runner in self.runners]
        results = np.full(len(luck), math.nan)
        for depth in range(_DEPTH):
            seat, cuts = self.race.stroke_after(depth)
            mover, other = runners[seat], runners[1 - seat]
            victim = other if cuts and other.path.size else None
            yield
            solids = rays.nearest(self.way_map.solids, mover.dots, mover.reaches[-1], _NEAREST_SOLIDS)
            yield
            aims = openings if openings and not depth else _greedy_aims(mover, victim, solids)
            yield
            won = _flick(mover, victim, solids, aims, luck[:, depth])
            results[won & np.isnan(results)] = seat == self.race.seat
        unfinished = _chance(runners[first].strokes_left(), runners[1 - first].strokes_left())
        return np.where(np.isnan(results), unfinished if first == self.race.seat else 1 - unfinished, results)


def draw_luck(games: int, whim: Random) -> Floats:
    """(games, strokes, 3) shares, each spread evenly over the games, so that few games say much."""
    shares = np.broadcast_to(((np.arange(games) + 0.5) / games)[:, None, None], (games, _DEPTH, 3))
    return default_rng(whim.getrandbits(32)).permuted(shares, axis=0)


def _chance(own: Floats, other: Floats) -> Floats:
    """From the strokes that each still needs, for the one who flicks first. A long race blurs a lead."""
    return 0.5 + np.tanh((other - own + 0.5) / (0.24 + 0.4 * np.minimum(own, other))) / 2


def _greedy_aims(mover: Runner, victim: Runner | None, solids: Floats) -> Aims:
    way_map, origins = mover.way_map, mover.dots[:, None]
    angles = way_map.downhill(mover.dots)[:, None] + _TURNS
    directions = tip.units(angles)
    room = 1 / rays.nearness(mover.dots, directions, solids).max(axis=1, initial=1 / UNREACHED)
    # Shaped (pressures, games, turns), and ending far enough from any line for `glance` to see.
    lengths = np.minimum(mover.reaches[_PRESSURES, None, None], room - 2)
    worth = np.maximum(mover.ways[:, None] - way_map.glance(origins + directions * lengths[..., None]), -10)
    if victim:
        met, losses = victim.exposure(mover.dots, directions, lengths[-1])
        worth += (met < lengths) * losses * _CUT_WORTH
    worth += (lengths >= rays.to_star(origins, directions, way_map.star)) * WIN
    worth *= 1 - mover.skips[_PRESSURES, None, None] * _SKIP_LOSS
    turns, pressures = np.divmod(worth.transpose(1, 2, 0).reshape(len(angles), -1).argmax(1), len(_PRESSURES))
    return Aims(angles[np.arange(len(angles)), turns], _PRESSURES[pressures])


def _flick(mover: Runner, victim: Runner | None, solids: Floats, aims: Aims, luck: Floats) -> rays.Flags:
    """Make one stroke in each game, and say in which it touched the star."""
    origins, (sideways, lengthways, skip) = mover.dots, luck.T
    directions = tip.units(aims.angles + mover.spreads[aims.pressures] * _triangular(sideways))
    lengths = mover.reaches[aims.pressures] * (1 + LENGTH_WOBBLE * _triangular(lengthways))
    lengths *= np.where(skip < mover.skips[aims.pressures], np.interp(lengthways, (0, 1), SKIP_BETWEEN), 1)
    lengths = np.minimum(lengths, rays.room(origins, directions, solids))
    if victim:
        victim.suffer(origins, directions, lengths)
    mover.advance(origins + directions * lengths[:, None])
    won: rays.Flags = lengths >= rays.to_star(origins, directions, mover.way_map.star)
    return won


def _triangular(shares: Floats) -> Floats:
    return np.where(shares < 0.5, np.sqrt(2 * shares) - 1, 1 - np.sqrt(2 - 2 * shares))
