"""Laying things on the paper with one click or one drag, and setting their heading or radius."""

import math
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.core.errors import IllegalError
from game.core.plane import Line, Point, ahead, bearing, clamp, rounded
from game.core.words import _
from game.editor import transforms
from game.editor.edits import Edit
from game.editor.gestures import Gesture, Guides, Stroke
from game.editor.parts import Part, added, points_of, shapes_of, thing_of, with_more
from game.editor.transforms import TURN_STEP
from game.sky.model import KINDS, Sky
from game.sky.things import patches
from game.sky.things.kinds import HOLE_RADIUS, Key
from game.sky.things.shapes import DISC_SIZES, AreaKind, Disc

# These sizes are in millimetres. The first three are used for a click without a drag.
_LINE, _DISC, _JUMP = 30.0, 8.0, 36.0
_SHORTEST_DRAG = 4.0
_DUST_APART = 18.0
_VANE = 4.5  # The length of a wind's vane, as a multiple of the pointer's reach.


class Laying(Stroke):
    """Laying a new thing on the sheet."""

    live = True

    def __init__(self, sky: Sky, at: Point, guides: Guides, key: Key) -> None:
        super().__init__(sky, at, guides)
        self.kind = KINDS[key]

    def result(self) -> Edit:
        sky = with_more(self.sky, self.kind.key, self._make())
        if mirror := self.guides.mirror:
            new = added(self.sky, sky)
            apart = [part for part in new if not self._on_its_image(sky, part)]
            sky = transforms.copied(sky, apart, transforms.folding(sky, mirror))[0]
        unaimed = self.kind.shape == "pair" and not self._dragged
        return Edit(sky, _("Now drag each hole to its place") if unaimed else "")

    @property
    def _dragged(self) -> bool:
        least = 2 * HOLE_RADIUS if self.kind.shape == "pair" else _SHORTEST_DRAG
        return math.dist(*self._ends) >= least

    @property
    def _ends(self) -> tuple[Point, Point]:
        start, end = (rounded(self._on_sheet(self.guides.snapped(at))) for at in (self.start, self.at))
        return start, end

    def _make(self) -> Sequence[object]:
        start, end = self._ends
        to_the_star = bearing(start, self.sky.star.at)
        if isinstance(self.kind, AreaKind):
            farthest = max(self.path, key=lambda at: math.dist(at, self.path[0]))
            angle = bearing(self.path[0], farthest) if self.moved else to_the_star
            return [self.kind.made(_edge(self.kind.brushed(self.path)), _degrees(angle, self.guides))]
        match self.kind.shape:
            case "line" if not self._dragged:
                return [tuple(rounded(ahead(start, 0, way * _LINE / 2)) for way in (-1, 1))]
            case "pair" if not self._dragged:
                return [(start, rounded(self._on_sheet(ahead(start, to_the_star, _JUMP))))]
            case "line" | "pair":
                return [(start, end)]
            case "disc":
                radius = clamp(math.dist(start, end), *DISC_SIZES) if self._dragged else _DISC
                return [Disc(start, round(radius, 1))]
        return self._sprinkled(start)

    def _sprinkled(self, start: Point) -> list[Point]:
        dust = [start]
        for at in shapely.LineString([start, *self.path]).segmentize(2).coords if self.moved else ():
            if all(math.dist(at, other) >= _DUST_APART for other in dust):
                dust.append(self.guides.snapped((at[0], at[1])))
        return dust

    def _on_its_image(self, sky: Sky, part: Part) -> bool:
        """Whether a thing is its own mirror image: it lies on the fold, or is a pair with a hole on each
        side.
        """
        whole: BaseGeometry = shapes_of(sky)[part]
        if part.shape == "pair":
            whole = shapely.MultiPoint(thing_of(sky, part))
        image = shapely.transform(whole, transforms.folding(sky, self.guides.mirror).apply)
        return bool(shapely.hausdorff_distance(whole, image) < 2 * HOLE_RADIUS)


class Gripping(Gesture):
    """Dragging the knob that sets a thing's heading or radius."""

    live = True

    def __init__(self, sky: Sky, at: Point, guides: Guides, part: Part) -> None:
        super().__init__(sky, at, guides)
        self.part = part

    def result(self) -> Edit:
        hub = hub_of(self.sky, self.part)
        if not self.moved:
            return Edit(self.sky)
        if self.part.grip == "heading":
            value = _degrees(bearing(hub, self.at), self.guides)
        else:
            radius = math.dist(hub, self.at)
            value = round(radius) if self.guides.grid else radius
        return Edit(transforms.with_grip_value(self.sky, self.part, value))


def hub_of(sky: Sky, part: Part) -> Point:
    points = points_of(sky, part)
    return _middle(points) if part.closed else points[0]


def grip_of(sky: Sky, part: Part, reach: float) -> Point:
    """Return where a thing's knob is: at the tip of its vane, or on its rim."""
    value = transforms.grip_value(sky, part)
    if part.grip == "heading":
        return ahead(hub_of(sky, part), math.radians(value), _VANE * reach)
    return ahead(hub_of(sky, part), math.pi / 4, value)


@lru_cache(maxsize=128)
def _middle(area: Line) -> Point:
    shape = shapely.Polygon(area)
    middle = shape.centroid if shape.is_valid and shape.contains(shape.centroid) else shape.point_on_surface()
    x, y = np.mean(area, axis=0) if middle.is_empty else middle.coords[0]
    return float(x), float(y)


def _degrees(angle: float, guides: Guides) -> float:
    step = TURN_STEP if guides.grid else 1
    return float(round(math.degrees(angle) / step) * step % 360)


def _edge(patch: BaseGeometry) -> Line:
    if not (edge := patches.edge_of(patch)):
        raise IllegalError(_("That is too small"))
    return edge
