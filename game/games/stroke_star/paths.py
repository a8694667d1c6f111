"""A player's path, and what a cut does to it."""

import math
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

import numpy as np
import shapely

from game.core.plane import Line, Point, split
from game.sky.terrain import Floats, segments_of

HARMLESS_START = 1.0  # A player who was just cut stands on the cutter's path.


@dataclass(frozen=True)
class Path:
    start: Point
    strokes: tuple[Line, ...] = ()  # Each begins where the one before it ends.

    @property
    def dot(self) -> Point:
        return self.strokes[-1][-1] if self.strokes else self.start

    @cached_property
    def segments(self) -> Floats:
        return segments_of(self.strokes)

    def extended(self, stroke: Line) -> "Path":
        # A piece of no length would meet a cut and yet have no crossing.
        return Path(self.start, (*self.strokes, tuple(point for point, _ in groupby(stroke))))

    def touches(self, line: Line) -> bool:
        return shapely.MultiLineString(self.strokes).intersects(shapely.LineString(line))

    def cut_by(self, stroke: Line) -> "tuple[Path, tuple[Line, ...]]":
        """What is left of this path after an opponent's stroke, and the strokes erased."""
        _, edge = split(stroke, HARMLESS_START)
        if len(edge) < 2:
            return self, ()
        blade = shapely.LineString(edge)
        shapely.prepare(blade)
        for number, own in enumerate(self.strokes):
            if not blade.intersects(shapely.LineString(own)):
                continue
            pieces = np.asarray(shapely.linestrings(segments_of([own])))
            first = int(shapely.intersects(blade, pieces).argmax())
            crossings = shapely.get_coordinates(blade.intersection(pieces[first])).tolist()
            x, y = min(crossings, key=lambda crossing: math.dist(crossing, own[first]))
            kept, lost = _moving((*own[: first + 1], (x, y))), _moving(((x, y), *own[first + 1 :]))
            return Path(self.start, self.strokes[:number] + kept), lost + self.strokes[number + 1 :]
        return self, ()


def _moving(stroke: Line) -> tuple[Line, ...]:
    """The stroke, unless it goes nowhere."""
    return (stroke,) if len(set(stroke)) > 1 else ()
