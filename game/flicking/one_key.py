"""Flicking with one key: the aim swings until the key goes down, and the pressure grows until it comes up."""

import math

from game.core.plane import mix
from game.core.tasks import Task
from game.flicking.aim.fan import Sight, best_of, fan_from
from game.flicking.aim.map_choice import way_map_for
from game.flicking.pencils import HeldPencil
from game.flicking.position import Position

SWING = math.radians(32)  # How far the aim swings to either side of the way ahead.
SWING_SECONDS = 1.0  # The time from one edge of the swing to the other.
LIGHTEST = 0.3  # The pressure of a mere tap.
PRESS_SECONDS = 0.9  # The time from the lightest pressure to full.
_SIGHT = Sight(48, 4.0)


def swing_at(seconds: float) -> float:
    """Return the aim's angle from the way ahead. The swing starts at an edge, so haste gains nothing."""
    return mix(-SWING, SWING, _to_and_fro(seconds / SWING_SECONDS))


def pressure_at(seconds: float) -> float:
    """Return the pressure of a key that has been held this long. Past full pressure it eases off again."""
    return mix(LIGHTEST, 1, _to_and_fro(seconds / PRESS_SECONDS))


def way_ahead(position: Position, hand: HeldPencil) -> Task[float]:
    """Return the heading about which the aim swings: the one that gains most ground, with rivals ignored."""
    way_map = yield from way_map_for(position, hand)
    fan = yield from fan_from(way_map, position.dot, hand, _SIGHT)
    return fan.aim(best_of(fan.prospects(fan.progress))).angle


def _to_and_fro(sweeps: float) -> float:
    """Return a share that runs evenly from 0 to 1 in one sweep, and back in the next."""
    return 1 - abs(sweeps % 2 - 1)
