"""Where an obstacle might be worth drawing."""

import math
from collections.abc import Sequence
from contextlib import suppress

import numpy as np

from game.core.errors import IllegalError
from game.core.plane import Line, Point, ahead, bearing, length, rounded, split
from game.core.tasks import Task
from game.flicking.aim.fan import Fan
from game.games.stroke_star.rules import KEEP_OUT, OBSTACLE_LENGTH, Race
from game.sky.geometry.terrain import Floats

_HALF = OBSTACLE_LENGTH / 2 - 0.02  # Rounding the ends must not make it too long.
_ALIKE = 10.0  # Two lines count as alike if the gaps between their ends add up to no more than this.


def hurdles(route: Line) -> list[Line]:
    """Return possible obstacles across a rival's route, starting with those nearest the rival's dot."""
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


def losses(fan: Fan, worth: Floats, lines: Sequence[Line]) -> Floats:
    """Return how much each line would lower the expected worth of the fan's best aim."""
    spoilt = np.where(fan.blocked_by(lines), np.minimum(worth, 0), worth)
    poorer: Floats = fan.expected(worth).max() - fan.expected(spoilt).max(axis=(1, 2))
    return poorer


def safe(race: Race, lines: Sequence[Line], most: int) -> Task[list[Line]]:
    """Return up to `most` of the lines that are legal, do not seal the star and differ from each other."""
    found: list[Line] = []
    for line in lines:
        if len(found) < most and all(sum(map(math.dist, line, other)) > _ALIKE for other in found):
            yield
            with suppress(IllegalError):
                if not race.seals(line):
                    found.append(line)
    return found


def _bar(at: Point, heading: float, aside: float) -> Line:
    """Return the longest obstacle at right angles to a heading, with its middle `aside` from `at`."""
    across = heading + math.pi / 2
    return rounded(ahead(at, across, aside - _HALF)), rounded(ahead(at, across, aside + _HALF))
