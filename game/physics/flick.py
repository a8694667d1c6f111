"""A pencil tip sliding over paper until friction, a line or the star stops it."""

import cmath
import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pymunk
from pymunk import Vec2d

from game.core.plane import Line, Point, between, bounds, mix, rounded
from game.core.tasks import Task
from game.sky.geometry.terrain import Floats
from game.sky.sliding.contacts import first_rim
from game.sky.sliding.ground import BITE, KICK, LEAST_REBOUND, MOST_BOUNCES, MOST_KICKS, Ground
from game.sky.sliding.tip import LINE_RADIUS, TIP_RADIUS
from game.sky.things.kinds import HOLE_RADIUS

STEP = 1 / 60
FRICTION = 700.0  # mm/s²
_SUBSTEPS = 4
_HOP_STEPS = 0.45  # The share of the remaining slide that a skipping tip spends in the air.


@dataclass(frozen=True)
class Launch:
    """A flick with all its luck already drawn."""

    angle: float
    distance: float  # How far the tip would slide on an empty sheet.
    curl: float = 0.0  # How far its heading turns over that distance.
    skip_at: float | None = None  # How much of that distance it has spent when it leaves the paper.


@dataclass(frozen=True)
class Flick:
    """Each line has a point for every step, so it is also the clip to animate."""

    stroke: Line
    blocked: bool = False
    hop: Line = ()
    second_mark: Line = ()
    beyond: Line = ()  # The rest of the stroke, from the far end of a wormhole.
    bounces: Line = ()
    kicks: Line = ()  # Where bumpers kicked the tip, in order.

    @property
    def legs(self) -> tuple[Line, ...]:
        return (self.stroke, self.beyond) if self.beyond else (self.stroke,)

    @property
    def end(self) -> Point:
        return self.legs[-1][-1]


class _Contact(NamedTuple):
    at: Point
    share: float  # The share of the step that was made before the contact.
    band: Vec2d | None = None  # The normal of what was met, if it springs.


class _Kick(NamedTuple):
    at: Point  # It is not rounded, because each bumper of a chain would multiply the error.
    share: float  # The share of the step that was made before the kick.
    normal: Vec2d


class _Entry(NamedTuple):
    """The tip's entry into a wormhole or, if there is no exit, into the star."""

    at: Point
    way_out: Point | None = None


def flick(start: Point, launch: Launch, ground: Ground) -> Task[Flick]:
    """Slide from `start`. Each step is rounded for the log first, so what is swept is what is logged."""
    paper, tip, jumps = _Paper(ground), _Tip(start, launch, ground), ground.jumps_from(start)
    legs, bounces, kicks, blocked = [[start]], list[Point](), list[Point](), False
    lifted: int | None = None  # How many points the last leg had when the tip left the paper.
    while not blocked and tip.velocity:
        yield
        points, here, before = legs[-1], legs[-1][-1], tip.velocity
        if lifted is None and launch.skip_at is not None and tip.spent >= launch.skip_at:
            lifted = len(points)
        origin, target = tip.position, tip.step()
        kick = _first_kick(origin, target, ground) if ground.bumpers and len(kicks) < MOST_KICKS else None
        there, made = (rounded(kick.at), kick.share) if kick else (rounded(target), 1)
        contact = paper.sweep(here, there)
        stop = contact.at if contact else there
        entry = None if lifted else _first_entry(here, stop, ground, jumps)
        if entry and not paper.sweep(here, entry.at):  # Rounding can put a line in the way of that point.
            stop = entry.at
        if stop != here:
            points.append(stop)
        if entry and not entry.way_out:
            break
        if entry and entry.way_out and stop == entry.at:
            legs, jumps = [points, [entry.way_out]], []
            tip.resume(entry.way_out, before, made * math.dist(here, stop) / math.dist(here, there))
        elif contact and contact.band and len(bounces) < MOST_BOUNCES:
            bounces.append(stop)
            tip.resume(stop, before, made * contact.share, contact.band)
        elif kick and not contact:
            kicks.append(there)
            tip.kick(kick, before)
        else:
            blocked = contact is not None
    return _as_flick(legs, bounces, kicks, blocked, lifted)


def _as_flick(
    legs: list[list[Point]], bounces: list[Point], kicks: list[Point], blocked: bool, lifted: int | None
) -> Flick:
    """Build the flick from its legs. If the tip skipped, only the line before the skip counts."""
    *earlier, last = map(tuple, legs)
    counted, rest = last[:lifted], last[lifted - 1 :] if lifted and lifted < len(last) else ()
    landed = math.ceil((len(rest) - 1) * _HOP_STEPS)
    stroke, beyond = (earlier[0], counted) if earlier else (counted, ())
    bounced, kicked = (tuple(at for at in each if at in stroke or at in beyond) for each in (bounces, kicks))
    return Flick(stroke, blocked and not rest, rest[: landed + 1], rest[landed:], beyond, bounced, kicked)


class _Tip:
    """The moving pencil tip. Its place and velocity are complex numbers, as the force field takes them.

    The velocity is turned, and not pushed sideways: a force would feed in energy at every step.
    """

    def __init__(self, start: Point, launch: Launch, ground: Ground) -> None:
        self._force_field, self._reach = ground.force_field, launch.distance
        self._curl = launch.curl / launch.distance if launch.distance else 0.0
        self._place = complex(*start)
        self.velocity = cmath.rect(math.sqrt(2 * FRICTION * launch.distance), launch.angle)

    @property
    def spent(self) -> float:
        return self._reach - abs(self.velocity) ** 2 / (2 * FRICTION)

    @property
    def position(self) -> Point:
        return self._place.real, self._place.imag

    def step(self) -> Point:
        seconds = STEP / _SUBSTEPS
        for _ in range(_SUBSTEPS):
            if not (speed := abs(before := self.velocity)):
                break
            halfway = self._place + before * seconds / 2
            turn, cost = self._turn_and_cost(halfway, before / speed)
            slower = max(speed - FRICTION * cost * seconds, 0)
            self.velocity = before / speed * cmath.rect(slower, turn * (speed + slower) / 2 * seconds)
            self._place += (before + self.velocity) / 2 * seconds
        return self.position

    def resume(self, at: Point, before: complex, share: float, band: Vec2d | None = None) -> None:
        """Carry on from part of the way through the last step, with the speed that the tip had then."""
        share = min(share, 1)
        speed = math.sqrt(mix(abs(before) ** 2, abs(self.velocity) ** 2, share))
        angle = cmath.phase(before) + cmath.phase((self.velocity or before) / before) * share
        if band is not None:
            against = angle - band.angle
            angle = band.angle + math.atan2(math.sin(against), max(abs(math.cos(against)), LEAST_REBOUND))
        self._place, self.velocity = complex(*at), cmath.rect(speed, angle)

    def kick(self, kick: _Kick, before: complex) -> None:
        """Bounce off a bumper with more reach. The kick takes the flick's curl out of the tip."""
        self.resume(kick.at, before, kick.share, kick.normal)
        speed = math.sqrt(abs(self.velocity) ** 2 + 2 * FRICTION * KICK)
        self.velocity = cmath.rect(speed, cmath.phase(self.velocity) if self.velocity else kick.normal.angle)
        self._reach, self._curl = self._reach + KICK, 0.0

    def _turn_and_cost(self, place: complex, heading: complex) -> tuple[float, float]:
        if not self._force_field:
            return self._curl, 1
        turn, cost = self._force_field.turn_and_cost_at(place, heading)
        return turn + self._curl * cost, cost


class _Paper:
    """The sky's lines as collision shapes, each made only once the tip comes near, as there may be
    thousands.
    """

    def __init__(self, ground: Ground) -> None:
        self._space, self._solids, self._stops = pymunk.Space(), ground.solids, len(ground.stops)
        ends = self._solids[:, 0], self._solids[:, 1]
        self._low, self._high = np.minimum(*ends).T, np.maximum(*ends).T
        self._shapes: dict[int, list[pymunk.Shape]] = {}

    def sweep(self, here: Point, there: Point) -> _Contact | None:
        """Return the first contact on the tip's way from `here` to `there`, or None."""
        first, touched = None, []
        for number in self._near(here, there):
            springs = number >= self._stops
            for shape in self._shapes_of(number):
                nearest = shape.point_query(here)
                if nearest.distance <= TIP_RADIUS + 1e-6:
                    touched.append((springs, nearest.gradient))
                elif (hit := shape.segment_query(here, there, TIP_RADIUS)) and (
                    not first or hit.alpha < first.share
                ):
                    at = rounded(between(here, there, hit.alpha))
                    first = _Contact(at, hit.alpha, hit.normal if springs else None)
        # A line that the tip already touches stops it only when it heads inward.
        move = Vec2d(*(first.at if first else there)) - here
        for springs, normal in touched:
            if move.dot(normal) < -1e-9:
                return _Contact(here, 0, normal if springs else None)
        return first

    def _near(self, here: Point, there: Point) -> list[int]:
        (x0, y0, x1, y1), gap = bounds((here, there)), TIP_RADIUS + LINE_RADIUS + 0.1
        (left, top), (right, bottom) = self._low, self._high
        near = (left <= x1 + gap) & (right >= x0 - gap) & (top <= y1 + gap) & (bottom >= y0 - gap)
        numbers: list[int] = near.nonzero()[0].tolist()
        return numbers

    def _shapes_of(self, number: int) -> list[pymunk.Shape]:
        if number not in self._shapes:
            self._shapes[number] = _shapes(self._space, self._solids[number])
        return self._shapes[number]


def _shapes(space: pymunk.Space, segment: Floats) -> list[pymunk.Shape]:
    """Return a segment's shapes. Its ends get circles, since segment queries miss some hits on end caps."""
    body, (a, b) = space.static_body, segment.tolist()
    shapes = [
        pymunk.Segment(body, a, b, LINE_RADIUS),
        *(pymunk.Circle(body, LINE_RADIUS, end) for end in (a, b)),
    ]
    space.add(*shapes)
    return shapes


def _first_kick(here: Point, there: Point, ground: Ground) -> _Kick | None:
    (centres, radii), start, end = ground.rims, complex(*here), complex(*there)
    if (abs(centres - start) - radii).min() > abs(end - start) + TIP_RADIUS:  # Most steps are far from all.
        return None
    [share], [bumper] = first_rim(np.array([[start, end]]), centres, radii)
    if share > 1:
        return None
    at = between(here, there, float(share))
    return _Kick(at, float(share), (Vec2d(*at) - ground.bumpers[bumper].at).normalized())


def _first_entry(
    here: Point, there: Point, ground: Ground, jumps: list[tuple[Point, Point]]
) -> _Entry | None:
    star, inner = ground.star, HOLE_RADIUS - BITE
    inside = _into(here, there, star.at, star.radius, star.radius - BITE)
    entries = [_Entry(inside)] if inside else []
    for hole, twin in jumps:
        if at := _into(here, there, hole, inner, inner):
            offset, heading = complex(*at) - complex(*hole), complex(*there) - complex(*here)
            out = ground.way_out(complex(*twin), offset, heading / abs(heading))
            entries.append(_Entry(at, rounded((out.real, out.imag))))
    return min(entries, key=lambda entry: math.dist(here, entry.at), default=None)


def _into(here: Point, there: Point, centre: Point, radius: float, inner: float) -> Point | None:
    """Return where a step that touches a disc ends: on its `inner` circle, or as deep as it gets."""
    if here == there or math.dist(here, centre) > radius + math.dist(here, there):
        return None
    step, inward = Vec2d(*there) - here, Vec2d(*centre) - here
    along, aside = inward.dot(step) / step.length, inward.cross(step) / step.length
    if math.dist(between(here, there, min(max(along / step.length, 0), 1)), centre) > radius:
        return None
    depth = max(inner, 0) ** 2 - aside**2
    inside = rounded(between(here, there, min(max((along - math.sqrt(max(depth, 0))) / step.length, 0), 1)))
    # On a graze, rounding can carry the point back out.
    return inside if math.dist(inside, centre) <= max(radius, inner + BITE / 2) else there
