"""Pencils and hands: what a pressure promises, and the luck that a flick then draws."""

import math
from dataclasses import dataclass
from random import Random

import numpy as np

from game.core.plane import Point, clamp, mix
from game.core.play.moves import Gamble
from game.core.records.record import Grade, Level, Player
from game.core.tasks import Task
from game.core.words import N_, NP_, Phrase
from game.flicking.lane import Lane, lane_of
from game.flicking.position import Position
from game.physics.flick import Flick, Launch, flick
from game.sky.geometry.terrain import SHORTEST_REACH, Floats
from game.sky.sliding.ground import Ground

SHORTEST = 3.0
STEADY_UP_TO = 0.45  # No flick skips below this pressure.
LENGTH_WOBBLE = 0.06
SKIP_BETWEEN = (0.25, 0.55)  # Where along its stroke a skipping tip leaves the paper.
HANDS = (NP_("hand", "Normal"), N_("Steady"), N_("Rock steady"))
TIMING: dict[Level, float] = {"easy": 0.11, "medium": 0.07, "hard": 0.04}  # A computer's error, in seconds.
_SWEEP = (1.6, 0.3)  # Seconds from edge to edge of the cone, at the lightest pressure and at full.
_STEADYING = (1.0, 0.55, 0.2)
_CURL_SHARE = 0.45  # The share of the spread that is curl. The rest is the error in the launch angle.


@dataclass(frozen=True)
class Pencil:
    """A kind of pencil. Its figures are those at full pressure."""

    grade: Grade
    character: Phrase
    reach: float
    spread: float  # Degrees to either side.
    skip: float
    tears: bool = False  # Whether the paper tears instead of the tip snapping.


PENCILS = {
    pencil.grade: pencil
    for pencil in (
        Pencil("2H", N_("Short and true."), reach=SHORTEST_REACH, spread=4, skip=0.25, tears=True),
        Pencil("HB", N_("The all-rounder."), reach=60, spread=12, skip=0.45),
        Pencil("4B", N_("Long and wild."), reach=76, spread=24, skip=0.58),
    )
}


def sways_at(phases: Floats) -> Floats:
    """Return where a timed flick's line stands at each phase, from -1 to 1 across the cone."""
    sweeps = np.rint(phases)
    sways: Floats = 2 * (phases - sweeps) * (1 - 2 * (sweeps % 2))
    return sways


class Aim(Gamble, frozen=True):
    """The direction and the pressure with which a player means to flick."""

    angle: float
    pressure: float  # From 0 to 1.
    # The sweeps that a timed flick's line had made at release. Whole numbers are the cone's middle.
    phase: float | None = None

    def released_at(self, phase: float) -> "Aim":
        return Aim(self.angle, self.pressure, phase)

    @property
    def lateness(self) -> float:
        """The release's error in sweeps, from -0.5 to 0.5.

        It is negative before the line reaches the middle.
        """
        return self.phase - round(self.phase) if self.phase else 0

    @property
    def sway(self) -> float:
        """Where the line stands, from -1 to 1 across the cone."""
        return float(sways_at(np.array(self.phase or 0.0)))


@dataclass(frozen=True)
class HeldPencil:
    """A pencil as one player holds it. People and computers flick through this alone."""

    pencil: Pencil
    shake: float = 1.0
    timing: float | None = None  # A computer's error in seconds. Without one, an untimed aim is left to luck.
    for_a_child: bool = False  # A young child's flicks are told without figures.
    sturdy: bool = False  # Whether the pencil never snaps.
    # Whether an aim into a line that the dot touches is turned along it. Computers need no such help.
    guided: bool = True

    @classmethod
    def of(cls, player: Player) -> "HeldPencil":
        timing = TIMING[player.bot] if player.bot else None
        pencil, shake = PENCILS[player.pencil], _STEADYING[player.steadiness]
        return cls(pencil, shake, timing, player.helped, player.helped, guided=not player.bot)

    def reach(self, pressure: float) -> float:
        return mix(SHORTEST, self.pencil.reach, pressure)

    def spread(self, pressure: float) -> float:
        """Return half the cone's angle. No part of a stroke lies outside it."""
        return math.radians(self.pencil.spread) * mix(0.2, 1, pressure**1.5) * self.shake

    def skip_chance(self, pressure: float) -> float:
        return clamp(
            self.pencil.skip * clamp((pressure - STEADY_UP_TO) / (1 - STEADY_UP_TO)) ** 2 * self.shake
        )

    def sweep(self, pressure: float) -> float:
        """Return the seconds that the line takes from one edge of the cone to the other."""
        return mix(*_SWEEP, pressure) * (2 - self.shake)

    def smooth_share(self, pressure: float) -> float:
        """Return the middle share of the cone, in which a timed flick can be let go without a skip."""
        return 1 - self.skip_chance(pressure)

    def is_rough(self, aim: Aim) -> bool:
        """Whether a timed flick is let go in the cone's outer share, and so skips."""
        return abs(aim.sway) > self.smooth_share(aim.pressure)

    def released(self, aim: Aim, luck: Random) -> Aim:
        """Return the aim as released.

        A computer means to let go in the middle, but is a little early or late.
        """
        if aim.phase is not None or self.timing is None:
            return aim
        return aim.released_at(luck.randrange(2) + luck.gauss(0, self.timing) / self.sweep(aim.pressure))

    def lane(self, ground: Ground, dot: Point, aim: Aim) -> Lane:
        """Return where an aim's cone lies. The flick, its forecast and a heat's aim line all follow this."""
        if not self.guided:
            return Lane(aim.angle)
        return lane_of(ground, dot, aim.angle, self.spread(aim.pressure), self.reach(aim.pressure))

    def launch(self, aim: Aim, lane: Lane, luck: Random) -> Launch:
        spread = self.spread(aim.pressure)
        if (aim := self.released(aim, luck)).phase is not None:
            distance = self.reach(aim.pressure)
            lifts = distance * luck.uniform(*SKIP_BETWEEN) if self.is_rough(aim) else None
            return Launch(lane.angle + lane.narrowed(spread * aim.sway), distance, 0, lifts)
        distance = self.reach(aim.pressure) * (1 + LENGTH_WOBBLE * luck.triangular(-1, 1))
        lands = spread * luck.triangular(-1, 1)
        sets_off = clamp(lands + spread * _CURL_SHARE * luck.uniform(-1, 1), -spread, spread)
        skips = luck.random() < self.skip_chance(aim.pressure)
        skip_at = distance * luck.uniform(*SKIP_BETWEEN) if skips else None
        sets_off, lands = lane.narrowed(sets_off), lane.narrowed(lands)
        # An arc's end lies halfway between its first heading and its last.
        return Launch(lane.angle + sets_off, distance, 2 * (lands - sets_off), skip_at)

    def flick(self, position: Position, aim: Aim, luck: Random) -> Task[Flick]:
        dot, ground = position.dot, position.ground
        return flick(dot, self.launch(aim, self.lane(ground, dot, aim), luck), ground)
