"""A pencil tip sliding over paper until friction, a line or the star stops it."""

import math
from dataclasses import dataclass

import numpy as np
import pymunk
from pymunk import Vec2d

from game.core.plane import Line, Point, between, rounded
from game.sky.model import Star
from game.sky.terrain import Floats
from game.sky.tip import LINE_RADIUS, TIP_RADIUS

STEP = 1 / 60
FRICTION = 700.0  # mm/s²
_STAR_BITE = 0.4  # How far inside the star the pencil stops.
_HOP_STEPS = 0.45  # The share of the remaining slide that a skipping tip spends in the air.


@dataclass(frozen=True)
class Launch:
    """A flick with all its luck already drawn."""

    angle: float
    distance: float  # How far the tip would slide on an empty sheet.
    curl: float = 0.0  # How far its heading turns over that distance.
    skip_at: float | None = None  # How far along it leaves the paper.


@dataclass(frozen=True)
class Flick:
    """Each line has a point for every step, so it is also the clip to animate."""

    stroke: Line
    blocked: bool = False
    hop: Line = ()
    second_mark: Line = ()


def flick(start: Point, launch: Launch, solids: Floats, star: Star) -> Flick:
    """Slide from `start`. Each step is rounded for the log first, so what is swept is what is logged."""
    space = _paper(start, launch, solids)
    tip = pymunk.Body(mass=1, moment=math.inf)
    tip.position = start
    tip.velocity = Vec2d(math.sqrt(2 * FRICTION * launch.distance), 0).rotated(launch.angle)
    space.add(tip)
    points, travelled, blocked = [start], 0.0, False
    lifted: int | None = None
    while not blocked and (speed := tip.velocity.length) > FRICTION * STEP:
        if lifted is None and launch.skip_at is not None and travelled >= launch.skip_at:
            lifted = len(points) - 1
        heading = tip.velocity / speed
        tip.force = heading.perpendicular() * (launch.curl / launch.distance * speed**2) - heading * FRICTION
        # Half a step's friction is owed at once, or the tip would overshoot `distance`.
        if len(points) == 1:
            tip.velocity = heading * (speed - FRICTION * STEP / 2)
        space.step(STEP)
        here, there = points[-1], rounded(tip.position)
        stop = _sweep(space, here, there)
        blocked = stop != there
        if lifted is None and (inside := _into_star(here, stop, star)):
            return Flick((*points, inside if _sweep(space, here, inside) == inside else stop))
        if stop != here:
            points.append(stop)
            travelled += math.dist(here, stop)
    if lifted is None or lifted == len(points) - 1:
        return Flick(tuple(points), blocked)
    landed = lifted + math.ceil((len(points) - 1 - lifted) * _HOP_STEPS)
    return Flick(
        tuple(points[: lifted + 1]), False, tuple(points[lifted : landed + 1]), tuple(points[landed:])
    )


def _paper(start: Point, launch: Launch, solids: Floats) -> pymunk.Space:
    """A space with only those solids that this flick could come near."""
    cos, sin = math.cos(launch.angle), math.sin(launch.angle)
    turned = (solids - start) @ np.array([[cos, -sin], [sin, cos]])
    stray = launch.distance * abs(launch.curl) + 2
    near = (turned.max(axis=1) >= -stray).all(axis=1)
    near &= (turned.min(axis=1) <= (launch.distance + stray, stray)).all(axis=1)
    space = pymunk.Space()
    body = space.static_body
    space.add(*(pymunk.Segment(body, a, b, LINE_RADIUS) for a, b in solids[near].tolist()))
    # Segment queries miss some hits on end caps, so the ends get circles of their own.
    ends = sorted({(x, y) for x, y in solids[near].reshape(-1, 2).tolist()})
    space.add(*(pymunk.Circle(body, LINE_RADIUS, end) for end in ends))
    return space


def _sweep(space: pymunk.Space, here: Point, there: Point) -> Point:
    """How far the tip gets on its way from `here` to `there`."""
    box = pymunk.BB.newForCircle(here, math.dist(here, there) + TIP_RADIUS + 0.1)
    share, outward = 1.0, []
    for shape in space.bb_query(box, pymunk.ShapeFilter()):
        nearest = shape.point_query(here)
        if nearest.distance <= TIP_RADIUS + 1e-6:
            outward.append(nearest.gradient)
        elif hit := shape.segment_query(here, there, TIP_RADIUS):
            share = min(share, hit.alpha)
    stop = there if share == 1 else rounded(between(here, there, share))
    # A line that the tip already touches stops it only when it heads inward.
    move = Vec2d(*stop) - here
    return here if any(move.dot(normal) < -1e-9 for normal in outward) else stop


def _into_star(here: Point, there: Point, star: Star) -> Point | None:
    """Where a step that touches the star ends: just inside it, or as deep as it gets."""
    step, to_star = Vec2d(*there) - here, Vec2d(*star.at) - here
    if not step.length:
        return None
    along, aside = to_star.dot(step) / step.length, to_star.cross(step) / step.length
    if math.dist(between(here, there, min(max(along / step.length, 0), 1)), star.at) > star.radius:
        return None
    depth = max(star.radius - _STAR_BITE, 0) ** 2 - aside**2
    inside = rounded(between(here, there, min(max((along - math.sqrt(max(depth, 0))) / step.length, 0), 1)))
    # On a graze, rounding can carry the point back out.
    return inside if math.dist(inside, star.at) <= star.radius else there
