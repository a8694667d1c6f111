"""Tracing a template. The stencil's edge guides the pencil, so any hand makes a playable sky."""

import math
from random import Random

import numpy as np
import shapely
from msgspec.structs import replace

from game.core.errors import IllegalError
from game.core.plane import Line, Point, clamp, rounded
from game.sky.checks import require_playable
from game.sky.geometry.terrain import Floats
from game.sky.model import Sky

GUIDES_WITHIN = 14.0  # Further than this from the edge, the pencil has left the stencil.
PLAY = 2.0  # How far the line can stray from the edge.
_STEP = 1.5
_LONGEST_LEAP = 45.0
_FORGIVEN_GAPS = 0.02


class Stencil:
    """A template's edge, and how much of it the pencil has traced."""

    def __init__(self, template: Sky) -> None:
        self.template = template
        self._edge = shapely.LinearRing(template.outline)
        count = math.ceil(self._edge.length / _STEP)
        along = shapely.line_interpolate_point(self._edge, np.arange(count) / count, normalized=True)
        self._points: Floats = shapely.get_coordinates(along)
        tangents = np.roll(self._points, -2, axis=0) - np.roll(self._points, 2, axis=0)
        self._normals = tangents[:, ::-1] * (-1, 1) / np.linalg.norm(tangents, axis=1, keepdims=True)
        self._strays = np.full(count, np.nan)
        self._last: int | None = None

    @property
    def share(self) -> float:
        """The share of the edge that is traced, from 0 to 1."""
        return min(float(np.isfinite(self._strays).mean()) / (1 - _FORGIVEN_GAPS), 1)

    def follow(self, at: Point) -> Point | None:
        """Draw on to where the pointer is. Returns the pencil's tip, or None if it is off the edge."""
        gaps = np.linalg.norm(self._points - at, axis=1)
        index, count = int(gaps.argmin()), len(gaps)
        if gaps[index] > GUIDES_WITHIN:
            self.lift()
            return None
        stray = clamp(float((at - self._points[index]) @ self._normals[index]) / 2, -PLAY, PLAY)
        leap = 0 if self._last is None else (index - self._last + count // 2) % count - count // 2
        if abs(leap) * _STEP > _LONGEST_LEAP:
            leap = 0
        passed = np.arange(index - max(leap, 0), index - min(leap, 0) + 1) % count
        self._strays[passed] = np.where(np.isnan(self._strays[passed]), stray, self._strays[passed])
        self._last = index
        return rounded(self._points[index] + self._normals[index] * stray)

    def lift(self) -> None:
        self._last = None

    def steady_hand(self, rng: Random) -> Line:
        """Return the points that a pointer would pass to trace the whole edge."""
        wobble = np.sin(np.arange(len(self._points)) / 9 + rng.uniform(0, math.tau))
        return tuple(map(rounded, self._points + self._normals * wobble[:, None]))

    def traced_runs(self) -> list[Line]:
        line, done = self._line(1).round(2), np.flatnonzero(np.isfinite(self._strays))
        runs = np.split(done, np.flatnonzero(np.diff(done) > 1) + 1)
        return [
            tuple(map(tuple, line.take(np.append(run, run[-1] + 1), axis=0, mode="wrap").tolist()))
            for run in runs
            if run.size
        ]

    def sky(self) -> Sky:
        """Return the template with the traced outline, with less wobble if that made it unplayable."""
        for wobble in (1, 0.5, 0.2, 0):
            outline = shapely.LinearRing(self._line(wobble)).simplify(0.05).coords[:-1]
            try:
                return require_playable(
                    replace(self.template, outline=tuple((round(x, 2), round(y, 2)) for x, y in outline))
                )
            except IllegalError:
                continue
        return self.template

    def _line(self, wobble: float) -> Floats:
        strays = np.nan_to_num(self._strays)
        smooth = sum(np.roll(strays, shift) for shift in range(-3, 4)) / 7
        line: Floats = self._points + self._normals * np.reshape(smooth, (-1, 1)) * wobble
        return line
