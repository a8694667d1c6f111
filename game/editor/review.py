"""The checks for faults and narrow gaps that run while a sky is edited."""

from typing import NamedTuple

from game.core.plane import Point
from game.sky.checks import Fault, faults_of_course, faults_of_lines
from game.sky.geometry.gaps import narrow_gaps
from game.sky.geometry.terrain import Terrain, hand_over
from game.sky.model import Sky


class Review(NamedTuple):
    faults: list[Fault]  # Any of these makes the sky unplayable.
    gaps: list[Point]


def review(sky: Sky) -> Review:
    if faults := faults_of_lines(sky):
        return Review(faults, [])
    terrain = Terrain(sky)
    found = Review(faults_of_course(terrain), narrow_gaps(terrain))
    hand_over(terrain)  # A test play can then start without building the terrain again.
    return found
