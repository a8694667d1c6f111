"""What the computers' games say about a sky, and how to make it fairer."""

import math
import statistics
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from msgspec import Struct

from game.core.plane import Point, clamp
from game.sky.geometry.course import Lattice
from game.sky.model import Sky
from game.sky.ways import DOTS_APART

GAMES = 200
ENOUGH_TO_ADVISE = 20
HEAT_CELLS = 150  # The heat map has this many cells along the sheet's longer side.
_Z = 1.96
_ODDS_A_MILLIMETRE = 0.02  # The log odds that each millimetre less is worth. See docs/measurements.md.


class Sample(Struct, frozen=True):
    """One game between the computers."""

    swapped: bool  # Whether the dots were taken in reverse, so that of two Player 1 had dot B.
    winner: int | None
    rounds: int
    cuts: int
    trodden: list[Point]
    first_dot: int = 0  # The dots were handed out starting from this one.


class Rate(NamedTuple):
    """A share of wins, with its margin of error."""

    share: float
    margin: float  # The wider side of Wilson's 95% interval.
    even: float = 0.5  # The share that would be fair.

    @classmethod
    def of(cls, wins: Sequence[bool], even: float = 0.5) -> "Rate":
        count = len(wins)
        share = sum(wins) / count
        middle = (share + _Z**2 / (2 * count)) / (1 + _Z**2 / count)
        half = _Z * math.sqrt(share * (1 - share) / count + _Z**2 / (4 * count**2)) / (1 + _Z**2 / count)
        return cls(share, half + abs(middle - share), even)

    @property
    def edge(self) -> float:
        return self.share - self.even

    @property
    def lopsided(self) -> bool:
        return abs(self.edge) > self.margin


class Tally:
    """The games of a balance test, with their win rates and a heat map of their strokes."""

    def __init__(self, sky: Sky, players: int = 2) -> None:
        self.sky, self.players = sky, players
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
    def by_dot(self) -> list[Rate]:
        return self._rates([self._winning_dot(game) for game in self.finished])

    @property
    def by_seat(self) -> list[Rate]:
        return self._rates([game.winner for game in self.finished])

    @property
    def rounds(self) -> float:
        return statistics.median(game.rounds for game in self.games)

    @property
    def cuts(self) -> float:
        return statistics.median(game.cuts for game in self.games)

    def _winning_dot(self, game: Sample) -> int:
        seat = game.winner or 0
        return (game.first_dot + (self.players - 1 - seat if game.swapped else seat)) % self.players

    def _rates(self, winners: Sequence[int | None]) -> list[Rate]:
        return [Rate.of([won == each for won in winners], 1 / self.players) for each in range(self.players)]


class Suggestion(NamedTuple):
    dot: int
    to: Point


def fairer(sky: Sky, by_dot: Sequence[Rate]) -> Suggestion | None:
    """Return the shortest move of the least fair dot that should cancel its edge, or None if none fits."""
    lattice = Lattice(sky)
    if not len(lattice.places):
        return None
    ways = lattice.ways_from(sky.star.at)
    lengths = [float(ways[lattice.nearest(dot)]) for dot in sky.starts[: len(by_dot)]]
    if not math.isfinite(sum(lengths)):
        return None
    options = []
    for dot, (rate, way) in enumerate(zip(by_dot, lengths, strict=True)):
        lead = (sum(lengths) - way) / (len(lengths) - 1) - way
        edge = (
            _log_odds(rate.share) - _log_odds(rate.even)
        ) / _ODDS_A_MILLIMETRE  # How many millimetres nearer the star its wins make the dot seem.
        if lead * edge > 0 and abs(lead) > abs(edge) / 2:  # The lengths agree with the games, and are surer.
            edge = 0.75 * lead + 0.25 * edge
        miss = np.abs(ways - way - edge)
        others = np.min([lattice.gaps(other) for n, other in enumerate(sky.starts) if n != dot], axis=0)
        crowding = 6 * np.maximum(20 - others, 0) + 1000 * (others < DOTS_APART)
        cost = 4 * miss + lattice.gaps(sky.starts[dot]) + lattice.cramp_penalty(7) + crowding
        best = int(cost.argmin())
        if rate.lopsided and miss[best] < abs(edge) * 0.7:
            # A longer race is a better one, so moving back is preferred.
            rank = -round(abs(rate.edge), 6), cost[best] * (1 if edge > 0 else 3)
            options.append((rank, Suggestion(dot, lattice.place(best))))
    return min(options)[1] if options else None


def _log_odds(share: float) -> float:
    share = clamp(share, 0.02, 0.98)
    return math.log(share / (1 - share))
