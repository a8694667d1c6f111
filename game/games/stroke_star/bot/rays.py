"""Many straight strokes at once. Points are (..., xy) arrays and segments (..., n, 2 ends, xy)."""

import math

import numpy as np
from numpy.typing import NDArray

from game.core.plane import Point
from game.sky.model import Star
from game.sky.terrain import Floats
from game.sky.tip import BERTH

Flags = NDArray[np.bool_]


def crossings(origins: Floats, directions: Floats, segments: Floats) -> Floats:
    """How many `directions` along each ray meets each segment; infinite if it never does."""
    ox, oy, dx, dy = origins[..., :1], origins[..., 1:], directions[..., :1], directions[..., 1:]
    ax, ay = segments[..., 0, 0] - ox, segments[..., 0, 1] - oy
    sx, sy = segments[..., 1, 0] - segments[..., 0, 0], segments[..., 1, 1] - segments[..., 0, 1]
    with np.errstate(divide="ignore", invalid="ignore"):
        slant = dx * sy - dy * sx
        along, across = (ax * sy - ay * sx) / slant, (ax * dy - ay * dx) / slant
    return np.where((along >= 0) & (across >= 0) & (across <= 1), along, math.inf)


def nearness(origins: Floats, directions: Floats, segments: Floats) -> NDArray[np.float32]:
    """One over `crossings`, as (games, segments, rays), for rays that share each game's origin.

    Several times quicker: a ray meets a segment if it is a positive blend of the ways to its two ends.
    """
    ends = (segments - origins[:, None, None]).astype(np.float32)
    ax, ay, bx, by = ends[..., 0, 0], ends[..., 0, 1], ends[..., 1, 0], ends[..., 1, 1]
    area = ax * by - ay * bx
    area[np.abs(area) < 1e-4] = math.inf
    columns = np.ascontiguousarray(directions.transpose(0, 2, 1), np.float32)
    of_a = np.stack([by / area, -bx / area], axis=-1) @ columns
    of_b = np.stack([-ay / area, ax / area], axis=-1) @ columns
    return np.multiply(of_a + of_b, np.minimum(of_a, of_b) >= 0, dtype=np.float32)


def room(origins: Floats, directions: Floats, solids: Floats) -> Floats:
    """How far the tip can slide along each ray. Its two edges are traced too, so that it minds line ends."""
    aside = directions[..., ::-1] * (-1, 1) * 0.9 * BERTH
    met = [crossings(origins + side * aside, directions, solids) for side in (-1, 0, 1)]
    free: Floats = np.maximum(np.minimum.reduce(met).min(axis=-1, initial=math.inf) - BERTH, 0)
    return free


def nearest(segments: Floats, origins: Floats, reach: float, most: int) -> Floats:
    """For each of (n, xy) origins, the same number of the segments that are roughly nearest to it."""
    middles, halves = segments.mean(axis=1), np.hypot(*(segments[:, 1] - segments[:, 0]).T) / 2
    boxed = np.ptp(origins, axis=0)[:, None] + reach + halves > np.abs(middles - origins.mean(axis=0)).T
    kept = np.flatnonzero(boxed.all(axis=0))
    xs, ys = middles[kept, 0] - origins[:, :1], middles[kept, 1] - origins[:, 1:]
    gaps = np.sqrt(xs * xs + ys * ys) - halves[kept]
    count = min(int((gaps < reach).sum(axis=1).max()), most)
    return segments[kept[np.argsort(gaps, axis=1)[:, :count]]]


def to_star(origins: Point | Floats, directions: Floats, star: Star) -> Floats:
    """How far along each unit direction the star begins; infinite if it is missed."""
    offset = np.subtract(star.at, origins)
    along = directions[..., 0] * offset[..., 0] + directions[..., 1] * offset[..., 1]
    depth = star.radius**2 - (offset[..., 0] ** 2 + offset[..., 1] ** 2 - along**2)
    return np.where((depth > 0) & (along > 0), along - np.sqrt(np.abs(depth)), math.inf)
