"""The rules of one stroke: where it may go, and what it reaches, cuts and gathers."""

import math
from dataclasses import dataclass
from typing import NamedTuple

import shapely

from game.core.errors import IllegalError, MalformedError
from game.core.plane import Line, Point
from game.core.words import N_, _
from game.flicking.paths import MOST_TANGLE, Path
from game.flicking.position import Position
from game.sky.things.kinds import DUST_RADIUS, HOLE_RADIUS

SLACK = 1e-9  # Allowed in every comparison of lengths, so that 20 mm is 20 mm however floats add it up.
_TOO_TANGLED = N_("the paths are too tangled: the limit is {limit:,} pairs of pieces to try for a cut")


@dataclass(frozen=True)
class Cut:
    seat: int  # The seat whose path was cut.
    lost: tuple[Line, ...]


@dataclass(frozen=True)
class Blotted:
    """The stroke ended in ink, and is rubbed out."""


@dataclass(frozen=True)
class Gathered:
    seat: int
    at: Point  # Where the stardust lay.


class StrokeResult(NamedTuple):
    """The paths after a stroke, and what the stroke did."""

    paths: tuple[Path, ...]
    tangle: int  # What looking for cuts has cost in the whole game, this stroke included.
    events: tuple[Blotted | Gathered | Cut, ...] = ()
    touched_star: bool = False

    @property
    def gathered(self) -> tuple[Gathered, ...]:
        return tuple(event for event in self.events if isinstance(event, Gathered))


def make_stroke(position: Position, legs: tuple[Line, ...], tangle: int) -> StrokeResult:
    """Draw a stroke from the player's dot, or raise if it is illegal. It has two legs if it jumps.

    `tangle` is what looking for cuts has cost so far in this game.
    """
    if len(legs) == 1 and len(set(legs[0])) == 1:
        return StrokeResult(position.paths, tangle)
    seat, star = position.seat, position.sky.star
    drawn = _legal_shape(position, legs)
    touched_star = drawn.distance(shapely.Point(star.at)) <= star.radius + SLACK
    if not touched_star and position.terrain.inked(legs[-1][-1]):
        return StrokeResult(position.paths, tangle, (Blotted(),))
    tangle += sum(position.paths[rival].tangle_with(leg) for rival in position.cuttable for leg in legs)
    if tangle > MOST_TANGLE:
        raise MalformedError(_TOO_TANGLED.filled(limit=MOST_TANGLE))
    paths, cuts = paths_after(position, legs)
    found = [
        Gathered(seat, at)
        for at in position.stardust
        if drawn.dwithin(shapely.Point(at), DUST_RADIUS + SLACK)
    ]
    return StrokeResult(paths, tangle, (*found, *cuts), touched_star)


def paths_after(position: Position, legs: tuple[Line, ...]) -> tuple[tuple[Path, ...], list[Cut]]:
    """Return every path once a stroke that counts is drawn, and the cuts that it makes."""
    paths, cuts = list(position.paths), []
    paths[position.seat] = paths[position.seat].extended(*legs)
    for rival in position.cuttable:
        paths[rival], lost = paths[rival].cut_by(*legs)
        if lost:
            cuts.append(Cut(rival, lost))
    return tuple(paths), cuts


def _legal_shape(position: Position, legs: tuple[Line, ...]) -> shapely.GeometryCollection:
    if len(legs) == 2 and not _is_a_jump(position, legs[0][-1], legs[1][0]):
        raise IllegalError(_("A jump must lead from a wormhole to its twin"))
    parts = [shapely.LineString(leg) if len(set(leg)) > 1 else shapely.Point(leg[0]) for leg in legs]
    if shapely.intersects(position.terrain.solid, parts).any():
        raise IllegalError(
            _("A stroke may not touch the outline, an island, a wall, a band, a planet or a bumper")
        )
    obstacles = position.obstacle_lines
    if obstacles and shapely.intersects(shapely.MultiLineString(obstacles), parts).any():
        raise IllegalError(_("A stroke may not touch an obstacle"))
    return shapely.GeometryCollection(parts)


def _is_a_jump(position: Position, start: Point, end: Point) -> bool:
    return position.terrain.holds(end) and any(
        max(math.dist(start, hole), math.dist(end, twin)) <= HOLE_RADIUS + SLACK
        for pair in position.sky.having("jump")
        for hole, twin in (pair, pair[::-1])
    )
