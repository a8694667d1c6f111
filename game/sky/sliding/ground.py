"""Everything that a sliding tip can meet. The real flick and the rays that foretell it both run on this."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

import numpy as np

from game.core.plane import Line, Point, bounds, clamp
from game.sky.geometry.terrain import Floats, segments_of, terrain_of
from game.sky.model import Sky, Star
from game.sky.sliding import tip
from game.sky.sliding.force_field import Complex, ForceField, force_field_of
from game.sky.things.kinds import HOLE_RADIUS
from game.sky.things.shapes import Disc

BITE = 0.4  # How far inside the star or a hole the tip gets, so that rounding cannot carry it out.
MOST_BOUNCES = 10  # After this many, a band stops the tip, which could otherwise rattle in a corner for ever.
LEAST_REBOUND = 0.02  # The least share of the tip's heading that leads away from a band after a bounce.
KICK = 25.0  # The reach that a bumper gives the tip.
MOST_KICKS = 5  # After this many in one stroke, a bumper stops the tip as any island does.
# A bumper kicks this far outside its island, so that rounding cannot carry the tip into the island's shore.
_CUSHION = 0.05


@dataclass(frozen=True, eq=False)
class Ground:
    """The star, solid segments, wormholes, force field and bumpers that a sliding tip can meet."""

    star: Star
    stops: Floats  # The segments that stop the tip.
    bands: Floats = field(default_factory=lambda: segments_of([]))  # The segments that the tip bounces off.
    wormholes: Sequence[tuple[Point, Point]] = ()
    force_field: ForceField | None = None
    bumpers: Sequence[Disc] = ()  # Their shores are among the `stops` too.

    @cached_property
    def rims(self) -> tuple[Complex, Floats]:
        """The bumpers' centres, and how far from each the middle of the tip is when it is kicked."""
        centres = np.array([complex(*bumper.at) for bumper in self.bumpers], np.complex128)
        return centres, np.array([bumper.radius + tip.BERTH + _CUSHION for bumper in self.bumpers])

    @cached_property
    def solids(self) -> Floats:
        return np.concatenate([self.stops, self.bands])

    def jumps_from(self, dot: Point) -> list[tuple[Point, Point]]:
        """Return each hole with its twin, leaving out a hole that the dot rests in."""
        both_ways = [ends for one, other in self.wormholes for ends in ((one, other), (other, one))]
        return [(hole, twin) for hole, twin in both_ways if math.dist(dot, hole) > HOLE_RADIUS]

    def way_out(self, twin: complex, offset: complex, heading: complex) -> complex:
        """Return where a tip leaves `twin`, having entered the other hole at `offset` from its middle.

        It leaves as if it had crossed a single hole. If every stroke left from the middle, each would cut
        the strokes that had gone before.
        """
        return twin - (offset / heading).conjugate() * heading * self._room[twin]

    @cached_property
    def _room(self) -> dict[complex, float]:
        """The share of each hole's radius within which the tip is clear of every line."""
        holes = [hole for pair in self.wormholes for hole in pair]
        gaps = (np.hypot(*tip.offsets(hole, self.solids).T).min(initial=math.inf) for hole in holes)
        shares = (clamp((gap - tip.BERTH) / HOLE_RADIUS) for gap in gaps)
        return {complex(*hole): float(share) for hole, share in zip(holes, shares, strict=True)}


@lru_cache(maxsize=4)  # Each keeps its force field alive.
def ground_of(sky: Sky, obstacle_lines: tuple[Line, ...] = ()) -> Ground:
    stops = np.concatenate([terrain_of(sky).stops, segments_of(obstacle_lines)])
    force_field = force_field_of(sky, bounds(sky.outline))
    bands = segments_of(sky.lines_having("rebound"))
    return Ground(sky.star, stops, bands, sky.having("jump"), force_field, sky.having("kick"))
