"""The pencil's tip among lines: how wide it is, and how near it comes to them."""

import numpy as np

from game.core.plane import Point
from game.sky.geometry.terrain import Floats

TIP_RADIUS = 0.35
LINE_RADIUS = 0.15
BERTH = TIP_RADIUS + LINE_RADIUS  # How far short of a line a blocked dot rests.


def units(angles: Floats) -> Floats:
    return np.stack([np.cos(angles), np.sin(angles)], axis=-1)


def offsets(origin: Point, segments: Floats) -> Floats:
    """Return the vector from the origin to the nearest point of each segment."""
    ax, ay = (segments[:, 0] - origin).T
    sx, sy = (segments[:, 1] - segments[:, 0]).T
    share = np.clip(-(ax * sx + ay * sy) / (sx**2 + sy**2 + 1e-12), 0, 1)
    return np.stack([ax + share * sx, ay + share * sy], axis=-1)


def within(segments: Floats, origin: Point, reach: float) -> Floats:
    """Return the segments that a stroke of this reach might meet."""
    near: Floats = segments[(offsets(origin, segments) ** 2).sum(axis=1) < reach**2]
    return near
