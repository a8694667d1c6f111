"""Where an obstacle might be worth drawing."""

import math
from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from game.core.errors import IllegalError
from game.core.plane import Line, Point, ahead, bearing, length, rounded, split
from game.core.thinking import Thinking
from game.games.stroke_star.bot import rays
from game.games.stroke_star.bot.fan import Fan
from game.games.stroke_star.rules import KEEP_OUT, OBSTACLE_LENGTH, Race
from game.sky import tip
from game.sky.terrain import NARROWEST_GAP, Floats

_HALF = OBSTACLE_LENGTH / 2 - 0.02  # Rounding the ends must not make it too long.
_SCREEN_TURNS = np.radians(np.arange(-60, 61, 12))
_SCREEN_PLACES = ((KEEP_OUT + 0.1, 0), (KEEP_OUT + 0.1, -5), (KEEP_OUT + 0.1, 5), (17, 0))
_ALIKE = 10.0  # Two lines are much the same if their ends are, together, this near.


def hurdles(route: Line) -> list[Line]:
    """Lines across the opponent's way, those right under their nose first."""
    way, lines = length(route), []
    for distance, aside in (
        *((KEEP_OUT + 1.5, aside) for aside in (0, -5, 5)),
        *((distance, 0) for distance in (18, 30, way - 9, 45)),
        *((distance, aside) for distance in (18, 30) for aside in (-6, 6)),
    ):
        if 0 < distance < way:
            at = split(route, distance)[0][-1]
            lines.append(_bar(at, bearing(split(route, max(distance - 14, 0))[0][-1], at), aside))
    return lines


def screens(fan: Fan, worth: Floats) -> Thinking[list[Line]]:
    """Lines round the opponent's dot, those first that leave them the poorest stroke."""
    facing, left = fan.angles[fan.expected(worth).max(axis=1).argmax()], {}
    for heading in facing + _SCREEN_TURNS:
        yield
        for distance, aside in _SCREEN_PLACES:
            line = _bar(ahead(fan.dot, heading, distance), heading, aside)
            met = rays.crossings(np.array(fan.dot), fan.directions, np.array([line]))
            bests = fan.expected(np.where(fan.lengths < met, worth, np.minimum(worth, 0))).max(axis=1)
            # Between equals, the one that spoils more of the other strokes too.
            left[line] = bests.max() + np.maximum(bests, 0).mean() / 10
    return sorted(left, key=left.__getitem__)


def gates(route: Line, solids: Floats) -> Thinking[list[Line]]:
    """Lines that close a passage on the opponent's way, the narrowest first."""
    widths = {}
    for at in route[2:-1:2]:
        yield
        away = tip.offsets(at, solids)
        x, y = away[np.hypot(*away.T).argmin()]
        shore, inward = (at[0] + x, at[1] + y), math.atan2(-y, -x)
        width = math.hypot(x, y) + rays.crossings(np.array(at), tip.units(np.array(inward)), solids).min()
        if width < OBSTACLE_LENGTH + NARROWEST_GAP:
            widths[_bar(ahead(shore, inward, width / 2), inward + math.pi / 2, 0)] = width
    return sorted(widths, key=widths.__getitem__)


def safe(race: Race, lines: Sequence[Line], most: int) -> Thinking[list[Line]]:
    """The first few lines that are legal, do not seal the star, and differ from each other."""
    found: list[Line] = []
    for line in lines:
        if len(found) < most and all(sum(map(math.dist, line, other)) > _ALIKE for other in found):
            yield
            with suppress(IllegalError):
                if not race.seals(line):
                    found.append(line)
    return found


def _bar(at: Point, heading: float, aside: float) -> Line:
    """The longest obstacle across a heading, its middle `aside` from `at`."""
    across = heading + math.pi / 2
    return rounded(ahead(at, across, aside - _HALF)), rounded(ahead(at, across, aside + _HALF))
