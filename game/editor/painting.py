"""What a press and a drag do with the fill, the brush and the stickers, and laying a backdrop."""

import math
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Literal

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from game.core.plane import Point, clamp
from game.core.words import _
from game.editor import edits
from game.editor.edits import Edit
from game.editor.gestures import Gesture, Guides, Stroke
from game.editor.parts import within_limits
from game.editor.transforms import folding
from game.sky.model import A4, Paint, Sky
from game.sky.outlines import smoothed
from game.sky.painting import filling, layers, pen, scenery, stickers
from game.sky.painting.areas import areas_of, shape_of
from game.sky.painting.stickers import STICKERS, Sticker

Backdrop = Literal["none", "meadow", "sea", "deep", "desert", "night", "room", "cloth", "party", "plain"]

INDOORS: tuple[Backdrop, ...] = ("room", "cloth", "party", "plain")  # These take the colour in hand.

_SLATE = "#74708F"  # Any darker paint would hide the walls, and pass for an ink blot.
PALETTE = (
    *(pen.RED, pen.ORANGE, pen.SUN, pen.GREEN, pen.BLUE, pen.LILAC),
    *("#EE7168", pen.BROWN, pen.WOOD, pen.LEAF, "#7FD6CB", pen.PINK),
    *(pen.WHITE, pen.CREAM, pen.GREY, "#5AA6DB", "#A586DD", _SLATE),
)
WIDTHS = (1.5, 4.0, 9.0, 20.0)  # The brushes, in millimetres.
_STICKER_RADII = (3.0, 60.0)


@dataclass
class Paintbox:
    """The colour, the brush and the sticker in hand."""

    colour: str = PALETTE[0]
    width: float = WIDTHS[1]
    sticker: Sticker = "eye"


class Filling(Gesture):
    def __init__(self, sky: Sky, at: Point, guides: Guides, box: Paintbox) -> None:
        super().__init__(sky, at, guides)
        self.box = box

    def result(self) -> Edit:
        sky, places = self.sky, [self._on_sheet(self.start)]
        if self.guides.mirror:
            places += edits.reflected(sky, (places[0],), self.guides.mirror)
        for at in places:
            if at is places[0] or not _shows(sky, at, self.box.colour):
                sky = filling.filled(sky, at, self.box.colour)
        return Edit(within_limits(sky))


class Brushing(Stroke):
    """A brush stroke. It keeps to the side of the outline on which it began."""

    def __init__(self, sky: Sky, at: Point, guides: Guides, box: Paintbox) -> None:
        super().__init__(sky, at, guides)
        self.box = box

    def result(self) -> Edit:
        line = smoothed(self.path, self.guides.reach / 4, closed=False) if self.moved else self.path[:1]
        stroke = shapely.LineString([line[0], *line]).buffer(self.box.width / 2, 8)
        sky = self.sky
        for shape, start in _with_image(self, stroke, self.path[0]):
            behind = layers.is_behind(sky, start)
            shape &= layers.paper_of(sky.size) if behind else shapely.box(*sky.sheet)
            below = sky.paints
            if self._runs_into(sky, shape, behind=behind):
                shape, below = shape | shape_of(below[-1].area), below[:-1]
            new = (Paint(area, self.box.colour, behind) for area in areas_of(shape))
            sky = replace(sky, paints=(*below, *new))
        return Edit(within_limits(sky))

    def _runs_into(self, sky: Sky, shape: BaseGeometry, *, behind: bool) -> bool:
        """Whether a stroke meets the last paint and matches it, so that colouring in makes one patch."""
        if len(sky.paints) <= len(layers.backdrop_of(sky)):
            return False
        last = sky.paints[-1]
        return last == Paint(last.area, self.box.colour, behind) and shape.intersects(shape_of(last.area))


class Sticking(Gesture):
    """Putting a sticker down. A drag sets its size."""

    def __init__(self, sky: Sky, at: Point, guides: Guides, box: Paintbox) -> None:
        super().__init__(sky, at, guides)
        self.box, self.centre = box, self._on_sheet(guides.snapped(at))

    @property
    def radius(self) -> float:
        dragged = math.dist(self.start, self.at)
        return clamp(dragged, *_STICKER_RADII) if dragged > self.guides.reach * 0.8 else stickers.RADIUS

    def result(self) -> Edit:
        scale, sky = self.radius / stickers.RADIUS, self.sky
        colours, shapes = zip(*STICKERS[self.box.sticker](self.box.colour), strict=True)
        placed = shapely.transform(shapely.GeometryCollection(shapes), lambda xy: xy * scale + self.centre)
        both = _with_image(self, placed, self.centre)
        on_the_fold = math.dist(both[0][1], both[-1][1]) < self.radius
        for sticker, centre in both[:1] if on_the_fold else both:
            coloured = zip(colours, shapely.get_parts(sticker), strict=True)
            new = layers.joined(coloured, behind=layers.is_behind(sky, centre))
            sky = within_limits(replace(sky, paints=sky.paints + new), [paint.area for paint in new])
        return Edit(sky)


def with_backdrop(sky: Sky, backdrop: Backdrop, colour: str) -> Edit:
    """Lay a backdrop in place of the old one."""
    laid = within_limits(layers.with_backdrop(sky, backdrop_layers(backdrop, colour), A4))
    hidden = edits.is_blank(sky) and backdrop != "none"
    return Edit(laid, _("The backdrop will show round your outline") if hidden else "")


def backdrop_layers(backdrop: Backdrop, colour: str) -> tuple[tuple[str, BaseGeometry], ...]:
    """Return a backdrop's colours and shapes, on an A4 sheet."""
    return _scene(backdrop, pen.paler(colour, 0.45) if backdrop in INDOORS else pen.WHITE)


@cache
def _scene(backdrop: Backdrop, wall: str) -> tuple[tuple[str, BaseGeometry], ...]:
    scenes: dict[Backdrop, scenery.Scenery] = {
        "none": lambda luck: iter(()),
        "meadow": scenery.meadow,
        "sea": scenery.sea,
        "deep": scenery.deep,
        "desert": scenery.desert,
        "night": scenery.night,
        "room": scenery.room(wall),
        "cloth": scenery.cloth(wall),
        "party": scenery.party(wall),
        "plain": lambda luck: iter([(wall, pen.box(0, 0, *A4))]),
    }
    return tuple(scenes[backdrop](Random(backdrop)))


def _with_image(gesture: Gesture, shape: BaseGeometry, at: Point) -> list[tuple[BaseGeometry, Point]]:
    """Return a shape and a point of it, followed by their mirror images if the mirror is on."""
    if not (mirror := gesture.guides.mirror):
        return [(shape, at)]
    image = shapely.transform(shape, folding(gesture.sky, mirror).apply)
    return [(shape, at), (image, edits.reflected(gesture.sky, (at,), mirror)[0])]


def _shows(sky: Sky, at: Point, colour: str) -> bool:
    number = layers.paint_at(sky, at)
    return number is not None and sky.paints[number].colour == colour
