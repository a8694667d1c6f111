"""How many flicks a sky should take one pencil alone."""

import math

from game.sky.course import Lattice
from game.sky.model import Sky

_A_GOOD_FLICK = 40.0  # Along the shortest way. See docs/measurements.md.


def par(sky: Sky) -> int:
    lattice, start = Lattice(sky), sky.starts[0]
    way = lattice.ways_from(sky.star.at)[lattice.nearest(start)] if len(lattice.places) else math.inf
    # A way too narrow for the lattice is slow going.
    return round((way if math.isfinite(way) else 2 * math.dist(start, sky.star.at)) / _A_GOOD_FLICK) + 1
