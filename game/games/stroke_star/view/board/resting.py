"""How a pencil stands on its dot until it is pulled back: wherever it hides nothing."""

import math
from functools import lru_cache

import numpy as np

from game.core.plane import bearing
from game.games.stroke_star.rules import Race
from game.scenes.pencil import Pose
from game.sky.sliding import tip
from game.sky.sliding.contacts import beside, flat
from game.sky_view.sheet import Sheet

_LENGTH = 128.0
_HALF_WIDTH = 17.0  # Half the pencil's width, including its shadow.
_BARE_TIP = 30.0  # The length of tip that may cover lines, since those at the dot must pass under it.
_SEE_THROUGH = 0.35
_TURNS = np.radians(np.arange(0, 360, 12.0))


@lru_cache(maxsize=2)
def at_rest(sheet: Sheet, race: Race) -> tuple[Pose, float]:
    """Return the resting pencil's pose and opacity. It is see-through if it hides something every way."""
    dot, sky, half_width = race.dots[race.step.seat], race.sky, _HALF_WIDTH / sheet.mm
    alongs = np.linspace(_BARE_TIP, _LENGTH, 9) / sheet.mm
    bodies = flat(dot - tip.units(_TURNS)[:, None] * alongs[:, None])
    lines = np.concatenate([race.position.ground.solids, *(path.segments for path in race.paths)])
    spots = [*(race.dots[seat] for seat in race.racing if seat != race.step.seat), *race.stardust, *sky.holes]
    on_lines = beside(bodies.ravel(), flat(lines), half_width)
    on_spots = abs(bodies[..., None] - flat(np.array([*spots, sky.star.at]))).min(axis=2) <= half_width + 4
    hidden = np.bincount(on_lines // len(alongs), minlength=len(_TURNS)) + 4 * on_spots.sum(axis=1)
    # Ties go to the way a hand would hold the pencil: pointing at the star, from a little aside.
    onward = bearing(dot, sky.star.at)
    liking = np.cos(_TURNS - onward - math.copysign(0.85, math.cos(onward)))
    best = int((hidden - liking / 3).argmin())
    return Pose(sheet.at(dot), float(_TURNS[best]), _LENGTH), _SEE_THROUGH if hidden[best] else 1
