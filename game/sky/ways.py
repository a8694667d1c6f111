"""The shortest way to the star, and starting dots that are fair by it."""

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache

import numpy as np
import shapely
from msgspec.structs import replace

from game.core.errors import IllegalError
from game.core.plane import Line, Point, ahead, bearing, length, rounded
from game.core.words import _
from game.sky.checks import faults_of_course
from game.sky.geometry.course import Lattice
from game.sky.geometry.terrain import Floats, Terrain
from game.sky.model import Sky
from game.sky.sliding.force_field import Complex, ForceField, force_field_of
from game.sky.things.kinds import HOLE_RADIUS

DOTS_APART = 12.0
_GOOD_GAP = 26.0
_FAIR = 1.0  # How much the ways of fair dots may differ.
_PLACES = 12_000
_TRIES = 120


class Ways:
    """The shortest routes to a sky's star, round its solids and any obstacles."""

    def __init__(self, sky: Sky, obstacle_lines: Sequence[Line] = ()) -> None:
        self.sky, self.lattice = sky, Lattice(replace(sky, walls=(*sky.walls, *obstacle_lines)), _PLACES)
        self.rough = self.lattice.ways_from(sky.star.at) if len(self.lattice.places) else np.empty(0)
        self._lines = shapely.STRtree(np.asarray(shapely.linestrings(self.lattice.terrain.segments)))

    def way(self, dot: Point) -> float:
        """Return a dot's distance from the star. It is infinite if the lattice is too coarse for a gap."""
        return sum(map(length, self.route(dot))) or math.inf

    def route(self, dot: Point) -> list[Line]:
        """Return the lattice's route to the star pulled taut, with a line for each part between jumps."""
        if self.sees(dot, [self.sky.star.at])[0] and not self.sky.having("jump"):
            return [(dot, self.sky.star.at)]
        gaps = self.lattice.gaps(dot)
        near = np.flatnonzero(gaps < 8 * self.lattice.spacing)
        near = near[self.sees(dot, self.lattice.places[near].tolist()) & (self.rough[near] < math.inf)]
        if not near.size:
            return []
        legs = self.lattice.route(int(near[(gaps[near] + self.rough[near]).argmin()]), self.rough)
        legs[0].insert(0, dot)
        legs[-1].append(self.sky.star.at)
        return [self._taut(leg) for leg in legs]

    @cached_property
    def forces(self) -> ForceField | None:
        return force_field_of(self.sky, self.sky.sheet)

    @cached_property
    def priced(self) -> Floats:
        """The reach that it takes to get to the star from each place. Wax, winds and planets change it."""
        return self.lattice.priced_ways_from(self.sky.star.at, self._price) if self.rough.size else self.rough

    def _price(self, places: Complex, headings: Complex) -> Floats | float:
        return self.forces.turn_and_cost(places, headings)[1] if self.forces else 1

    def priced_way(self, dot: Point) -> float:
        """Return the reach that it takes to get from a dot to the star, or infinity if no way is found."""
        way = self.way(dot)
        return float(self.priced[self.lattice.nearest(dot)]) if self.forces and way < math.inf else way

    def sees(self, dot: Point, others: Sequence[Sequence[float]]) -> np.typing.NDArray[np.bool_]:
        sights = np.asarray(shapely.linestrings(np.reshape([(dot, other) for other in others], (-1, 2, 2))))
        return ~np.isin(np.arange(len(others)), self._lines.query(sights, "intersects")[0])

    def _taut(self, points: list[Point]) -> Line:
        taut, rest = points[:1], points[1:]
        while rest:
            farthest = int(np.flatnonzero(self.sees(taut[-1], rest)).max(initial=0))
            taut, rest = [*taut, rest[farthest]], rest[farthest + 1 :]
        return tuple(taut)


@lru_cache(maxsize=4)
def ways_of(sky: Sky, obstacle_lines: tuple[Line, ...] = ()) -> Ways:
    return Ways(sky, obstacle_lines)


def ways_left(sky: Sky, obstacle_lines: tuple[Line, ...], dots: Sequence[Point]) -> list[float]:
    """Return each dot's distance from the star, by the best measure that works for every dot.

    The measures are, in order: round the obstacles, through them, and as the crow flies.
    """
    for minded in (obstacle_lines, ()):
        if max(ways := [ways_of(sky, minded).way(dot) for dot in dots]) < math.inf:
            return ways
    return [math.dist(dot, sky.star.at) for dot in dots]


@lru_cache(maxsize=8)
def with_dots(sky: Sky, count: int) -> Sky:
    """Return the sky with `count` dots: its first ones or, if it has too few, with fair ones added.

    Where there is no room for more beside them, all the dots are set out afresh, nearer to the star.
    """
    if len(sky.starts) >= count:
        return replace(sky, starts=sky.starts[:count])
    ways = ways_of(sky)
    fair = float(np.mean(ways_left(sky, (), sky.starts)))
    attempts = [(sky.starts, fair, gap) for gap in (_GOOD_GAP, DOTS_APART)]
    attempts += [((), fair * share / 10, DOTS_APART) for share in range(10, 1, -1)]
    for dots, way, gap in attempts:
        while len(dots) < count and (dot := _another_dot(ways, dots, way, gap)):
            dots = (*dots, dot)
        if len(dots) == count and not faults_of_course(Terrain(fuller := replace(sky, starts=dots))):
            return fuller
    raise IllegalError(_("this sky has no room for {count} fair dots", count=count))


def _another_dot(ways: Ways, dots: Line, fair: float, gap: float) -> Point | None:
    lattice = ways.lattice
    gaps = np.min([lattice.gaps(dot) for dot in dots], axis=0) if dots else gap + lattice.room
    # The lattice's own ways are up to a tenth too long.
    likely = np.flatnonzero((np.abs(ways.rough - 1.05 * fair) < 0.06 * fair + 3) & (gaps > DOTS_APART - 3))
    cost = np.abs(gaps - gap) + lattice.cramp_penalty(gap / 4) + np.abs(ways.rough - 1.05 * fair) / 2
    for place in likely[cost[likely].argsort(kind="stable")][:_TRIES]:
        if (dot := moved_to(ways, lattice.place(place), fair)) and is_clear(ways.sky, dots, dot):
            return dot
    return None


def moved_to(ways: Ways, dot: Point, fair: float) -> Point | None:
    """Return the dot moved along its way, or back from it, until the way is `fair` long, or None."""
    if not (route := ways.route(dot)):
        return None
    moved = rounded(ahead(dot, bearing(dot, route[0][1]), sum(map(length, route)) - fair))
    terrain = ways.lattice.terrain
    roomy = terrain.holds(moved) and not terrain.solid.dwithin(shapely.Point(moved), 2)
    return moved if roomy and not terrain.inked(moved) and abs(ways.way(moved) - fair) < _FAIR else None


def is_clear(sky: Sky, dots: Line, dot: Point, gap: float = DOTS_APART) -> bool:
    """Whether a new dot keeps its distance from the other dots, the star, the holes and the stardust."""
    apart = all(math.dist(dot, other) >= gap for other in dots)
    off_the_star = math.dist(dot, sky.star.at) > sky.star.radius + DOTS_APART
    return (
        apart
        and off_the_star
        and all(math.dist(dot, thing) > 2 * HOLE_RADIUS for thing in (*sky.holes, *sky.having("prize")))
    )
