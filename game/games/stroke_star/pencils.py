"""Pencils and hands: what a pressure promises, and the luck that a flick then draws."""

import math
from contextlib import suppress
from dataclasses import dataclass
from random import Random

import numpy as np
import shapely

from game.core.errors import MalformedError
from game.core.plane import Line, bearing, clamp, length, mix
from game.core.record import Grade, Player
from game.core.words import N_, Phrase
from game.games.stroke_star import entries
from game.games.stroke_star.rules import Race
from game.physics.flick import Flick, Launch, flick
from game.sky.terrain import Floats, segments_of
from game.sky.tip import BERTH

SHORTEST = 3.0
STEADY_UP_TO = 0.45  # No flick skips below this pressure.
LENGTH_WOBBLE = 0.06
SKIP_BETWEEN = (0.25, 0.55)  # Where along its stroke a skipping tip leaves the paper.
HANDS = (N_("Normal"), N_("Steady"), N_("Rock steady"))
_MOST_STEPS = 100
_LONGEST_MARK = 400.0
_STEADYING = (1.0, 0.55, 0.2)
_CURL_SHARE = 0.45  # Of the spread; the rest is the error in the launch angle.


@dataclass(frozen=True)
class Pencil:
    """Its figures at full pressure."""

    grade: Grade
    character: Phrase
    reach: float
    spread: float  # Degrees to either side.
    skip: float
    tears: bool = False  # Too hard to snap: the paper gives first.


PENCILS = {
    pencil.grade: pencil
    for pencil in (
        Pencil("2H", N_("Short and true."), reach=50, spread=4, skip=0.25, tears=True),
        Pencil("HB", N_("The all-rounder."), reach=60, spread=12, skip=0.45),
        Pencil("4B", N_("Long and wild."), reach=76, spread=24, skip=0.58),
    )
}


@dataclass(frozen=True)
class Aim:
    angle: float
    pressure: float  # From 0 to 1.


@dataclass(frozen=True)
class HeldPencil:
    """A pencil as one player holds it. People and computers flick through this alone."""

    pencil: Pencil
    shake: float = 1.0

    @classmethod
    def of(cls, player: Player) -> "HeldPencil":
        return cls(PENCILS[player.pencil], _STEADYING[player.steady])

    def reach(self, pressure: float) -> float:
        return mix(SHORTEST, self.pencil.reach, pressure)

    def spread(self, pressure: float) -> float:
        """Half the cone's angle. No part of a stroke lies outside it."""
        return math.radians(self.pencil.spread) * mix(0.2, 1, pressure**1.5) * self.shake

    def skip_chance(self, pressure: float) -> float:
        return clamp(
            self.pencil.skip * clamp((pressure - STEADY_UP_TO) / (1 - STEADY_UP_TO)) ** 2 * self.shake
        )

    def launch(self, aim: Aim, luck: Random) -> Launch:
        spread = self.spread(aim.pressure)
        distance = self.reach(aim.pressure) * (1 + LENGTH_WOBBLE * luck.triangular(-1, 1))
        lands = spread * luck.triangular(-1, 1)
        sets_off = clamp(lands + spread * _CURL_SHARE * luck.uniform(-1, 1), -spread, spread)
        skips = luck.random() < self.skip_chance(aim.pressure)
        skip_at = distance * luck.uniform(*SKIP_BETWEEN) if skips else None
        # An arc's end lies halfway between its first heading and its last.
        return Launch(aim.angle + sets_off, distance, 2 * (lands - sets_off), skip_at)

    def flick(self, race: Race, aim: Aim, luck: Random) -> Flick:
        return flick(race.dots[race.step.seat], self.launch(aim, luck), solids(race), race.sky.star)


def solids(race: Race) -> Floats:
    return np.concatenate([race.terrain.segments, segments_of(race.fences)])


def could_be_flicked(line: Line) -> bool:
    """Generously. A record from another program may hold strokes that are legal and far beyond this."""
    return len(line) <= _MOST_STEPS and length(line) <= _LONGEST_MARK


def as_flicked(race: Race, hand: HeldPencil, points: Line, note: str) -> tuple[Flick, Aim]:
    """A flick and an aim that would have made a logged stroke, for a replay."""
    stroke, second = (race.dots[race.step.seat], *points), points[:0]
    with suppress(MalformedError):
        second = entries.read(note.replace("skipped", "stroke", 1))[1]
    if second and not could_be_flicked((stroke[-1], *second)):
        second = ()
    pressure = clamp((length(stroke + second) - SHORTEST) / (hand.pencil.reach - SHORTEST))
    near = shapely.GeometryCollection([race.terrain.solid, shapely.MultiLineString(race.fences)]).distance(
        shapely.Point(stroke[-1])
    )
    hop = (stroke[-1], second[0]) if second else ()
    return Flick(stroke, not second and near < BERTH + 0.05, hop, second), Aim(
        bearing(stroke[0], stroke[-1]), pressure
    )
