"""The pencil's tip among lines: how near it comes to them, and how far it can slide."""

import math

import numpy as np

from game.core.plane import Point
from game.sky.geometry.terrain import Floats

TIP_RADIUS = 0.35
LINE_RADIUS = 0.15
BERTH = TIP_RADIUS + LINE_RADIUS  # How far short of a line a blocked dot rests.


def units(angles: Floats) -> Floats:
    return np.stack([np.cos(angles), np.sin(angles)], axis=-1)


def offsets(origin: Point, segments: Floats) -> Floats:
    """From the origin to the nearest point of each segment."""
    ax, ay = (segments[:, 0] - origin).T
    sx, sy = (segments[:, 1] - segments[:, 0]).T
    share = np.clip(-(ax * sx + ay * sy) / (sx**2 + sy**2 + 1e-12), 0, 1)
    return np.stack([ax + share * sx, ay + share * sy], axis=-1)


def within(segments: Floats, origin: Point, reach: float) -> Floats:
    """The segments that a stroke of this reach might meet."""
    near: Floats = segments[(offsets(origin, segments) ** 2).sum(axis=1) < reach**2]
    return near


def slides(dot: Point, directions: Floats, solids: Floats) -> Floats:
    """How far the tip slides in each unit direction. From a line that it touches it can only head away."""
    towards = offsets(dot, solids)
    touched = np.hypot(*towards.T) <= BERTH + 1e-6
    leaves = (directions @ towards[touched].T < -1e-9).all(axis=1)
    others = solids[~touched] - dot
    free = np.minimum(_to_ends(directions, others.reshape(-1, 2)), _to_sides(directions, others))
    return np.where(leaves, free, 0)


def _to_ends(directions: Floats, ends: Floats) -> Floats:
    along = directions @ ends.T
    depth = BERTH**2 - ((ends**2).sum(axis=1) - along**2)
    met = np.where((along > 0) & (depth > 0), along - np.sqrt(np.abs(depth)), math.inf)
    nearest: Floats = met.min(axis=1, initial=math.inf)
    return nearest


def _to_sides(directions: Floats, segments: Floats) -> Floats:
    starts, spans = segments[:, 0], segments[:, 1] - segments[:, 0]
    with np.errstate(divide="ignore", invalid="ignore"):
        lengths = np.hypot(*spans.T)
        tangents = spans / lengths[:, None]
        normals = tangents[:, ::-1] * (-1, 1)
        gaps = (starts * normals).sum(axis=1)
        along = (gaps - np.copysign(BERTH, gaps)) / (directions @ normals.T)
        where = along * (directions @ tangents.T) - (starts * tangents).sum(axis=1)
    met = (np.abs(gaps) > BERTH) & (along > 0) & (where >= 0) & (where <= lengths)
    nearest: Floats = np.where(met, along, math.inf).min(axis=1, initial=math.inf)
    return nearest


def ways_out(dot: Point, reach: float, solids: Floats) -> Floats:
    """Where slides of up to this length end, in all the directions in which the tip can leave the dot."""
    near = within(solids, dot, reach + BERTH)
    directions = units(np.radians(np.arange(0, 360, 0.5)))
    # A few at a time, since each is tried against every line.
    lengths = np.concatenate([slides(dot, some, near) for some in np.array_split(directions, 30)])
    ends: Floats = (dot + directions * np.minimum(lengths, reach)[:, None])[lengths > 0]
    return ends
