"""A player's path, and what a cut does to it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, reduce
from itertools import groupby, pairwise

import numpy as np
import shapely

from game.core.plane import Line, Point, bounds, length, split
from game.sky.geometry.terrain import Floats, segments_of

# A stroke's first millimetre cuts nothing, since a player who was just cut stands on the cutter's path.
HARMLESS_START = 1.0
# The most pairs of pieces tried for cuts in a whole game. Real games stay under a million.
MOST_TANGLE = 100_000_000
_LEAST_TANGLE = 1000  # Trying two strokes at all costs as much as this many pairs of pieces.


@dataclass(frozen=True)
class Path:
    """The strokes that lead from a player's start to their dot."""

    start: Point
    strokes: tuple[Line, ...] = ()  # Each begins where the one before it ends, or beyond a wormhole.
    # The bounds of each stroke, so that a cut need not try them all.
    boxes: Floats = field(default_factory=lambda: np.empty((4, 0)), compare=False, repr=False)
    stranded: Point | None = None  # The dot, when no stroke leads up to it.

    def __hash__(self) -> int:
        return hash((self.dot, len(self.strokes)))  # Every frame asks, so it must not visit every point.

    @classmethod
    def through(cls, dots: Sequence[Point]) -> "Path":
        """Return a path with a straight stroke from each dot to the next."""
        return reduce(Path.extended, pairwise(dots), Path(dots[0]))

    @property
    def dot(self) -> Point:
        return self.stranded or (self.strokes[-1][-1] if self.strokes else self.start)

    @cached_property
    def segments(self) -> Floats:
        return segments_of(self.strokes)

    def extended(self, *legs: Line) -> "Path":
        """Return the path with one more stroke, which has two legs if it jumps."""
        # A piece of no length would meet a cut and yet have no crossing.
        drawn = [tuple(point for point, _ in groupby(leg)) for leg in legs if _moving(leg)]
        path = Path(self.start, (*self.strokes, *drawn), np.column_stack([self.boxes, *map(bounds, drawn)]))
        return path if path.dot == legs[-1][-1] else replace(path, stranded=legs[-1][-1])

    def from_stroke(self, number: int) -> "Path":
        """Return the end of this path, which begins with the stroke of this index."""
        strokes = self.strokes[number:]
        return Path(strokes[0][0] if strokes else self.dot, strokes, self.boxes[:, number:], self.stranded)

    def with_end(self, number: int, end: "Path") -> "Path":
        """Return this path with another end in place of the one that `from_stroke` returns."""
        boxes = np.hstack([self.boxes[:, :number], end.boxes])
        path = Path(self.start, self.strokes[:number] + end.strokes, boxes)
        return path if path.dot == end.dot else replace(path, stranded=end.dot)

    def rubbed_out(self) -> "Path":
        return Path(self.start, stranded=self.dot)

    def touches(self, line: Line) -> bool:
        return shapely.MultiLineString([self.strokes[number] for number in self._near(line)]).intersects(
            shapely.LineString(line)
        )

    def tangle_with(self, stroke: Line) -> int:
        """Return the most pairs of pieces that `cut_by` may have to try."""
        pairs = (len(self.strokes[number]) * len(stroke) for number in self._near(stroke))
        return sum(max(count, _LEAST_TANGLE) for count in pairs)

    def cut_by(self, *legs: Line) -> "tuple[Path, tuple[Line, ...]]":
        """Return what is left of this path after an opponent's stroke, and the strokes erased."""
        path, erased, harmless = self, tuple[Line, ...](), HARMLESS_START
        for leg in legs:
            path, lost = path._cut_by(split(leg, harmless)[1])
            erased, harmless = lost + erased, max(harmless - length(leg), 0)
        return path, erased

    def _cut_by(self, edge: Line) -> "tuple[Path, tuple[Line, ...]]":
        if len(edge) < 2 or not (near := self._near(edge)):
            return self, ()
        blade = shapely.LineString(edge)
        shapely.prepare(blade)
        for number in near:
            own = self.strokes[number]
            if not blade.intersects(shapely.LineString(own)):
                continue
            pieces = np.asarray(shapely.linestrings(segments_of([own])))
            first = int(shapely.intersects(blade, pieces).argmax())
            # Piece by piece, or shapely would first find everywhere that the blade crosses itself.
            met = shapely.intersection(shapely.linestrings(segments_of([edge])), pieces[first])
            x, y = min(shapely.get_coordinates(met).tolist(), key=lambda at: math.dist(at, own[first]))
            kept, lost = (*own[: first + 1], (x, y)), _moving(((x, y), *own[first + 1 :]))
            rest = Path(self.start, self.strokes[:number], self.boxes[:, :number])
            return rest.extended(kept), lost + self.strokes[number + 1 :]
        return self, ()

    def _near(self, line: Line) -> list[int]:
        """Return the indices of the strokes whose bounds overlap the line's."""
        (lefts, tops, rights, bottoms), (left, top, right, bottom) = self.boxes, bounds(line)
        overlapping = (lefts <= right) & (left <= rights) & (tops <= bottom) & (top <= bottoms)
        return list(np.flatnonzero(overlapping))


def _moving(stroke: Line) -> tuple[Line, ...]:
    """Return a tuple of the stroke, or () if it goes nowhere."""
    return (stroke,) if len(set(stroke)) > 1 else ()
