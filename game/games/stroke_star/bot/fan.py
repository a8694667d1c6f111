"""Every stroke from one dot, and what each aim is worth once spread and skips are counted in.

Worth is in millimetres: one's own way to the star shortened, plus the opponent's lengthened.
"""

import math
from functools import lru_cache
from random import Random

import numpy as np
from numpy import fft

from game.core.plane import Point
from game.core.thinking import Thinking
from game.games.stroke_star.bot import rays
from game.games.stroke_star.bot.way_map import UNREACHED, WayMap
from game.games.stroke_star.paths import HARMLESS_START, Path
from game.games.stroke_star.pencils import LENGTH_WOBBLE, SKIP_BETWEEN, Aim, HeldPencil
from game.sky import tip
from game.sky.terrain import Floats
from game.sky.tip import BERTH

WIN = 90.0  # What touching the star is worth beyond the way to it.
PRESSURES = np.linspace(0.06, 1, 12)
SURE_CUT = 2 * HARMLESS_START  # Strokes curve, so a crossing nearer the dot cannot be counted on.
_STRANDED = 25.0  # The cost of a corner too tight for the map to see into, or of not moving.
_RAY_WORK = 6000  # Rays times segments in one slice.
_NOWHERE = 1.0  # A stroke shorter than this does not count as moving.


class Fan:
    def __init__(self, way_map: WayMap, dot: Point, hand: HeldPencil, room: Floats) -> None:
        self.way_map, self.dot, self.hand = way_map, dot, hand
        self.angles = _angles(len(room))
        self.directions = tip.units(self.angles)
        self._touched = tip.offsets(dot, tip.within(way_map.solids, dot, BERTH + 0.2))
        room = np.where((self.directions @ self._touched.T > -0.02).any(axis=1), 0, room)
        self.wedged = bool(self._touched.size and room.max() < _NOWHERE)
        lengths = np.array([hand.reach(pressure) for pressure in PRESSURES])
        self.lengths = np.minimum(lengths, room[:, None])  # (directions, pressures)
        ends = dot + self.directions[:, None] * self.lengths[..., None]
        self.wins = self.lengths >= rays.to_star(dot, self.directions, way_map.star)[:, None]
        ways = way_map.distance(ends)
        self.way = way_from(way_map, dot)
        lost = ways >= UNREACHED
        self.off_the_map = bool(lost.all())
        if self.off_the_map:
            # Any long stroke towards the star may find a way back on.
            ways = np.linalg.norm(ends - way_map.star.at, axis=-1) - self.lengths
        else:
            ways[lost] = max(ways[~lost].max(), self.way if self.way < UNREACHED else 0) + _STRANDED
        self.way = min(self.way, float(ways.max()))
        self.progress: Floats = np.where(self.wins, self.way + WIN, self.way - ways)
        # Else standing still would beat every step back that leads round a line.
        self.progress[(self.lengths < _NOWHERE) & ~self.wins] = -_STRANDED

    def worth(self, victim: Path, cutting: bool) -> Floats:
        worth: Floats = self.progress + self.setbacks(victim) * cutting
        return worth

    def setbacks(self, victim: Path) -> Floats:
        """How far each stroke would throw the owner of this path back."""
        segments = tip.within(victim.segments, self.dot, self.hand.pencil.reach)
        if not len(segments):
            return np.zeros(self.lengths.shape)
        met = rays.crossings(np.array(self.dot), self.directions, segments)
        met[met < SURE_CUT] = math.inf
        crossed = met[:, None, :] < self.lengths[..., None]
        ways = self.way_map.distance(segments.mean(axis=1))
        losses = np.where(ways < UNREACHED, ways - way_from(self.way_map, victim.dot), 0)
        return np.where(crossed.any(axis=-1) & ~self.wins, losses[crossed.argmax(axis=-1)], 0)

    def expected(self, worth: Floats) -> Floats:
        """From the worth of each exact stroke to the worth of aiming for it."""
        sideways, lengthways = _scatter(self.hand, len(self.angles))
        return fft.irfft(fft.rfft(worth @ lengthways, axis=0) * sideways, len(self.angles), axis=0)

    def aim(self, direction: int, pressure: int) -> Aim:
        return Aim(float(self.angles[direction]), float(PRESSURES[pressure]))

    def way_out(self, whim: Random) -> float:
        """The middle of the widest opening between the lines that wedge the dot in."""
        bearings = np.sort(np.arctan2(self._touched[:, 1], self._touched[:, 0]))
        openings = np.diff(bearings, append=bearings[0] + math.tau)
        # A slit with parallel sides has two, and one may be a dead end.
        return float(whim.choice((bearings + openings / 2)[openings > openings.max() - 0.01].tolist()))


def fan_from(way_map: WayMap, dot: Point, hand: HeldPencil, directions: int) -> Thinking[Fan]:
    solids, rooms = tip.within(way_map.solids, dot, hand.pencil.reach + 1), []
    for sector in np.array_split(tip.units(_angles(directions)), 1 + directions * len(solids) // _RAY_WORK):
        yield
        rooms.append(rays.room(np.array(dot), sector, solids))
    yield
    fan = Fan(way_map, dot, hand, np.concatenate(rooms))
    yield
    return fan


def way_from(way_map: WayMap, dot: Point) -> float:
    return float(way_map.distance(np.array(dot)))


def _angles(directions: int) -> Floats:
    return np.arange(directions, dtype=float) * math.tau / directions


@lru_cache(maxsize=16)
def _scatter(hand: HeldPencil, directions: int) -> tuple[Floats, Floats]:
    """For each pressure: the spectrum of its spread, and the chances of each length."""
    off = np.abs(fft.fftfreq(directions)) * math.tau
    reaches = np.array([hand.reach(pressure) for pressure in PRESSURES])
    sideways, lengthways = [], []
    for pressure, reach in zip(PRESSURES, reaches, strict=True):
        cone = np.maximum(1 - off / (hand.spread(pressure) + off[1] / 2), 0)
        sideways.append(fft.rfft(cone / cone.sum()).real)
        whole = _shares(reaches, reach * (1 + LENGTH_WOBBLE * np.array([-0.5, 0, 0.5])))
        skipped = _shares(reaches, reach * np.linspace(*SKIP_BETWEEN, 5))
        lengthways.append(whole + (skipped - whole) * hand.skip_chance(pressure))
    return np.array(sideways).T, np.array(lengthways).T


def _shares(reaches: Floats, lengths: Floats) -> Floats:
    """Equally likely lengths, each shared between the two reaches beside it."""
    off = np.abs(np.clip(lengths, reaches[0], reaches[-1]) - reaches[:, None]) / (reaches[1] - reaches[0])
    shares: Floats = np.maximum(1 - off, 0).mean(axis=1)
    return shares
