"""How a pencil stands on its dot until it is pulled back: pointing along the way to the star."""

from functools import lru_cache

import numpy as np

from game.core.plane import Line, Point, bearing, split
from game.games.stroke_star.rules import Race
from game.scenes.pencil import Pose
from game.sky.geometry.terrain import Floats, segments_of
from game.sky.model import Sky
from game.sky.sliding import tip
from game.sky.sliding.contacts import Ints, beside, flat
from game.sky.ways import ways_of
from game.sky_view.sheet import Sheet

_LENGTH = 128.0
_HALF_WIDTH = 17.0  # Half the pencil's width, including its shadow.
_BARE_TIP = 44.0  # The length of tip that may cover lines, since those at the dot must pass under it.
_SEE_THROUGH = 0.45
_LOOKS_AHEAD = 12.0  # The pencil points at the place this many millimetres along the way.
# The pencil may turn this far from the way to the star, to keep off what it would hide.
_TURNS = np.radians(np.arange(-24, 25, 8.0))


@lru_cache(maxsize=2)
def at_rest(sheet: Sheet, race: Race) -> tuple[Pose, float]:
    """Return the resting pencil's pose and opacity. It is see-through if it must hide something."""
    dot, sky, half_width = race.dots[race.step.seat], race.sky, _HALF_WIDTH / sheet.mm
    route = route_from(sky, dot)
    angles = bearing(dot, split(route[0], _LOOKS_AHEAD)[0][-1]) + _TURNS
    alongs = np.linspace(_BARE_TIP, _LENGTH, 9) / sheet.mm
    bodies = flat(dot - tip.units(angles)[:, None] * alongs[:, None])

    def covered(segments: Floats) -> Ints:
        on_lines = beside(bodies.ravel(), flat(segments), half_width)
        return np.bincount(on_lines // len(alongs), minlength=len(angles))

    lines = np.concatenate([race.position.ground.solids, *(path.segments for path in race.paths)])
    spots = [*(race.dots[seat] for seat in race.racing if seat != race.step.seat), *race.stardust, *sky.holes]
    on_spots = abs(bodies[..., None] - flat(np.array([*spots, sky.star.at]))).min(axis=2) <= half_width + 4
    hidden = covered(lines) + 4 * (covered(segments_of(route)) + on_spots.sum(axis=1))
    best = int((hidden + 3 * abs(_TURNS)).argmin())
    return Pose(sheet.at(dot), float(angles[best]), _LENGTH), _SEE_THROUGH if hidden[best] else 1


@lru_cache(maxsize=16)
def route_from(sky: Sky, dot: Point) -> list[Line]:
    """Return the way to the star. It ignores obstacles, as a map with them takes several frames to make."""
    return ways_of(sky, ()).route(dot) or [(dot, sky.star.at)]
