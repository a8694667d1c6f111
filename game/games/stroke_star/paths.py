"""A player's path, and what a cut does to it."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby

import numpy as np
import shapely

from game.core.plane import Line, Point, bounds, split
from game.sky.terrain import Floats, segments_of

Box = tuple[float, float, float, float]

_RUN = 64
HARMLESS_START = 1.0  # A player who was just cut stands on the cutter's path.


@dataclass(frozen=True)
class Path:
    start: Point
    strokes: tuple[Line, ...] = ()  # Each begins where the one before it ends.
    # The bounds of runs of strokes, each with its first stroke's number, so that a cut need not try them all.
    known_runs: tuple[tuple[int, Box], ...] = field(default=(), compare=False, repr=False)

    @property
    def dot(self) -> Point:
        return self.strokes[-1][-1] if self.strokes else self.start

    @cached_property
    def segments(self) -> Floats:
        return segments_of(self.strokes)

    def extended(self, stroke: Line) -> "Path":
        # A piece of no length would meet a cut and yet have no crossing.
        strokes, runs = (*self.strokes, tuple(point for point, _ in groupby(stroke))), self.known_runs
        if (first := len(strokes) - _RUN) == len(runs) * _RUN:
            runs = (*runs, (first, bounds(point for line in strokes[first:] for point in line)))
        return Path(self.start, strokes, runs)

    def touches(self, line: Line) -> bool:
        return shapely.MultiLineString(self.strokes).intersects(shapely.LineString(line))

    def cut_by(self, stroke: Line) -> "tuple[Path, tuple[Line, ...]]":
        """What is left of this path after an opponent's stroke, and the strokes erased."""
        _, edge = split(stroke, HARMLESS_START)
        if len(edge) < 2:
            return self, ()
        blade = shapely.LineString(edge)
        shapely.prepare(blade)
        for number in self._strokes_near(box := bounds(edge)):
            own = self.strokes[number]
            if not (_overlap(bounds(own), box) and blade.intersects(shapely.LineString(own))):
                continue
            pieces = np.asarray(shapely.linestrings(segments_of([own])))
            first = int(shapely.intersects(blade, pieces).argmax())
            crossings = shapely.get_coordinates(blade.intersection(pieces[first])).tolist()
            x, y = min(crossings, key=lambda crossing: math.dist(crossing, own[first]))
            kept, lost = _moving((*own[: first + 1], (x, y))), _moving(((x, y), *own[first + 1 :]))
            rest = Path(self.start, self.strokes[:number], self.known_runs[: number // _RUN])
            return rest.extended(kept[0]) if kept else rest, lost + self.strokes[number + 1 :]
        return self, ()

    def _strokes_near(self, box: Box) -> Iterator[int]:
        for first, run in self.known_runs:
            if _overlap(run, box):
                yield from range(first, first + _RUN)
        yield from range(len(self.known_runs) * _RUN, len(self.strokes))


def _overlap(a: Box, b: Box) -> bool:
    return a[0] <= b[2] and b[0] <= a[2] and a[1] <= b[3] and b[1] <= a[3]


def _moving(stroke: Line) -> tuple[Line, ...]:
    """The stroke, unless it goes nowhere."""
    return (stroke,) if len(set(stroke)) > 1 else ()
