"""Many straight strokes at once, as numpy arrays."""

import math

import numpy as np

from game.core.plane import Point
from game.sky.model import Star
from game.sky.terrain import Floats


def crossings(origins: Floats, directions: Floats, segments: Floats) -> Floats:
    """How many `directions` along each (..., xy) ray meets each segment; infinite if it never does."""
    ox, oy, dx, dy = origins[..., :1], origins[..., 1:], directions[..., :1], directions[..., 1:]
    ax, ay = segments[:, 0, 0] - ox, segments[:, 0, 1] - oy
    sx, sy = (segments[:, 1] - segments[:, 0]).T
    with np.errstate(divide="ignore", invalid="ignore"):
        slant = dx * sy - dy * sx
        along, across = (ax * sy - ay * sx) / slant, (ax * dy - ay * dx) / slant
    return np.where((along >= 0) & (across >= 0) & (across <= 1), along, math.inf)


def within(segments: Floats, origin: Point, reach: float) -> Floats:
    """The segments that a stroke of this reach might meet."""
    near: Floats = segments[(offsets(origin, segments) ** 2).sum(axis=1) < reach**2]
    return near


def offsets(origin: Point, segments: Floats) -> Floats:
    """From `origin` to the nearest point of each segment."""
    starts, spans = segments[:, 0] - origin, segments[:, 1] - segments[:, 0]
    share = np.clip(-(starts * spans).sum(axis=1) / (spans**2).sum(axis=1), 0, 1)
    nearest: Floats = starts + share[:, None] * spans
    return nearest


def to_star(origin: Point, directions: Floats, star: Star) -> Floats:
    """How far along each unit direction the star begins; infinite if it is missed."""
    offset = np.subtract(star.at, origin)
    along = directions @ offset
    depth = star.radius**2 - (offset @ offset - along**2)
    return np.where((depth > 0) & (along > 0), along - np.sqrt(np.abs(depth)), math.inf)
