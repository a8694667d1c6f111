"""What a press, a drag and a release do with each tool. Everything is in the sky's millimetres."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely

from game.core.errors import IllegalError
from game.core.plane import Line, Point, bearing, clamp, length, rounded
from game.core.words import _
from game.editor import edits
from game.editor.edits import Edit
from game.editor.parts import STAR, LineKind, Part, array_of, box_round, points_of, shapes_of, with_points
from game.editor.snapping import snapped_shut
from game.editor.transforms import TURN_STEP, Mirror, Transform, shifting, transformed, turning
from game.sky.generate.stamps import Stamp, stamped
from game.sky.geometry.terrain import Floats
from game.sky.model import Sky
from game.sky.outlines import enclosed, line_of, ring_of, smoothed

_NECKS = {"outline": 9.0, "islands": 1.5}
# How far a line runs on to meet another, in reaches. A wall goes less far, as its gap may be a door.
_ONWARD = {"walls": 1.0, "doodles": 3.0}
_BEND = 22.0  # How far along a line a bend is felt, in thirds of the pointer's reach.
_TURN_STEP = math.radians(TURN_STEP)


@dataclass(frozen=True)
class Guides:
    """The drawing aids: the pointer's reach, the grid and the mirror."""

    reach: float = 3.0  # How near the pointer must be to something, which depends on the zoom.
    grid: float = 0.0  # The step to snap to, if any.
    mirror: Mirror = None

    def snapped(self, at: Point) -> Point:
        step = self.grid or 0.01
        return rounded((round(at[0] / step) * step, round(at[1] / step) * step))


class Gesture:
    """An edit in progress, from press to release. Its result is one step of undo."""

    live = False  # Whether the sheet shows its result while it goes on.

    def __init__(self, sky: Sky, at: Point, guides: Guides) -> None:
        self.sky, self.start, self.at, self.guides = sky, at, at, guides
        self.moved = False

    def move(self, at: Point) -> None:
        self.at = at
        self.moved |= math.dist(at, self.start) > self.guides.reach / 3

    def result(self) -> Edit:
        return Edit(self.sky)

    def held(self) -> dict[Part, Floats]:
        """Return the dragged parts' present points. Unlike `result`, this is cheap enough for every frame."""
        return {}

    def _on_sheet(self, at: Point) -> Point:
        left, top, right, bottom = self.sky.sheet
        return clamp(at[0], left, right), clamp(at[1], top, bottom)


class Stroke(Gesture):
    """A gesture that records the pointer's path."""

    def __init__(self, sky: Sky, at: Point, guides: Guides) -> None:
        super().__init__(sky, at, guides)
        self.path = [self._on_sheet(at)]

    def move(self, at: Point) -> None:
        super().move(at)
        if math.dist(at := self._on_sheet(at), self.path[-1]) > self.guides.reach / 8:
            self.path.append(at)


class Freehand(Stroke):
    def __init__(self, sky: Sky, at: Point, guides: Guides, kind: LineKind) -> None:
        super().__init__(sky, at, guides)
        self.kind = kind

    def result(self) -> Edit:
        mirror, tremor = self.guides.mirror, min(self.guides.reach / 2, length(self.path) / 70)
        if self.kind == "walls" and not self.moved:
            raise IllegalError(_("Hold the button down and draw a line"))
        if self.kind in ("walls", "doodles"):
            line = smoothed(self.path, tremor * 0.6, closed=False) if self.moved else (rounded(self.path[0]),)
            reach = self.guides.reach
            onward = reach * _ONWARD[self.kind]
            line = snapped_shut(self.sky, line, mirror, beside=reach, onward=onward)
            return edits.drawn(self.sky, self.kind, line, mirror)
        path = tuple(self.path)
        if mirror and self._is_half(other := edits.reflected(self.sky, path, mirror)):
            path += other[::-1]
        loop = enclosed(path, _NECKS[self.kind])
        if loop.area < math.dist(path[0], path[-1]) ** 2 / 7 or loop.is_empty:
            raise IllegalError(_("Hold the button down and draw a loop, all the way round"))
        line = ring_of(enclosed(smoothed(ring_of(loop) or path, tremor, closed=True)))
        return edits.drawn(self.sky, self.kind, line, mirror)

    def _is_half(self, other: Line) -> bool:
        """Whether the stroke runs from the fold back to the fold, so that its mirror image closes it."""
        apart = math.dist(self.path[0], self.path[-1])
        return max(math.dist(self.path[end], other[end]) for end in (0, -1)) < apart


class Corners(Gesture):
    """Drawing a line corner by corner. The gesture lasts over many clicks."""

    def __init__(self, sky: Sky, at: Point, guides: Guides, kind: LineKind) -> None:
        super().__init__(sky, at, guides)
        self.kind, self.path = kind, [self.next]

    @property
    def next(self) -> Point:
        return self._on_sheet(self.guides.snapped(self.at))

    @property
    def enough(self) -> bool:
        return len(set(self.path)) >= (3 if Part(self.kind).closed else 2)

    def click(self) -> bool:
        """Add a corner, and return whether the line is finished: its first or last was clicked again."""
        near = self.guides.reach * 0.8
        if len(self.path) > 2 and (math.dist(self.at, self.path[0]) < near or self.next == self.path[0]):
            self.path.append(self.path[0])
            return True
        if math.dist(self.at, self.path[-1]) < near or self.next == self.path[-1]:
            return self.enough
        self.path.append(self.next)
        return False

    def result(self) -> Edit:
        return edits.drawn(self.sky, self.kind, tuple(map(rounded, self.path)), self.guides.mirror)


class Stamping(Gesture):
    def __init__(self, sky: Sky, at: Point, guides: Guides, kind: LineKind, stamp: Stamp) -> None:
        super().__init__(sky, at, guides)
        self.kind, self.stamp = kind, stamp

    @property
    def path(self) -> Line:
        """The stamp's outline, stretched by a drag or at a default size for a click."""
        corners = [self.guides.snapped(self.start), self.guides.snapped(self.at)]
        if not self.moved:
            (x, y), half = corners[0], 85 if self.kind == "outline" and edits.is_blank(self.sky) else 12
            corners = [(x - half, y - half), (x + half, y + half)]
        ring = stamped(self.stamp, *map(self._on_sheet, corners))
        return (*ring, ring[0])

    def result(self) -> Edit:
        return edits.drawn(self.sky, self.kind, self.path, self.guides.mirror)


class Rubbing(Stroke):
    live = True

    def result(self) -> Edit:
        return edits.rubbed(self.sky, self.path, self.guides.reach * 1.3)


class Placing(Gesture):
    """Putting a dot or the star down under the pointer."""

    live = True

    def __init__(self, sky: Sky, at: Point, guides: Guides, part: Part) -> None:
        super().__init__(sky, at, guides)
        self.part = part

    def result(self) -> Edit:
        at, mirror = rounded(self._on_sheet(self.guides.snapped(self.at))), self.guides.mirror
        if self.part == STAR:
            return Edit(with_points(self.sky, {STAR: (at,)}))
        sky = edits.with_dot(self.sky, self.part.number, at)
        if mirror:
            sky = edits.with_dot(sky, self.part.twin.number, edits.reflected(sky, (at,), mirror)[0])
        return Edit(sky)


class Handling(Gesture):
    """Moving a selection or, by one of its handles, scaling or turning it."""

    def __init__(
        self, sky: Sky, at: Point, guides: Guides, parts: Sequence[Part], handle: Point | None = None
    ) -> None:
        """A `handle` is a side or a corner of the box, from (-1, -1) to (1, 1), or (0, 0) for the knob."""
        super().__init__(sky, at, guides)
        self.parts, self.handle, self._box = parts, handle, np.array(box_round(sky, parts))
        self._points = {part: array_of(points_of(sky, part)) for part in parts}

    def result(self) -> Edit:
        return Edit(transformed(self.sky, self.parts, self._transform) if self.moved else self.sky)

    def held(self) -> dict[Part, Floats]:
        if not self.moved:
            return {}
        transform = self._transform
        return {part: transform.apply(points) for part, points in self._points.items()}

    @property
    def _transform(self) -> Transform:
        middle, drag = self._box.mean(axis=0), np.subtract(self.at, self.start)
        if self.handle is None:
            corner = self._box[0]
            return shifting(rounded(np.subtract(self.guides.snapped(corner + drag), corner).tolist()))
        if self.handle == (0, 0):
            turn = bearing(middle, self.at) - bearing(middle, self.start)
            return turning(middle, round(turn / _TURN_STEP) * _TURN_STEP if self.guides.grid else turn)
        span = np.ptp(self._box, axis=0) * self.handle
        about = middle - span / 2
        pulled = self.guides.snapped(about + span + drag) - about
        factor = float(pulled @ span / max(span @ span, 1e-6))
        factor = math.copysign(max(abs(factor), 0.05), factor)
        return Transform(np.diag(np.where(self.handle, factor, 1)), about)


class Reshaping(Gesture):
    """Dragging a point of a line. Where there is none under the pointer, one is added."""

    def __init__(self, sky: Sky, at: Point, guides: Guides, part: Part, *, bend: bool) -> None:
        super().__init__(sky, at, guides)
        self.part, self._bend, points = part, bend, array_of(points_of(sky, part))
        shape = shapes_of(sky)[part]
        if bend and shape.length:  # A straight stretch needs points to curve by.
            points = shapely.get_coordinates(shape.segmentize(guides.reach))[: -1 if part.closed else None]
        gaps = np.hypot(*(points - at).T)
        self.index = int(gaps.argmin())
        along = np.concatenate([[0], np.hypot(*np.diff(points, axis=0).T).cumsum()])
        if gaps[self.index] > guides.reach * 0.7 and shape.length:
            here = shape.project(shapely.Point(at))
            self.index = int(along.searchsorted(here))
            points = np.insert(points, self.index, shape.interpolate(here).coords[0], axis=0)
            along = np.insert(along, self.index, here)
        away = np.abs(along - along[self.index])
        away = np.minimum(away, shape.length - away) if part.closed else away
        self._points = points
        self._follows = np.cos(np.minimum(away / (_BEND * guides.reach / 3), 1) * math.pi / 2) ** 2

    def result(self) -> Edit:
        return Edit(with_points(self.sky, {part: line_of(points) for part, points in self.held().items()}))

    def held(self) -> dict[Part, Floats]:
        held, points = self._points[self.index], self._points.copy()
        if self.moved:
            to = self.guides.snapped(held + self.at - self.start)
            if self._bend:
                points += self._follows[:, None] * (to - held)
            points[self.index] = to
        return {self.part: points}


class Removing(Gesture):
    def __init__(self, sky: Sky, at: Point, guides: Guides, part: Part) -> None:
        super().__init__(sky, at, guides)
        self.part = part

    def result(self) -> Edit:
        line = points_of(self.sky, self.part)
        if self.part.closed and len(line) <= 3:
            raise IllegalError(_("A shape needs three points"))
        gone = int(np.hypot(*(array_of(line) - self.start).T).argmin())
        return Edit(with_points(self.sky, {self.part: line[:gone] + line[gone + 1 :]}))


class Lassoing(Gesture):
    """Dragging a box that selects the parts inside it."""


class Pulling(Gesture):
    """Drawing the pencil back for a test flick."""


class Measuring(Gesture):
    @property
    def path(self) -> Line:
        return self.guides.snapped(self.start), self.guides.snapped(self.at)
