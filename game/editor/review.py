"""The live checks."""

from typing import NamedTuple

from game.core.plane import Point
from game.sky.checks import Fault, faults_of_course, faults_of_lines
from game.sky.gaps import narrow_gaps
from game.sky.model import Sky
from game.sky.terrain import Terrain


class Review(NamedTuple):
    faults: list[Fault]  # Any of these makes the sky unplayable.
    gaps: list[Point]


def review(sky: Sky) -> Review:
    if faults := faults_of_lines(sky):
        return Review(faults, [])
    terrain = Terrain(sky)  # Not the shared one: shapely's prepared shapes belong to one thread.
    return Review(faults_of_course(terrain), narrow_gaps(terrain))
