"""How far the star is from everywhere: round lines, through wormholes, and at the price of the paper."""

import math
from collections import OrderedDict
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from game.core.plane import Line, Point
from game.core.tasks import Task
from game.flicking.aim.lattice import COARSE, MOVES, CostLattice, Grain, survey
from game.sky.geometry.terrain import Floats
from game.sky.model import Sky
from game.sky.sliding.contacts import Ints, flat
from game.sky.sliding.ground import BITE, Ground, ground_of
from game.sky.things.kinds import HOLE_RADIUS

UNREACHED = 1e4
_TOLL = 12.0  # A hole is a small target, and the tip may leave its twin heading the wrong way.
_OUT_AND_BACK = 35.0  # A dot that rests in a hole must leave it before it can jump.
_KEPT_MAPS = 10
_WAVE_WORK = 2500  # In one slice of a flood: a unit for each node, and 100 for each wave.


@dataclass(frozen=True, eq=False)
class WayMap:
    """The distance to the star from every node of a sky's lattice."""

    sky: Sky
    obstacle_lines: tuple[Line, ...]
    lattice: CostLattice
    to_star: Floats  # Each node's distance to the star.

    @property
    def ground(self) -> Ground:
        return ground_of(self.sky, self.obstacle_lines)

    def distance(self, points: Floats) -> Floats:
        """Return the way to the star for a dot at each of (..., xy) points."""
        ways = self._from_nodes(points)
        if self._ways_on.size:
            ways = ways + _OUT_AND_BACK * (abs(flat(points)[..., None] - self._ways_on) <= HOLE_RADIUS).any(
                -1
            )
        return ways

    def estimate(self, points: Floats) -> Floats:
        """Return the distances to the star as `distance` does, but with a guess where the map cannot see."""
        ways = self.distance(points)
        if (ways < UNREACHED).all():
            return ways
        nearby = self.to_star[self.lattice.around(points)[0]]
        worst = np.where(nearby < UNREACHED, nearby, 0).max(axis=-1)
        guess = np.where(worst > 0, worst, 2 * abs(flat(points - self.sky.star.at)))
        return np.where(ways < UNREACHED, ways, guess)

    def route(self, start: Point) -> Line:
        """Return the best way from `start`, as far as the star or a wormhole."""
        lattice, to_star, points = self.lattice, self.to_star, [start]
        near, gaps, in_sight = lattice.around(np.array(start))
        node = near[(gaps + np.where(in_sight, to_star[near], UNREACHED)).argmin()]
        moves, opposites = lattice.moves, np.arange(len(MOVES))[::-1]
        while to_star[node] < UNREACHED:
            points.append((float(lattice.nodes[node, 0]), float(lattice.nodes[node, 1])))
            onward = node + moves
            nearer = lattice.open_moves[node] & (to_star[onward] < to_star[node])
            if not nearer.any():
                break
            node = onward[
                np.where(nearer, to_star[onward] + lattice.costs[onward, opposites], math.inf).argmin()
            ]
        return tuple(points)

    def with_obstacle(self, obstacle_line: Line) -> Task["WayMap"]:
        yield
        lattice = self.lattice.with_obstacle(obstacle_line)
        return WayMap(
            self.sky, (*self.obstacle_lines, obstacle_line), lattice, (yield from _flood(self.sky, lattice))
        )

    def _from_nodes(self, points: Floats) -> Floats:
        near, gaps, in_sight = self.lattice.around(points)
        ways: Floats = np.where(in_sight, self.to_star[near] + gaps, UNREACHED).min(axis=-1)
        return ways

    @cached_property
    def _ways_on(self) -> np.typing.NDArray[np.complex128]:
        """The holes that lead nearer to the star."""
        pairs = np.reshape(self.sky.having("jump"), (-1, 2, 2))
        ways = self._from_nodes(pairs)
        return flat(pairs[ways > ways[:, ::-1] + _TOLL / 2])


_maps: OrderedDict[tuple[Sky, tuple[Line, ...], Grain], WayMap] = OrderedDict()


def way_map_of(sky: Sky, obstacle_lines: tuple[Line, ...], grain: Grain = COARSE) -> Task[WayMap]:
    """Return a sky's way map. It is cached, since it changes only when an obstacle is drawn."""
    key, without_obstacles = (sky, obstacle_lines, grain), (sky, (), grain)
    if without_obstacles in _maps:
        _maps.move_to_end(without_obstacles)
    if key not in _maps:
        if obstacle_lines:
            earlier = yield from way_map_of(sky, obstacle_lines[:-1], grain)
            _maps[key] = yield from earlier.with_obstacle(obstacle_lines[-1])
        else:
            _forget_bygone_skies(sky)
            lattice = yield from survey(sky, grain)
            _maps[key] = WayMap(sky, (), lattice, (yield from _flood(sky, lattice)))
        if len(_maps) > _KEPT_MAPS:
            _maps.popitem(last=False)
    return _maps[key]


def _forget_bygone_skies(sky: Sky) -> None:
    """Keep only the maps of this sky and of the one before it, since each takes a megabyte or more."""
    keys = list(_maps)
    for key in keys:
        if key[0] not in (sky, keys[-1][0]):
            _maps.pop(key, None)


def _flood(sky: Sky, lattice: CostLattice) -> Task[Floats]:
    """Return each node's distance to the star, worked out in waves that spread from the star."""
    yield
    pending, gaps = lattice.beside(np.array(sky.star.at), sky.star.radius)
    to_star = np.full(len(lattice.nodes), UNREACHED)
    to_star[pending] = gaps
    entries, exits, tolls = yield from _jumps(sky, lattice)
    squeeze, moves, work = lattice.squeeze, lattice.moves, _WAVE_WORK
    while pending.size:
        if work >= _WAVE_WORK:
            work = 0
            yield
        # Nodes far ahead of the nearest wait, or each would be corrected many times over.
        due = to_star[pending] < to_star[pending].min() + 4 * lattice.spacing
        wave = pending[due]
        onward = wave[:, None] + moves
        ways = to_star[wave, None] + lattice.costs[wave] * squeeze[wave, None]
        better = lattice.open_moves[wave] & (ways < to_star[onward] - 0.2)
        reached = onward[better]
        np.minimum.at(to_star, reached, ways[better])
        if entries.size and (better := (ways := to_star[exits] + tolls) < to_star[entries] - 0.2).any():
            np.minimum.at(to_star, entries[better], ways[better])
            reached = np.concatenate([reached, entries[better]])
        pending = np.flatnonzero(np.bincount(np.concatenate([pending[~due], reached])))
        work += len(wave) + 100
    yield
    return to_star


def _jumps(sky: Sky, lattice: CostLattice) -> Task[tuple[Ints, Ints, Floats]]:
    """Return every step through a wormhole: the node before it, the node after it, and its cost."""
    steps = [(np.empty(0, np.intp), np.empty(0, np.intp), np.empty(0))]
    for pair in np.array(sky.having("jump")):
        for hole, twin in (pair, pair[::-1]):
            entries, before = lattice.beside(hole, HOLE_RADIUS - BITE)
            near, gaps, in_sight = lattice.around(twin)
            exits, costs = near[in_sight], before[:, None] + _TOLL + gaps[in_sight]
            steps.append((entries.repeat(len(exits)), np.tile(exits, len(entries)), costs.ravel()))
        yield
    entries, exits, costs = map(np.concatenate, zip(*steps, strict=True))
    return entries, exits, costs
