"""A flick as it is shown: made now from an aim and luck, or rebuilt from a logged stroke."""

import math
from itertools import groupby
from random import Random
from typing import NamedTuple

from game.core.plane import Line, bearing, clamp, length
from game.core.tasks import Task
from game.flicking.pencils import SHORTEST, Aim, HeldPencil
from game.flicking.position import Position
from game.physics.flick import FRICTION, STEP, Flick
from game.sky.sliding import tip
from game.sky.sliding.contacts import ways_out
from game.sky.sliding.ground import MOST_KICKS, Ground
from game.sky.sliding.tip import BERTH

_LEAST_MOVE = 0.5  # A person whose pencil gets less far than this has not had their flick.
# The longest flick is a 4B's on wax, with every kick that bumpers can give.
_MOST_STEPS = 400
_LONGEST_MARK = 700.0
_ON_A_RIM = 0.008  # Rounding in the log moves a point by less than this.


class Flicked(NamedTuple):
    """A flick, and the aim from which it was released."""

    flick: Flick
    aim: Aim


def make_flick(position: Position, hand: HeldPencil, aim: Aim, luck: Random) -> Task[Flicked]:
    """Let go of an aim, and slide the tip wherever luck and the paper take it."""
    aim = hand.released(aim, luck)
    return Flicked((yield from hand.flick(position, aim, luck)), aim)


def may_be_retried(flick: Flick, ground: Ground) -> bool:
    """Whether the flick was blocked at once. False for a wedged dot, or its turn would never end."""
    if not flick.blocked or flick.beyond or length(flick.stroke) >= _LEAST_MOVE:
        return False
    dot = flick.stroke[0]
    return any(math.dist(dot, end) > 2 * _LEAST_MOVE for end in ways_out(dot, SHORTEST, ground.solids))


def could_be_flicked(line: Line) -> bool:
    """Whether a line is short enough to show as a flick. Another program may log far longer legal ones."""
    return len(line) <= _MOST_STEPS and length(line) <= _LONGEST_MARK


def bounces_of(ground: Ground, legs: tuple[Line, ...]) -> Line:
    """Return the points at which a stroke bounced off a band."""
    if not len(ground.bands):
        return ()
    return tuple(at for leg in legs for at in leg[1:] if len(tip.within(ground.bands, at, BERTH + 0.02)))


def kicks_of(ground: Ground, legs: tuple[Line, ...]) -> Line:
    """Return the points at which bumpers kicked a stroke."""
    if not ground.bumpers:
        return ()
    (centres, radii), points = ground.rims, (at for leg in legs for at in leg[1:])
    # A step may end just short of a rim, so only the last of several points on one rim is the kick.
    runs = groupby(points, lambda at: (abs(abs(complex(*at) - centres) - radii) < _ON_A_RIM).tolist())
    return tuple(list(run)[-1] for on_rims, run in runs if any(on_rims))[:MOST_KICKS]


def as_flicked(ground: Ground, hand: HeldPencil, stroke: Line, beyond: Line, second: Line) -> Flicked:
    """Return a flick and an aim that would have made a logged stroke, for a replay.

    `stroke` begins at the dot, `beyond` follows its jump, and `second` is the mark made after a skip.
    """
    end = (beyond or stroke)[-1]
    if second and not could_be_flicked((end, *second)):
        second = ()
    blocked = not second and len(tip.within(ground.stops, end, BERTH + 0.05)) > 0
    hop = (end, second[0]) if second else ()
    legs = stroke, beyond
    flick = Flick(stroke, blocked, hop, second, beyond, bounces_of(ground, legs), kicks_of(ground, legs))
    # The first step is the fastest, and the tip's speed tells its reach whatever it went on to meet.
    speed = math.dist(*stroke[:2]) / STEP + FRICTION * STEP / 2 if len(stroke) > 1 else 0
    pressure = clamp((speed**2 / (2 * FRICTION) - SHORTEST) / (hand.pencil.reach - SHORTEST))
    return Flicked(flick, Aim(bearing(stroke[0], stroke[min(2, len(stroke) - 1)]), pressure))
