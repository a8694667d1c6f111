"""Placing the dots and the star for a good race: far apart, and equally far for both dots."""

import math
from collections.abc import Callable
from functools import cached_property
from itertools import product

import numpy as np
import shapely
from msgspec.structs import replace
from numpy.typing import NDArray

from game.core.plane import Point
from game.sky.geometry.terrain import Floats, Terrain
from game.sky.model import Sky, Star
from game.sky.things.kinds import HOLE_RADIUS

_NODES = 2500
_DOTS_APART = 32.0
_LONGEST_RACE = 330.0  # Games on a longer course drag on.
_JUMP = 0.01  # A jump's length: negligible, but above zero so that every step of a route gets nearer.
_STEPS = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]

# The reach that a millimetre costs, for places and unit headings that are given as complex numbers.
Price = Callable[[NDArray[np.complex128], NDArray[np.complex128]], Floats | float]


class Lattice:
    """Evenly spread places in a sky, and the ways between them."""

    def __init__(self, sky: Sky, count: int = _NODES) -> None:
        self.terrain = terrain = Terrain(sky)
        left, top, right, bottom = shapely.Polygon(sky.outline).bounds
        self.spacing = spacing = max(math.sqrt((right - left) * (bottom - top) / count), 1)
        xs = np.arange(left - spacing, right + 2 * spacing, spacing)
        ys = np.arange(top - spacing, bottom + 2 * spacing, spacing)
        grid = np.stack(np.meshgrid(xs, ys, indexing="ij"), axis=-1).reshape(-1, 2)
        inside = np.flatnonzero(shapely.contains_xy(terrain.area, grid))
        room = np.asarray(shapely.distance(terrain.solid.simplify(0.3), shapely.points(grid[inside])))
        # Two neighbours this far from every line cannot have one between them.
        free = inside[room > spacing * 0.71]
        self.places: Floats = grid[free]
        self.room: Floats = room[room > spacing * 0.71]
        numbers = np.full(len(grid), len(free))
        numbers[free] = np.arange(len(free))
        self._neighbours = numbers[free[:, None] + np.array(_STEPS) @ (len(ys), 1)]
        self._steps = np.hypot(*np.array(_STEPS).T) * spacing
        pairs = np.array([self.nearest(hole) for hole in sky.holes if len(free)], int).reshape(-1, 2)
        self._holes, self._twins = pairs.ravel(), pairs[:, ::-1].ravel()

    def ways_from(self, point: Point) -> Floats:
        """Return each place's distance from a point, going round solids. It is infinite if cut off."""
        return self._flood(point, self._neighbours.T.copy(), self._steps[:, None])

    def priced_ways_from(self, point: Point, price: Price) -> Floats:
        """Return the reach that a pencil spends on the cheapest way from each place to a point.

        Knight's moves are allowed too, which takes out most of the zigzag that `ways_from` measures.
        """
        moves, neighbours = [complex(*step) for step in _STEPS], list(self._neighbours.T)
        beyond = np.vstack([self._neighbours, np.full(len(_STEPS), len(self.places))])
        for (first, straight), (second, slant) in product(enumerate(_STEPS), repeat=2):
            if not all(straight) and all(slant) and np.dot(straight, slant) == 1:
                moves.append(complex(*straight) + complex(*slant))
                neighbours.append(beyond[self._neighbours[:, first], second])
        steps = np.array(moves)[:, None] * self.spacing
        middles = self.places @ (1, 1j) + steps / 2
        return self._flood(point, np.array(neighbours), abs(steps) * price(middles, steps / abs(steps)))

    def _flood(self, point: Point, neighbours: NDArray[np.intp], steps: Floats) -> Floats:
        """Return the cheapest ways. `neighbours` and `steps` have a row for each move, for speed."""
        ways = np.full(len(self.places) + 1, np.inf)
        ways[self.nearest(point)] = 0
        while True:
            shorter: Floats = np.minimum(ways[:-1], (ways.take(neighbours) + steps).min(axis=0))
            np.minimum.at(shorter, self._holes, shorter[self._twins] + _JUMP)
            if (shorter == ways[:-1]).all():
                return shorter
            ways[:-1] = shorter

    def route(self, place: int, ways: Floats) -> list[list[Point]]:
        """Return the route from a place to the origin of `ways`, as a list of points for each leg.

        A jump through a wormhole begins a new leg.
        """
        ways, legs = np.append(ways, np.inf), [[place]]
        while ways[place]:
            around, twins = self._neighbours[place], self._twins[self._holes == place]
            options = np.concatenate([ways[around] + self._steps, ways[twins] + _JUMP])
            place = int(np.concatenate([around, twins])[options.argmin()])
            if options.argmin() >= len(around):
                legs.append([])
            legs[-1].append(place)
        return [[(x, y) for x, y in self.places[leg].tolist()] for leg in legs]

    def nearest(self, point: Point) -> int:
        return int(self.gaps(point).argmin())

    def gaps(self, point: Point) -> Floats:
        gaps: Floats = np.hypot(*(self.places - point).T)
        return gaps

    def place(self, index: int | np.intp) -> Point:
        x, y = self.places[index]
        return float(round(x)), float(round(y))

    def cramp_penalty(self, wanted: float) -> Floats:
        """Return each place's penalty for having too little room, or for being barred to dots and star."""
        return np.where(self._taken, 1000, 8 * np.maximum(wanted - self.room, 0))

    @cached_property
    def _taken(self) -> NDArray[np.bool_]:
        sky = self.terrain.sky
        spots = shapely.MultiPoint([*sky.holes, *sky.having("prize")]).buffer(2 * HOLE_RADIUS, quad_segs=3)
        taken = spots.union(self.terrain.ink.buffer(3, quad_segs=2))
        shapely.prepare(taken)
        return np.asarray(shapely.contains_xy(taken, self.places))


def with_a_course(sky: Sky, places: int = _NODES) -> Sky:
    """Return the sky with its dots and star well placed, or unchanged if it has no room for them."""
    lattice = Lattice(sky, places)
    if not len(lattice.places):
        return sky

    def far_end(start: Point) -> Point:
        ways = np.nan_to_num(lattice.ways_from(start), posinf=-np.inf)
        return lattice.place((ways - lattice.cramp_penalty(12)).argmax())

    one = far_end(lattice.place(lattice.room.argmax()))
    return with_a_course_to(max(one, far_end(one)), lattice)  # Races read from left to right.


def with_a_course_to(star: Point, lattice: Lattice) -> Sky:
    """Return the lattice's sky with its star at a point, and two dots well placed for the race to it."""
    sky, ways = lattice.terrain.sky, lattice.ways_from(star)
    length = min(
        ways[np.isfinite(ways) & (lattice.room >= min(8, lattice.room.max()))].max(initial=0), _LONGEST_RACE
    )
    misfit = np.abs(ways - length * 0.93) + lattice.cramp_penalty(8)
    likely = misfit.argsort(kind="stable")[:120]
    apart = np.linalg.norm(lattice.places[likely, None] - lattice.places[likely], axis=2)
    with np.errstate(invalid="ignore"):
        unequal = np.nan_to_num(np.abs(ways[likely, None] - ways[likely]), nan=np.inf, posinf=np.inf)
    cost = misfit[likely, None] + misfit[likely] + 4 * unequal + np.abs(apart - _DOTS_APART) * 2
    pair = (lattice.place(int(likely[index])) for index in np.unravel_index(cost.argmin(), cost.shape))
    first, second = sorted(pair, key=lambda dot: dot[1])
    return replace(sky, starts=(first, second), star=Star(star, sky.star.radius))
