"""The check that the shortest pencil can get over a sky's ink, by hopping from landing to landing.

A landing is a connected stretch of bare paper. A gap of under 3 mm between blots counts as closed.
"""

import heapq
import math
from collections.abc import Iterator
from functools import cached_property
from itertools import count

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.core.plane import Point, bounds
from game.sky.geometry.terrain import NARROWEST_GAP, SHORTEST_REACH, Floats, Terrain, segments_of
from game.sky.sliding import rays
from game.sky.sliding.force_field import CHEAPEST, force_field_of
from game.sky.sliding.ground import Ground
from game.sky.sliding.reach import touches_star
from game.sky.things.kinds import HOLE_RADIUS

_HALF_GAP = NARROWEST_GAP / 2
_LEEWAY = 1.0  # A dot this near to a landing is still on the same bare paper.
_SHORE_STEP = 4.0  # Flicks are tried from places this far apart along a landing's edge.
_ANGLES = np.radians(np.arange(0, 360, 2))
_REACHES = np.arange(1, SHORTEST_REACH + 1)
_STRIDE = 3.0
_MOST_FANS = 600  # A way that takes more searching than this counts as none, so that a check stays quick.


class InkHops:
    """A search for a way over the ink. Its goals are numbered: the landings, the holes, then the star."""

    def __init__(self, terrain: Terrain) -> None:
        self._terrain, self._sky = terrain, terrain.sky
        sky = terrain.sky
        self._landings = shapely.get_parts(terrain.open.difference(terrain.ink.buffer(_HALF_GAP - 1e-2)))
        self._star = shapely.Point(sky.star.at)
        holes = [shapely.Point(hole).buffer(HOLE_RADIUS) for hole in sky.holes]
        self._goals = np.array([*self._landings, *holes, self._star.buffer(sky.star.radius)])
        self._tree = shapely.STRtree(self._goals)
        shapely.prepare(self._goals)
        self._targets: dict[int, BaseGeometry] = {}  # Landings with their leeway.

    def blocking_ink(self) -> tuple[int, Point] | None:
        """Return the index of the first dot that ink keeps from the star and a point of that ink, or None."""
        finishing: set[int] = set()
        for number, dot in enumerate(self._sky.starts):
            start = self._landings_at(dot)
            if finishing.isdisjoint(start) and not self._search(dot, reached := set[int]()):
                return number, self._barrier(dot, reached)
            finishing |= start
        return None

    def _search(self, dot: Point, reached: set[int]) -> bool:
        """Whether the dot can get to the star. Every goal that is met is added to `reached`.

        Flicks are tried from the places nearest to the star first.
        """
        takeoffs, order, fans = [(0.0, 0, dot)], count(1), 0
        met = self._landings_at(dot)
        while True:
            while met := met - reached:
                reached.add(goal := met.pop())
                if self._wins(goal):
                    return True
                met |= self._next_to(goal)
                for at in self._takeoffs(goal):
                    heapq.heappush(takeoffs, (math.dist(at, self._sky.star.at), next(order), at))
            if not takeoffs or fans == _MOST_FANS:
                return False
            at = heapq.heappop(takeoffs)[2]
            if waiting := self._within_reach(at) - reached:
                met, fans = self._met_from(at, waiting), fans + 1

    def _landings_at(self, dot: Point) -> set[int]:
        return set(np.flatnonzero(shapely.dwithin(self._landings, shapely.Point(dot), _LEEWAY)).tolist())

    def _wins(self, goal: int) -> bool:
        if goal >= len(self._landings):
            return goal == len(self._goals) - 1
        landing = self._landings[goal]
        near = landing.dwithin(self._star, self._sky.star.radius + _HALF_GAP)
        return bool(near) and touches_star(self._terrain, landing)

    def _next_to(self, goal: int) -> set[int]:
        """Return the goals that need no hop: the holes that touch a landing, or the landings at a twin."""
        if goal >= len(self._landings):
            return self._landings_at(self._twin_of(goal))
        holes = self._goals[len(self._landings) : -1]
        return set(
            (len(self._landings) + np.flatnonzero(shapely.intersects(self._goals[goal], holes))).tolist()
        )

    def _twin_of(self, goal: int) -> Point:
        return self._sky.holes[(goal - len(self._landings)) ^ 1]

    def _takeoffs(self, goal: int) -> Iterator[Point]:
        if goal >= len(self._landings):
            yield self._twin_of(goal)
            return
        shore = self._landings[goal].boundary.simplify(0.3).segmentize(_SHORE_STEP)
        places = shapely.get_coordinates(shore)
        by_the_ink = shapely.dwithin(self._terrain.ink, shapely.points(places), NARROWEST_GAP)
        yield from dict.fromkeys((x, y) for x, y in places[by_the_ink].tolist())

    def _within_reach(self, at: Point) -> set[int]:
        sky = self._sky
        farthest = (
            SHORTEST_REACH / CHEAPEST if any(kind.has_forces for kind, _ in sky.things) else SHORTEST_REACH
        )
        return set(self._tree.query(shapely.Point(at), "dwithin", farthest).tolist())

    def _met_from(self, at: Point, goals: set[int]) -> set[int]:
        """Return the goals in which a flick from `at` can end, allowing for wax, winds and bands."""
        fan = rays.cast(self._ground, at, _ANGLES, SHORTEST_REACH, _STRIDE)
        if (fan.wins <= SHORTEST_REACH).any():
            return {len(self._goals) - 1}
        ends = fan.at(_REACHES).reshape(-1, 2)
        met = {goal for goal in goals if goal < len(self._landings) and self._holds_any(goal, ends)}
        for ray in np.flatnonzero(fan.jumps < SHORTEST_REACH):
            entry = shapely.Point(fan.legs(int(ray), SHORTEST_REACH)[0][-1])
            holes = self._goals[len(self._landings) : -1]
            met.add(len(self._landings) + int(shapely.distance(holes, entry).argmin()))
        return met

    def _holds_any(self, landing: int, ends: Floats) -> bool:
        if landing not in self._targets:
            self._targets[landing] = self._landings[landing].buffer(_LEEWAY, quad_segs=2)
            shapely.prepare(self._targets[landing])
        return bool(shapely.contains_xy(self._targets[landing], ends).any())

    @cached_property
    def _ground(self) -> Ground:
        """This terrain's ground. `ground_of` will not do, as its terrain belongs to the main thread."""
        sky = self._sky
        force_field = force_field_of(sky, bounds(sky.outline))
        return Ground(
            sky.star,
            self._terrain.stops,
            segments_of(sky.lines_having("rebound")),
            sky.having("jump"),
            force_field,
        )

    def _barrier(self, dot: Point, reached: set[int]) -> Point:
        """Return a point in the largest pool of ink between the goals that were reached and the rest."""
        got_to = shapely.GeometryCollection([shapely.Point(dot), *self._goals[sorted(reached)]])
        beyond = shapely.GeometryCollection(np.delete(self._goals, sorted(reached)).tolist())
        pools = shapely.get_parts(self._terrain.ink)
        this_side, far_side = (shapely.dwithin(pools, side, NARROWEST_GAP) for side in (got_to, beyond))
        at = pools[np.lexsort((shapely.area(pools), far_side, this_side))[-1]].representative_point()
        return at.x, at.y
