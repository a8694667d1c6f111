"""Choosing where to flick."""

from collections.abc import Sequence
from random import Random

import numpy as np
from numpy.random import default_rng

from game.core.records.record import Level
from game.core.tasks import Task
from game.flicking.aim.fan import Choice, Fan, Sight, best_of, fan_from
from game.flicking.aim.foresight import Foresight
from game.flicking.aim.scatter import PRESSURES
from game.flicking.aim.stakes import FINISH, rounds_left, worth_of
from game.flicking.aim.way_map import WayMap
from game.flicking.pencils import Aim, HeldPencil
from game.flicking.position import Position
from game.sky.geometry.terrain import Floats

SIGHTS: dict[Level, Sight] = {"easy": Sight(90, 3.0), "medium": Sight(90, 3.0), "hard": Sight(240, 2.0)}
_GENTLE = 0.6
_HEADWAY = 8.0  # Easy presses harder when no gentle stroke gains this much.
_SPITE = 0.5  # The weight that medium gives to a rival's loss, in a duel or at the finish.
_SPITE_IN_A_PACK = 0.1
_HARDER = 2  # Hard can afford more spite, since it sees the answer coming.


def choose_aim(
    position: Position, way_map: WayMap, hands: Sequence[HeldPencil], level: Level, luck: Random
) -> Task[Aim]:
    fan = yield from fan_from(way_map, position.dot, hands[position.seat], SIGHTS[level])
    if fan.wedged:
        return fan.way_out(luck)
    if level == "easy":
        return fan.aim(_gentle_choice(fan, luck))
    if level == "medium":
        # Medium takes a cut that is on the way, and never thinks of being cut in return.
        worth = worth_of(fan, position, way_map, _spite(position, way_map))
        return fan.aim(_roughly_best(fan.prospects(worth), 3, luck))
    prospects = fan.prospects(worth_of(fan, position, way_map, _spite(position, way_map) * _HARDER))
    return fan.aim((yield from Foresight(position, fan, hands).best(_blurred(prospects, 0.5, luck))))


def _spite(position: Position, way_map: WayMap) -> float:
    """Return the weight of a rival's loss. It is lower early in a pack, where a cut mostly helps others."""
    if len(position.rivals) < 2:
        return _SPITE
    return float(np.interp(rounds_left(position, way_map), (1, FINISH), (_SPITE, _SPITE_IN_A_PACK)))


def _gentle_choice(fan: Fan, luck: Random) -> Choice:
    """Choose easy's aim: a gentle stroke roughly the right way, ignoring risk and cuts."""
    worth = np.where(fan.counts | fan.wins, np.minimum(fan.progress, 30 + 30 * fan.wins), -1000)
    gentle = np.where(PRESSURES < _GENTLE, worth, -np.inf)
    return _roughly_best(gentle if gentle.max() > _HEADWAY else worth, 5, luck)


def _roughly_best(worth: Floats, blur: float, luck: Random) -> Choice:
    return best_of(_blurred(worth, blur, luck))


def _blurred(worth: Floats, blur: float, luck: Random) -> Floats:
    return worth + default_rng(luck.getrandbits(32)).normal(0, blur, worth.shape)
