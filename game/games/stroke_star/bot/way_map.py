"""How far the star is from everywhere, round whatever is in the way."""

import math
from collections import OrderedDict
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from game.core.plane import Line, Point
from game.core.thinking import Thinking
from game.games.stroke_star.bot.rays import Flags, crossings
from game.sky.model import Sky, Star
from game.sky.terrain import Floats, segments_of, terrain_of
from game.sky.tip import units

Ints = NDArray[np.intp]

UNREACHED = 1e4
_ROOMY = 7.0  # Nearer than this to a line, a stroke is likely to be stopped by it.
_BORDER = 3
_MOVES = np.array([(x, y) for x in range(-2, 3) for y in range(-2, 3) if math.gcd(x, y) == 1])
_AROUND = np.array([(x, y) for x in range(-1, 3) for y in range(-1, 3)])
_COMPASS = units(np.arange(8) * math.tau / 8)
_KEPT_CHARTS = 10
_WAVE_WORK = 2500  # In one slice of a flood: a unit for each node, and 100 for each wave.


class Grain(NamedTuple):
    spacing: float
    most_nodes: int  # A large sky is charted with a wider spacing.
    berth: float = 0.5  # How near a line a way may pass.


COARSE, FINE, WARY = Grain(3.0, 6000), Grain(1.5, 100_000), Grain(1.5, 100_000, 1.2)


@dataclass(frozen=True)
class WayMap:
    """A lattice over the sky, with the length of the best way to the star from each node."""

    star: Star
    spacing: float
    berth: float
    rows: int
    nodes: Floats  # (n, xy), column by column.
    clearance: Floats  # Zero outside the sky.
    open_moves: Flags  # (n, moves)
    solids: Floats
    to_star: Floats

    def distance(self, points: Floats) -> Floats:
        """The way to the star from each of (..., xy) points."""
        cell = ((points - self.nodes[0]) // self.spacing).astype(np.intp)
        near = self._index(cell)[..., None] + self._index(_AROUND)
        xs, ys = self.nodes[:, 0].take(near, mode="clip"), self.nodes[:, 1].take(near, mode="clip")
        gaps = np.sqrt((xs - points[..., :1]) ** 2 + (ys - points[..., 1:]) ** 2)
        # Only a node with no line this near is sure to be on the point's own side of every line.
        in_sight = gaps < self.clearance.take(near, mode="clip") + 0.4
        ways: Floats = np.where(in_sight, self.to_star.take(near, mode="clip") + gaps, UNREACHED).min(axis=-1)
        return ways

    def glance(self, points: Floats) -> Floats:
        """A quicker `distance` from the nearest node alone, so blind close to a line."""
        cells = (points - self.nodes[0]) / self.spacing + 0.5
        return self._roomy_to_star.take(self._index(cells.astype(np.intp)), mode="clip")

    def downhill(self, points: Floats) -> Floats:
        """Roughly the bearing in which the way leads on from each of (n, xy) points."""
        around = points[:, None] + _COMPASS * 2 * self.spacing
        drops = np.maximum(self.distance(points)[:, None] - self.glance(around), 0)
        slope = np.where(drops < 5 * self.spacing, drops, 0) @ _COMPASS
        to_star = self.star.at - points
        heading = np.where(np.hypot(*to_star.T)[:, None] < 60, to_star, slope)
        return np.arctan2(heading[:, 1], heading[:, 0])

    @cached_property
    def _roomy_to_star(self) -> Floats:
        return np.where(self.clearance > 0.6 * self.spacing, self.to_star, UNREACHED)

    def route(self, start: Point) -> Line:
        """The best way from `start` to the star."""
        gaps = np.linalg.norm(self.nodes - start, axis=1)
        node = int(np.where(gaps < self.clearance + 0.4, gaps + self.to_star, UNREACHED + gaps).argmin())
        points, steps = [start], np.linalg.norm(_MOVES, axis=1) * self.spacing
        while 0 < self.to_star[node] < UNREACHED:
            points.append((self.nodes[node, 0], self.nodes[node, 1]))
            onward = node + self._index(_MOVES)
            nearer = self.open_moves[node] & (self.to_star[onward] < self.to_star[node])
            if not nearer.any():
                break
            node = onward[np.where(nearer, self.to_star[onward] + steps, math.inf).argmin()]
        return (*points, self.star.at)

    def with_fence(self, fence: Line) -> Thinking["WayMap"]:
        yield
        a, b = np.array(fence)
        share = np.clip((self.nodes - a) @ (b - a) / ((b - a) @ (b - a)), 0, 1)
        gaps = np.linalg.norm(self.nodes - a - share[:, None] * (b - a), axis=1)
        near = np.flatnonzero(gaps < 2.5 * self.spacing)
        longer = np.array([[a, b]]) + np.array([[a - b, b - a]]) * self.berth / math.dist(a, b)
        open_moves = self.open_moves.copy()
        open_moves[near] &= crossings(self.nodes[near, None], _MOVES * self.spacing, longer)[..., 0] > 1
        solids = np.concatenate([self.solids, [[a, b]]])
        fenced = replace(
            self, clearance=np.minimum(self.clearance, gaps), open_moves=open_moves, solids=solids
        )
        yield
        return (yield from fenced.flooded())

    def flooded(self) -> Thinking["WayMap"]:
        """With `to_star` worked out, in waves that spread from the star."""
        off_star = np.hypot(*(self.nodes - self.star.at).T) - self.star.radius
        pending = np.flatnonzero((off_star < np.minimum(self.clearance, self.spacing)) & (self.clearance > 0))
        to_star = np.full(len(self.nodes), UNREACHED)
        to_star[pending] = np.maximum(off_star[pending], 0)
        squeeze = 1 + 1.2 * np.maximum(1 - self.clearance / _ROOMY, 0)
        steps, moves = np.linalg.norm(_MOVES, axis=1) * self.spacing, self._index(_MOVES)
        work = _WAVE_WORK
        while pending.size:
            if work >= _WAVE_WORK:
                work = 0
                yield
            # Nodes far ahead of the nearest wait, or each would be corrected many times over.
            due = to_star[pending] < to_star[pending].min() + 4 * self.spacing
            wave = pending[due]
            onward = wave[:, None] + moves
            ways = to_star[wave, None] + steps * squeeze[wave, None]
            better = self.open_moves[wave] & (ways < to_star[onward] - 0.2)
            reached = onward[better]
            np.minimum.at(to_star, reached, ways[better])
            pending = np.flatnonzero(np.bincount(np.concatenate([pending[~due], reached])))
            work += len(wave) + 100
        yield
        return replace(self, to_star=to_star)

    def _index(self, cells: Ints) -> Ints:
        return cells[..., 0] * self.rows + cells[..., 1]


_charts: OrderedDict[tuple[Sky, tuple[Line, ...], Grain], WayMap] = OrderedDict()


def way_map_of(sky: Sky, fences: tuple[Line, ...], grain: Grain = COARSE) -> Thinking[WayMap]:
    """Kept between decisions, since it changes only when an obstacle is drawn."""
    key, unfenced = (sky, fences, grain), (sky, (), grain)
    if unfenced in _charts:
        _charts.move_to_end(unfenced)
    if key not in _charts:
        if fences:
            earlier = yield from way_map_of(sky, fences[:-1], grain)
            _charts[key] = yield from earlier.with_fence(fences[-1])
        else:
            _charts[key] = yield from _survey(sky, grain)
        if len(_charts) > _KEPT_CHARTS:
            _charts.popitem(last=False)
    return _charts[key]


def _survey(sky: Sky, grain: Grain) -> Thinking[WayMap]:
    terrain = terrain_of(sky)
    solid = terrain.solid.simplify(0.1)
    shapely.prepare(solid)
    yield
    left, top, right, bottom = terrain.area.bounds
    spacing = max(grain.spacing, math.sqrt(terrain.area.area / grain.most_nodes))
    xs = np.arange(left - _BORDER * spacing, right + _BORDER * spacing, spacing)
    ys = np.arange(top - _BORDER * spacing, bottom + _BORDER * spacing, spacing)
    nodes = np.stack(np.meshgrid(xs, ys, indexing="ij"), axis=-1).reshape(-1, 2)
    clearance = np.zeros(len(nodes))
    yield
    for chunk in _chunks(np.arange(len(nodes))):
        inside = chunk[shapely.contains_xy(terrain.area, nodes[chunk])]
        clearance[inside] = shapely.distance(solid, shapely.points(nodes[inside]))
        yield
    open_moves = np.zeros((len(nodes), len(_MOVES)), dtype=bool)
    for chunk in _chunks(np.flatnonzero(clearance > grain.berth)):
        onward = chunk[:, None] + _MOVES @ (len(ys), 1)
        open_moves[chunk] = clearance[onward] > grain.berth
        spare = clearance[chunk, None] + clearance[onward] - np.linalg.norm(_MOVES, axis=1) * spacing
        for doubtful in _chunks(np.argwhere(open_moves[chunk] & (spare < 2 * grain.berth))):
            row, move = doubtful.T
            steps = shapely.linestrings(np.stack([nodes[chunk[row]], nodes[onward[row, move]]], axis=1))
            open_moves[chunk[row], move] = ~shapely.dwithin(solid, steps, grain.berth)
            yield
        yield
    solids = segments_of([line.coords for line in shapely.get_parts(solid)])
    blank = WayMap(sky.star, spacing, grain.berth, len(ys), nodes, clearance, open_moves, solids, np.empty(0))
    return (yield from blank.flooded())


def _chunks(items: Ints) -> list[Ints]:
    return [items[at : at + 200] for at in range(0, len(items), 200)]
