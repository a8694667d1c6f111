"""A lattice over a sky: which steps between its nodes are open, and what each costs.

A cost is in millimetres of bare, roomy paper.
"""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from game.core.plane import Line
from game.core.tasks import Task
from game.sky.geometry.terrain import Floats, terrain_of
from game.sky.model import Sky
from game.sky.sliding import contacts
from game.sky.sliding.contacts import Ints, flat
from game.sky.sliding.force_field import ForceField
from game.sky.sliding.ground import ground_of

Flags = NDArray[np.bool_]

# The steps to a node's neighbours. Reversing the array gives each step's opposite.
MOVES = np.array([(x, y) for x in range(-2, 3) for y in range(-2, 3) if math.gcd(x, y) == 1])
_AROUND = np.array([(x, y) for x in range(-1, 3) for y in range(-1, 3)])
_BORDER = 3
_ROOMY = 7.0  # Nearer than this to a line, a stroke is likely to be stopped by it.
# The power that damps the effect of wax and wind, since no stroke runs just where they help most.
_TRUST = 0.85
_SWERVE = 4.0  # What a turn of one radian a millimetre adds to a cost.
_INK, _DEEP_INK = 1.25, 30.0
_WADE = 21.0  # Ink that is farther than this from dry paper is too wide for the shortest pencil.


class Grain(NamedTuple):
    """The settings of a lattice: how fine it is, and how near to lines it goes."""

    spacing: float
    most_nodes: int  # A large sky is charted with a wider spacing.
    berth: float = 0.5  # How near a line a way may pass.


COARSE, FINE, WARY = Grain(3.0, 6000), Grain(1.5, 100_000), Grain(1.5, 100_000, 1.2)


@dataclass(frozen=True, eq=False)
class CostLattice:
    """A grid of nodes over a sky, with the cost of each step between neighbours."""

    spacing: float
    berth: float
    rows: int
    nodes: Floats  # The nodes' positions, shaped (n, xy), column by column.
    clearance: Floats  # Each node's distance from the nearest line, or zero outside the sky.
    open_moves: Flags  # Whether each move is open, shaped (n, moves).
    costs: Floats  # The cost of coming to a node from where each move leads, shaped (n, moves).

    @property
    def moves(self) -> Ints:
        """The amount that each move adds to a node's index."""
        return self._index(MOVES)

    @property
    def squeeze(self) -> Floats:
        """The factor by which nearby lines raise each node's cost."""
        return 1 + 1.2 * np.maximum(1 - self.clearance / _ROOMY, 0)

    def around(self, points: Floats) -> tuple[Ints, Floats, Flags]:
        """Return the nodes round each of (..., xy) points, how far they are, and which are surely in
        sight.
        """
        cell = ((points - self.nodes[0]) // self.spacing).astype(np.intp)
        near = np.clip(self._index(cell)[..., None] + self._index(_AROUND), 0, len(self.nodes) - 1)
        off = (points - self.nodes[0] - cell * self.spacing)[..., None] - _AROUND.T * self.spacing
        gaps = np.sqrt(off[..., 0, :] ** 2 + off[..., 1, :] ** 2)
        # Only a node with no line this near is sure to be on the point's own side of every line.
        return near, gaps, gaps < self.clearance[near] + 0.4

    def beside(self, centre: Floats, radius: float) -> tuple[Ints, Floats]:
        """Return the nodes that are at most a step from a disc, and their distances from it."""
        off = np.hypot(*(self.nodes - centre).T) - radius
        near = np.flatnonzero((off < np.minimum(self.clearance, self.spacing)) & (self.clearance > 0))
        return near, np.maximum(off[near], 0)

    def with_obstacle(self, obstacle_line: Line) -> "CostLattice":
        places, (a, b) = flat(self.nodes), flat(np.array(obstacle_line))
        gaps = abs(places - a - np.clip(((places - a) / (b - a)).real, 0, 1) * (b - a))
        near = np.flatnonzero(gaps < 2.5 * self.spacing + 1.5 * self.berth)
        beyond = (b - a) * self.berth / abs(b - a)
        starts, ends = places[near].repeat(len(MOVES)), places[near, None] + flat(MOVES * self.spacing)
        # Block a box round the obstacle, or a way would lead through any slit between two.
        box = np.array([a, a, b, b]) + beyond * np.array([-1 + 1j, -1 - 1j, 1 - 1j, 1 + 1j])
        crossed, _, _ = contacts.crossings(starts, ends.ravel(), np.stack([box, np.roll(box, 1)], axis=1))
        open_moves = self.open_moves.copy()
        open_moves[near[crossed // len(MOVES)], crossed % len(MOVES)] = False
        return replace(self, clearance=np.minimum(self.clearance, gaps), open_moves=open_moves)

    def _index(self, cells: Ints) -> Ints:
        return cells[..., 0] * self.rows + cells[..., 1]


def survey(sky: Sky, grain: Grain) -> Task[CostLattice]:
    terrain = terrain_of(sky)
    solid = terrain.solid.simplify(0.1)
    shapely.prepare(solid)
    yield
    left, top, right, bottom = terrain.area.bounds
    spacing = max(grain.spacing, math.sqrt(terrain.area.area / grain.most_nodes))
    xs = np.arange(left - _BORDER * spacing, right + _BORDER * spacing, spacing)
    ys = np.arange(top - _BORDER * spacing, bottom + _BORDER * spacing, spacing)
    nodes = np.stack(np.meshgrid(xs, ys, indexing="ij"), axis=-1).reshape(-1, 2)
    clearance, inked = np.zeros(len(nodes)), np.zeros(len(nodes), bool)
    yield
    for chunk in _chunks(np.arange(len(nodes))):
        inside = chunk[shapely.contains_xy(terrain.area, nodes[chunk])]
        clearance[inside] = shapely.distance(solid, shapely.points(nodes[inside]))
        inked[inside] = shapely.intersects_xy(terrain.ink, nodes[inside])
        yield
    steps, force_field = np.linalg.norm(MOVES, axis=1) * spacing, ground_of(sky).force_field
    open_moves, costs = np.zeros((len(nodes), len(MOVES)), bool), np.tile(steps, (len(nodes), 1))
    yield
    for chunk in _chunks(np.flatnonzero(clearance > grain.berth)):
        onward = chunk[:, None] + MOVES @ (len(ys), 1)
        open_moves[chunk] = clearance[onward] > grain.berth
        spare = clearance[chunk, None] + clearance[onward] - steps
        for doubtful in _chunks(np.argwhere(open_moves[chunk] & (spare < 2 * grain.berth))):
            row, move = doubtful.T
            lines = shapely.linestrings(np.stack([nodes[chunk[row]], nodes[onward[row, move]]], axis=1))
            open_moves[chunk[row], move] = ~shapely.dwithin(solid, lines, grain.berth)
            yield
        if force_field:
            costs[chunk] *= _step_costs(force_field, nodes[onward], nodes[chunk, None])
        yield
    lattice = CostLattice(spacing, grain.berth, len(ys), nodes, clearance, open_moves, costs)
    costs[inked] *= np.where((yield from _ink_depths(lattice, inked)) > _WADE, _DEEP_INK, _INK)[:, None]
    return lattice


def _step_costs(force_field: ForceField, starts: Floats, ends: Floats) -> Floats:
    """Return the cost per millimetre of each step."""
    along = flat(ends - starts)
    turn, cost = force_field.turn_and_cost(flat(starts) + along / 2, along / abs(along))
    return cost**_TRUST * (1 + _SWERVE * abs(turn))


def _ink_depths(lattice: CostLattice, inked: Flags) -> Task[Floats]:
    """Return each inked node's distance from dry paper. A blot that fills a passage has only its two ends."""
    depths, changed = np.where(inked, math.inf, 0), True
    while changed:
        changed = False
        for chunk in _chunks(np.flatnonzero(inked)):
            ways = depths.take(chunk[:, None] + lattice.moves, mode="clip") + lattice.costs[chunk]
            least = np.where(lattice.open_moves[chunk], ways, math.inf).min(axis=1)
            changed |= bool((least < np.minimum(depths[chunk], _WADE)).any())
            depths[chunk] = least
            yield
    return depths[inked]


def _chunks(items: Ints) -> list[Ints]:
    return [items[at : at + 200] for at in range(0, len(items), 200)]
