"""Every stroke from one dot, and what each aim is worth once spread and skips are counted in.

Worth is in millimetres: one's own way to the star shortened, plus the opponent's lengthened.
"""

import math
from functools import lru_cache

import numpy as np

from game.core.plane import Point
from game.games.stroke_star.bot import rays
from game.games.stroke_star.bot.chart import UNREACHED, Chart
from game.games.stroke_star.paths import HARMLESS_START, Path
from game.games.stroke_star.pencils import LENGTH_WOBBLE, SKIP_BETWEEN, Aim, Hand
from game.physics.flick import LINE_RADIUS, TIP_RADIUS
from game.sky.terrain import Floats

WIN = 90.0  # What touching the star is worth beyond the way to it.
PRESSURES = np.linspace(0.06, 1, 12)
_STRANDED = 25.0  # The cost of a corner too tight for the chart to see into.


class Fan:
    def __init__(self, chart: Chart, dot: Point, hand: Hand, directions: int) -> None:
        self.chart, self.dot, self.hand = chart, dot, hand
        self.angles = np.arange(directions) * math.tau / directions
        self.directions = np.stack([np.cos(self.angles), np.sin(self.angles)], axis=-1)
        lengths = np.array([hand.reach(pressure) for pressure in PRESSURES])
        room = self._room(lengths[-1])
        self.lengths = np.minimum(lengths, room[:, None])  # (directions, pressures)
        self.ends = dot + self.directions[:, None] * self.lengths[..., None]
        self.wins = self.lengths >= rays.to_star(dot, self.directions, chart.star)[:, None]
        ways = chart.distance(self.ends)
        self.way = way_from(chart, dot)
        lost = ways >= UNREACHED
        if lost.all():
            # Off the chart altogether: any long stroke towards the star may find a way back on.
            ways = np.linalg.norm(self.ends - chart.star.at, axis=-1) - self.lengths
        else:
            ways[lost] = max(ways[~lost].max(), self.way if self.way < UNREACHED else 0) + _STRANDED
        self.way = min(self.way, float(ways.max()))
        self.progress: Floats = np.where(self.wins, self.way + WIN, self.way - ways)

    def setbacks(self, victim: Path) -> Floats:
        """How far each stroke would throw the owner of this path back."""
        segments = rays.within(victim.segments, self.dot, self.hand.pencil.reach)
        if not len(segments):
            return np.zeros_like(self.lengths)
        # The path is curved, so a crossing close to the dot cannot be counted on.
        met = rays.crossings(np.array(self.dot), self.directions, segments)
        met[met < 2 * HARMLESS_START] = math.inf
        crossed = met[:, None, :] < self.lengths[..., None]
        ways = self.chart.distance(segments.mean(axis=1))
        losses = np.where(ways < UNREACHED, ways - way_from(self.chart, victim.dot), 0)
        return np.where(crossed.any(axis=-1) & ~self.wins, losses[crossed.argmax(axis=-1)], 0)

    def expected(self, worth: Floats) -> Floats:
        """From the worth of each exact stroke to the worth of aiming for it."""
        sideways, lengthways = _scatter(self.hand, len(self.angles))
        return np.fft.irfft(np.fft.rfft(worth @ lengthways, axis=0) * sideways, len(self.angles), axis=0)

    def chances(self, direction: int, pressure: int) -> Floats:
        """How likely each exact stroke is, given one aim."""
        sideways, lengthways = _scatter(self.hand, len(self.angles))
        turned = np.roll(np.fft.irfft(sideways[:, pressure], len(self.angles)), direction)
        return np.outer(np.maximum(turned, 0), lengthways[:, pressure])

    def aim(self, direction: int, pressure: int) -> Aim:
        return Aim(float(self.angles[direction]), float(PRESSURES[pressure]))

    def _room(self, reach: float) -> Floats:
        """How far the tip can slide each way. Its two edges are traced too, so that it minds line ends."""
        solids, tip = rays.within(self.chart.solids, self.dot, reach + 1), TIP_RADIUS + LINE_RADIUS
        edges = self.directions[:, ::-1] * (-1, 1) * np.array([-0.9, 0, 0.9])[:, None, None] * tip
        met = rays.crossings(self.dot + edges, self.directions, solids)
        room: Floats = np.maximum(met.min(axis=(0, 2), initial=math.inf) - tip, 0)
        touched = rays.offsets(self.dot, rays.within(solids, self.dot, tip + 0.2))
        room[(self.directions @ touched.T > -0.02).any(axis=1)] = 0
        return room


def way_from(chart: Chart, dot: Point) -> float:
    return float(chart.distance(np.array(dot)))


@lru_cache(maxsize=16)
def _scatter(hand: Hand, directions: int) -> tuple[Floats, Floats]:
    """For each pressure: the spectrum of its spread, and the chances of each length."""
    off = np.abs(np.fft.fftfreq(directions)) * math.tau
    reaches = np.array([hand.reach(pressure) for pressure in PRESSURES])
    sideways, lengthways = [], []
    for pressure, reach in zip(PRESSURES, reaches, strict=True):
        cone = np.maximum(1 - off / (hand.spread(pressure) + off[1] / 2), 0)
        sideways.append(np.fft.rfft(cone / cone.sum()).real)
        whole = _shares(reaches, reach * (1 + LENGTH_WOBBLE * np.array([-0.5, 0, 0.5])))
        skipped = _shares(reaches, reach * np.linspace(*SKIP_BETWEEN, 5))
        lengthways.append(whole + (skipped - whole) * hand.skip_chance(pressure))
    return np.array(sideways).T, np.array(lengthways).T


def _shares(reaches: Floats, lengths: Floats) -> Floats:
    """Equally likely lengths, each shared between the two reaches beside it."""
    return np.array([np.interp(lengths, reaches, own).mean() for own in np.eye(len(reaches))])
