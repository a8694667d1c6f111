"""The room that an aim has when the dot touches a line, and how an aim into that line is turned along it."""

import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.core.plane import Point, clamp
from game.sky.geometry.terrain import Floats
from game.sky.sliding import tip
from game.sky.sliding.ground import Ground
from game.sky.sliding.rays import cast

# These lengths are in millimetres.
_TOUCHING = 2.0  # A dot this near a line seems to lie on it.
_STUCK = 2.5  # A direction is shut if a line stops the tip sooner than this.
_GOOD_RUN = 24.0  # A turned aim looks for this much room, so that it follows a line that curves towards it.
_STRIDE = 4.0  # As long as a hard flick's first step, which a wind can bend back into the line.

_DIRECTIONS = 180
_STEP = math.tau / _DIRECTIONS
_ANGLES: Floats = np.linspace(0, math.tau, _DIRECTIONS, endpoint=False)
_MARGIN = _STEP / 2  # A cone keeps this far from a line, or the log's rounding could carry the tip into it.
_LEAN = math.radians(6)  # How far a turned aim leans off the line, so that its cone still has two sides.


class Lane(NamedTuple):
    """The direction in which a cone really points, and the share of each side that a line leaves room for."""

    angle: float
    left: float = 1.0
    right: float = 1.0
    turned: bool = False

    def narrowed(self, aside: float) -> float:
        """Return what becomes of an angle from the cone's middle. Positive angles are to the right."""
        return aside * (self.left if aside < 0 else self.right)


def lane_of(ground: Ground, dot: Point, angle: float, spread: float, reach: float) -> Lane:
    """Return the lane for an aim. It is the aim itself unless the dot touches a line.

    An aim into the line is turned along it. Any other aim is kept, and only the side of its cone that would
    meet the line is narrowed.
    """
    runs = runs_from(ground, dot)
    if runs is None or (runs < _STUCK).all():
        return Lane(angle)
    shut = _ANGLES[runs < _STUCK]
    if turned := min(_room_beside(angle, shut)) < _STEP:
        angle = _along_the_line(angle, np.minimum(runs, reach))
        left, right = _room_beside(angle, shut)
        lean = min(min(spread, _LEAN) + _STEP + _MARGIN, (left + right) / 2)
        angle += clamp(0, lean - left, right - lean)
    left, right = (clamp((room - _STEP - _MARGIN) / spread) for room in _room_beside(angle, shut))
    return Lane(angle, left, right, turned)


@lru_cache(maxsize=16)
def runs_from(ground: Ground, dot: Point) -> Floats | None:
    """Return the reach with which the tip meets a line in each direction, or None if the dot touches none."""
    if not len(tip.within(ground.stops, dot, _TOUCHING)):
        return None
    return np.minimum(cast(ground, dot, _ANGLES, _GOOD_RUN, _STRIDE).stops, _GOOD_RUN)


def _room_beside(angle: float, shut: Floats) -> tuple[float, float]:
    """Return the angles to the nearest shut direction on the left and on the right."""
    left, right = (float((way * (shut - angle) % math.tau).min(initial=math.tau)) for way in (-1, 1))
    return left, right


def _along_the_line(angle: float, runs: Floats) -> float:
    """Return the open direction that best combines a long run with a small turn from the aim."""
    likeness = 1.05 + np.cos(_ANGLES - angle)  # It is never 0, as the only way out may lie straight back.
    return float(_ANGLES[(np.where(runs < _STUCK, 0, runs) * likeness).argmax()])
