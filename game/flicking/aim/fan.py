"""Every stroke from one dot: where it ends, and what it gains, cuts and gathers.

Arrays are shaped (directions, pressures), and gains are in millimetres of the way to the star.
"""

import math
from collections.abc import Sequence
from dataclasses import fields
from random import Random
from typing import NamedTuple

import numpy as np
import shapely

from game.core.plane import Line, Point
from game.core.tasks import Task
from game.flicking.aim.lattice import Flags
from game.flicking.aim.scatter import PRESSURES, scatter_of
from game.flicking.aim.way_map import UNREACHED, WayMap
from game.flicking.paths import HARMLESS_START, Path
from game.flicking.pencils import Aim, HeldPencil
from game.sky.geometry.terrain import Floats, terrain_of
from game.sky.sliding import tip
from game.sky.sliding.contacts import flat
from game.sky.sliding.rays import Rays, casting
from game.sky.sliding.tip import BERTH
from game.sky.things.kinds import DUST_RADIUS

WIN = 90.0  # What touching the star is worth beyond the way to it.
_SURE_CUT = 2 * HARMLESS_START  # Strokes curve, so a crossing nearer the dot cannot be counted on.
_DOUBT = 1.0  # How far a real stroke may end from its ray.
_STRANDED = 25.0  # The cost of a corner too tight for the map to see into, or of aiming to stay put.
_NOWHERE = 1.0  # A stroke shorter than this does not count as moving.
_RAY_WORK = 20_000  # Rays times segments in one slice.
_MOST_DUST = 8  # The nearest specks are the only ones that are looked at.

Choice = tuple[int, int]  # A direction and a pressure.


class Sight(NamedTuple):
    """The resolution at which a fan's strokes are tried."""

    directions: int
    stride: float


class Fan:
    """Every stroke from one dot, in all directions and at all pressures."""

    def __init__(self, way_map: WayMap, dot: Point, hand: HeldPencil, rays: Rays) -> None:
        self.way_map, self.dot, self.rays = way_map, dot, rays
        self.angles, self._scatter = _angles(len(rays.spent)), scatter_of(hand, len(rays.spent))
        self._sure_reaches = self._scatter.reaches - _DOUBT
        self.ends = rays.at(self._scatter.reaches)
        # A ray slides along a line that the dot touches, but a real stroke is rounded into it.
        stops = tip.offsets(dot, tip.within(way_map.ground.stops, dot, BERTH + 0.2))
        free = (tip.units(self.angles) @ stops.T).max(axis=1, initial=-1) <= -0.02
        self.ends[~free] = dot
        self.wins: Flags = (rays.wins[:, None] <= self._sure_reaches) & free[:, None]
        self.kicked: Flags = rays.to_spend(self._scatter.reaches) > self._scatter.reaches
        moves = abs(flat(self.ends - dot)) >= _NOWHERE
        self.wedged = not (moves | self.wins).any()
        # Whether each stroke counts and the race goes on after it.
        self.counts: Flags = moves & ~self._inked() & ~self.wins
        ways, self.way = way_map.distance(self.ends), float(way_map.distance(np.array(dot)))
        lost = ways >= UNREACHED
        self.off_the_map = bool(lost.all())
        if self.off_the_map:
            # Any long stroke towards the star may find a way back on.
            ways = abs(flat(self.ends - way_map.sky.star.at)) - abs(flat(self.ends - dot))
        else:
            ways[lost] = max(ways[~lost].max(), self.way if self.way < UNREACHED else 0) + _STRANDED
        self.way = min(self.way, float(ways.max()))
        self.progress: Floats = np.where(self.wins, self.way + WIN, (self.way - ways) * self.counts)

    def setbacks(self, victim: Path) -> Floats:
        """Return how far each stroke would throw the owner of this path back."""
        rays, segments, spent = self.rays.crossings(victim.segments)
        sure = spent >= _SURE_CUT
        rays, segments, spent = rays[sure], segments[sure], spent[sure]
        if not rays.size:
            return np.zeros(self.wins.shape)
        crossed, order = np.unique(segments, return_inverse=True)
        ways = self.way_map.estimate(np.vstack([victim.segments[crossed].mean(axis=1), victim.dot]))
        earliest = np.full((len(self.angles), len(PRESSURES) + 1), len(crossed))
        needed = self.rays.reach_for(rays, spent)
        np.minimum.at(earliest, (rays, np.searchsorted(self._sure_reaches, needed)), order)
        setbacks: Floats = (ways - ways[-1])[np.minimum.accumulate(earliest, axis=1)[:, :-1]] * self.counts
        return setbacks

    def gathers(self, stardust: Sequence[Point]) -> Floats:
        """Return how many specks of stardust each stroke would gather."""
        gathered = np.zeros(self.wins.shape)
        for dust in sorted(stardust, key=lambda dust: math.dist(dust, self.dot))[:_MOST_DUST]:
            if abs(flat(self.ends - dust)).min() < 3 * DUST_RADIUS:
                gathered += self.rays.passes(dust, DUST_RADIUS - _DOUBT / 2)[:, None] <= self._sure_reaches
        return gathered * (self.counts | self.wins)

    def blocked_by(self, lines: Sequence[Line]) -> Flags:
        """Return, for each line, the strokes that it would stop."""
        rays, crossed, spent = self.rays.crossings(np.array(lines))
        first = np.full((len(lines), len(self.angles)), math.inf)
        np.minimum.at(first, (crossed, rays), self.rays.reach_for(rays, spent))
        return first[..., None] < self._scatter.reaches

    def expected(self, worth: Floats) -> Floats:
        return self._scatter.expected(worth)

    def prospects(self, worth: Floats) -> Floats:
        """Return each aim's expected worth, with a penalty for staying put so that a step back can beat
        it.
        """
        return self.expected(worth) - _STRANDED * ~(self.counts | self.wins)

    def aim(self, choice: Choice) -> Aim:
        return Aim(float(self.angles[choice[0]]), float(PRESSURES[choice[1]]))

    def legs(self, choice: Choice) -> tuple[Line, ...]:
        return self.rays.legs(choice[0], self._scatter.reaches[choice[1]])

    def way_out(self, luck: Random) -> Aim:
        """Return an aim along the middle of the widest opening between the lines that wedge the dot in."""
        towards = tip.offsets(self.dot, tip.within(self.way_map.ground.solids, self.dot, BERTH + _NOWHERE))
        bearings = np.sort(np.angle(flat(towards))) if towards.size else np.array([luck.uniform(0, math.tau)])
        openings = np.diff(bearings, append=bearings[0] + math.tau)
        # A slit with parallel sides has two, and one may be a dead end.
        widest = (bearings + openings / 2)[openings > openings.max() - 0.01]
        return Aim(luck.choice(widest.tolist()), float(PRESSURES[0]))

    def _inked(self) -> Flags:
        if not self.way_map.sky.having("trap"):
            return np.zeros(self.wins.shape, bool)
        ends = self.rays.at(np.concatenate([self._scatter.reaches + off for off in (-_DOUBT, 0, _DOUBT)]))
        wet = shapely.intersects_xy(terrain_of(self.way_map.sky).ink, ends[..., 0], ends[..., 1])
        inked: Flags = np.any(np.hsplit(wet, 3), axis=0)
        return inked


def fan_from(way_map: WayMap, dot: Point, hand: HeldPencil, sight: Sight) -> Task[Fan]:
    ground, reach, sectors = way_map.ground, hand.pencil.reach, []
    work = sight.directions * len(tip.within(ground.solids, dot, reach))
    for angles in np.array_split(_angles(sight.directions), min(1 + work // _RAY_WORK, sight.directions)):
        yield
        sectors.append((yield from casting(ground, dot, angles, reach, sight.stride)))
    yield
    scatter_of(hand, sight.directions)  # The first for each hand takes a slice of its own.
    yield
    fan = Fan(way_map, dot, hand, _joined(sectors))
    yield
    return fan


def best_of(worth: Floats) -> Choice:
    return divmod(int(worth.argmax()), len(PRESSURES))


def _angles(directions: int) -> Floats:
    return np.arange(directions, dtype=float) * math.tau / directions


def _joined(sectors: list[Rays]) -> Rays:
    if len(sectors) == 1:
        return sectors[0]
    columns = []
    for field in fields(Rays):
        parts = [getattr(rays, field.name) for rays in sectors]
        if parts[0].ndim > 1:
            widest = max(part.shape[1] for part in parts)
            parts = [part.take(np.arange(widest), axis=1, mode="clip") for part in parts]
        columns.append(np.concatenate(parts))
    return Rays(*columns)
