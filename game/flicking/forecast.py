"""Where an aim might lead, and what would come of it."""

from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
import shapely

from game.core.plane import Line, Point
from game.flicking.lane import Lane
from game.flicking.paths import HARMLESS_START
from game.flicking.pencils import LENGTH_WOBBLE, Aim, HeldPencil
from game.flicking.position import Position
from game.sky.sliding.ground import Ground
from game.sky.sliding.rays import Rays, cast

RAYS = 61
MIDDLE = RAYS // 2
_NO_ROOM = 2.0
_CUT_SHORT = 1 / 3  # A stroke that a line stops within this share of its reach is mostly wasted.


@dataclass(frozen=True, eq=False)
class Cone:
    """The directions that an aim might take, as rays from one edge to the other."""

    rays: Rays
    reach: float
    risk: float  # The chance of a skip. It is also the outer share of the cone that a timed flick must avoid.
    lane: Lane

    def ray_at(self, sway: float) -> int:
        return round(MIDDLE * (1 + sway))

    def line_at(self, sway: float) -> tuple[Line, ...]:
        return self.rays.legs(self.ray_at(sway), self.reach)

    @cached_property
    def middle(self) -> tuple[Line, ...]:
        return self.line_at(0)


@dataclass(frozen=True)
class Forecast:
    """An aim's likely outcome.

    Shares are of the cone's rays, and the other fields describe the middle ray.
    """

    wins: bool
    inked: bool
    cuts: dict[int, Point]  # The point of each cut, keyed by the seat whose path is cut.
    winning_share: float
    inked_share: float
    cutting_share: float
    hemmed_in: bool  # Whether a line stops any ray at once, or the middle one soon.


@lru_cache(maxsize=2)
def cone_of(ground: Ground, dot: Point, hand: HeldPencil, angle: float, pressure: float) -> Cone:
    spread, reach = hand.spread(pressure), hand.reach(pressure)
    lane = hand.lane(ground, dot, Aim(angle, pressure))
    asides = np.array([lane.narrowed(aside) for aside in np.linspace(-spread, spread, RAYS).tolist()])
    rays = cast(ground, dot, lane.angle + asides, reach * (1 + LENGTH_WOBBLE))
    return Cone(rays, reach, hand.skip_chance(pressure), lane)


def cone_in(position: Position, hand: HeldPencil, aim: Aim) -> Cone:
    return cone_of(position.ground, position.dot, hand, aim.angle, aim.pressure)


@lru_cache(maxsize=2)
def forecast(position: Position, cone: Cone) -> Forecast:
    rays, reach = cone.rays, cone.reach
    ends, wins = rays.at(np.array([reach]))[:, 0], rays.wins <= reach
    inked = shapely.intersects_xy(position.terrain.ink, *ends.T) & ~wins
    cutting, cuts = np.zeros(RAYS, bool), {}
    paths = [position.paths[rival].segments for rival in position.cuttable]
    if paths and (crossings := rays.crossings(np.concatenate(paths)))[0].size:
        ray, segment, spent = crossings
        owners = np.repeat(position.cuttable, [len(path) for path in paths])[segment]
        counts = (spent > HARMLESS_START) & (rays.reach_for(ray, spent) <= reach) & ~inked[ray]
        cutting[ray[counts]] = True
        for rival in position.cuttable:
            if not (middle := counts & (ray == MIDDLE) & (owners == rival)).any():
                continue
            x, y = rays.along(spent[middle][[segment[middle].argmin()]])[MIDDLE, 0].tolist()
            cuts[rival] = x, y
    shares = float(wins.mean()), float(inked.mean()), float(cutting.mean())
    hemmed_in = bool(rays.stops.min() < _NO_ROOM or rays.stops[MIDDLE] < reach * _CUT_SHORT)
    return Forecast(bool(wins[MIDDLE]), bool(inked[MIDDLE]), cuts, *shares, hemmed_in)
