"""The shape that is cut out of a drawing, as the player wants it. Everything here is in pixels."""

from typing import Literal, NamedTuple

import shapely
from shapely.geometry.base import BaseGeometry

from game.core.plane import Line, Point
from game.sky.generate import seeds
from game.sky.importing.ink import SIDE, Drawing
from game.sky.model import A4
from game.sky.outlines import filled, largest, polygons

Way = Literal["sticker", "walls", "sheet"]

BRUSH = SIDE / 36  # The brush's radius.
_SMALLEST_SUBJECT = SIDE / 10  # A lesser mark is the subject only if it is clicked.


class Dab(NamedTuple):
    """One stroke of the brush, which adds to the sky or takes away from it."""

    line: Line
    adds: bool

    @property
    def area(self) -> BaseGeometry:
        return shapely.LineString([self.line[0], *self.line]).buffer(BRUSH)


class Wishes(NamedTuple):
    """How the player wants a drawing to be cut."""

    way: Way = "sticker"
    subject: Point | None = None  # Where they clicked. With no click, the largest figure is the subject.
    dabs: tuple[Dab, ...] = ()


def subject_of(drawing: Drawing, click: Point | None) -> shapely.Polygon | None:
    """Return the figure that was clicked, or else the largest, or None if no figure stands out."""
    if not drawing.figures:
        return None
    if click:
        return min(drawing.figures, key=shapely.Point(click).distance)
    figure = drawing.figures[0]
    stands_out = figure.area < drawing.page.area * 0.93
    return figure if stands_out and 2 * shapely.minimum_bounding_radius(figure) > _SMALLEST_SUBJECT else None


def cut_round(drawing: Drawing, subject: shapely.Polygon, millimetres: float) -> shapely.Polygon:
    """Return a subject and the marks right beside it, with a margin that is this wide on the sheet."""
    scale, _shift = seeds.fitting(subject.bounds, A4, seeds.MARGIN)
    margin = millimetres / scale
    beside = [figure for figure in drawing.figures if figure.distance(subject) < margin * 1.5]
    swollen = shapely.union_all([figure.simplify(0.5).buffer(margin * 1.6) for figure in beside])
    return largest(filled(swollen).buffer(-margin * 0.6))


def brushed(shape: shapely.Polygon, dabs: tuple[Dab, ...]) -> shapely.Polygon:
    """Return a shape after the brush. A part that is brushed in apart from the rest gets a bridge to it."""
    for dab in dabs:
        if not dab.adds:
            shape = largest(shape.difference(dab.area).buffer(-2).buffer(2))
        elif shape.is_empty:
            shape = largest(dab.area)
        else:
            bridge = shapely.shortest_line(shape, dab.area).buffer(BRUSH * 0.8)
            before = polygons(filled(shape).difference(shape))
            islands = shapely.union_all(before).difference(dab.area)
            shape = largest(filled(shapely.union_all([shape, dab.area, bridge])).difference(islands))
    return shape
