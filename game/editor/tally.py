"""What the computers' games say about a sky, and how to make it fairer."""

import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from game.core.plane import Point
from game.sky.course import Lattice
from game.sky.model import Sky

GAMES = 200
ENOUGH_TO_ADVISE = 20
HEAT_CELLS = 150  # Along the sheet's longer side.
_Z = 1.96
_ODDS_A_MILLIMETRE = 0.02  # What a shorter way is worth, in log odds. See docs/measurements.md.


class Sample(Struct, frozen=True):
    """One game between the computers."""

    swapped: bool  # Whether Player 1 had dot B.
    winner: int | None
    rounds: int
    cuts: int
    trodden: list[Point]


class Rate(NamedTuple):
    share: float
    margin: float  # Of Wilson's 95% interval, on its wider side.

    @classmethod
    def of(cls, wins: Sequence[bool]) -> "Rate":
        count = len(wins)
        share = sum(wins) / count
        middle = (share + _Z**2 / (2 * count)) / (1 + _Z**2 / count)
        half = _Z * math.sqrt(share * (1 - share) / count + _Z**2 / (4 * count**2)) / (1 + _Z**2 / count)
        return cls(share, half + abs(middle - share))

    @property
    def lopsided(self) -> bool:
        return abs(self.share - 0.5) > self.margin


class Tally:
    def __init__(self, sky: Sky) -> None:
        self.sky = sky
        self.games: list[Sample] = []
        left, top, right, bottom = sky.sheet
        cell = max(right - left, bottom - top) / HEAT_CELLS
        self._bins = [
            np.linspace(a, b, max(round((b - a) / cell), 1) + 1) for a, b in ((left, right), (top, bottom))
        ]
        self.heat = np.zeros([len(edges) - 1 for edges in self._bins])

    def add(self, sample: Sample) -> None:
        self.games.append(sample)
        self.heat += np.histogramdd(np.reshape(sample.trodden, (-1, 2)), self._bins)[0]

    @property
    def finished(self) -> list[Sample]:
        return [game for game in self.games if game.winner is not None]

    @property
    def dot_a(self) -> Rate:
        return Rate.of([game.winner == game.swapped for game in self.finished])

    @property
    def player_one(self) -> Rate:
        return Rate.of([game.winner == 0 for game in self.finished])

    @property
    def rounds(self) -> float:
        return statistics.median(game.rounds for game in self.games)

    @property
    def cuts(self) -> float:
        return statistics.median(game.cuts for game in self.games)


class Suggestion(NamedTuple):
    dot: int
    to: Point


def fairer(sky: Sky, dot_a: Rate) -> Suggestion | None:
    """The shortest move of one dot that should cancel the other's edge, if there is room for one."""
    lattice = Lattice(sky)
    if not len(lattice.places):
        return None
    ways = lattice.ways_from(sky.star.at)
    a, b = (float(ways[lattice.nearest(dot)]) for dot in sky.starts[:2])
    share = min(max(dot_a.share, 0.02), 0.98)
    edge = math.log(share / (1 - share)) / _ODDS_A_MILLIMETRE  # How much nearer A seems to be.
    if not math.isfinite(a + b):
        return None
    if (b - a) * edge > 0:  # The lengths agree with the games, and are the surer of the two.
        edge = 0.75 * (b - a) + 0.25 * edge if abs(b - a) > abs(edge) / 2 else edge
    options = []
    for dot, wanted in enumerate((a + edge, b - edge)):
        miss = np.abs(ways - wanted)
        crowding = 6 * np.maximum(20 - lattice.gaps(sky.starts[1 - dot]), 0)
        cost = 4 * miss + lattice.gaps(sky.starts[dot]) + lattice.cramp(7) + crowding
        best = int(cost.argmin())
        if miss[best] < abs(edge) * 0.7:
            # A longer race is a better one, so moving back is preferred.
            options.append(
                (cost[best] * (1 if wanted > (a, b)[dot] else 3), Suggestion(dot, lattice.place(best)))
            )
    return min(options)[1] if options else None
