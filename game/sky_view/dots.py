"""A player's dot on a sheet."""

from functools import lru_cache

import shapely

from game.core.plane import Point
from game.sky.sliding import tip
from game.sky.sliding.ground import Ground
from game.sky_view.sheet import Sheet
from game.ui import theme
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.theme import SeatStyle

AIMING_SIZE = 0.7  # A marker shrinks while its pencil is pulled back.
_BEYOND = 0.3  # The opacity of the part of a marker that lies across a line from its dot.


def draw_dot(canvas: Canvas, sheet: Sheet, at: Point, style: SeatStyle, size: float = 1) -> None:
    canvas.paint(_whole(style, _radius(sheet, size)), sheet.at(at))


def draw_dot_among_lines(
    canvas: Canvas, sheet: Sheet, ground: Ground, at: Point, style: SeatStyle, size: float = 1
) -> None:
    """Draw a dot whose marker hides no line, and shows which side of the line the dot is on."""
    canvas.paint(marker_among_lines(sheet, ground, at, style, size), sheet.at(at))


def marker_among_lines(sheet: Sheet, ground: Ground, at: Point, style: SeatStyle, size: float) -> Art:
    return _parted(ground, at, style, _radius(sheet, size), sheet.mm, sheet.nib)


def _radius(sheet: Sheet, size: float) -> float:
    return round(sheet.nib * 3.2 * size, 0)


def _whole(style: SeatStyle, radius: float) -> Art:
    return shapes.marker(style.shape, radius, style.on_paper, theme.WHITE)


@lru_cache(maxsize=16)
def _parted(ground: Ground, at: Point, style: SeatStyle, radius: float, mm: float, nib: float) -> Art:
    """Return a marker with the lines under it cut out. What lies beyond them is faint."""
    if not len(near := tip.within(ground.solids, at, 1.4 * radius / mm)):
        return _whole(style, radius)
    lines, middle = shapely.MultiLineString(((near - at) * mm).tolist()), shapely.Point(0, 0)
    gap = lines.buffer(min(0.6 * nib, 0.9 * lines.distance(middle)), 3)
    marker, art = shapely.Polygon(shapes.marker_points(style.shape, (0, 0), radius)), Art()
    for colour, grown in ((theme.WHITE, radius / 8), (style.on_paper, -radius / 8)):
        for part in shapely.get_parts(marker.buffer(grown, 3).difference(gap)):
            rim, *holes = (shapely.get_coordinates(ring).tolist() for ring in shapely.get_rings(part))
            art.shape(rim, colour, opacity=1 if part.intersects(middle) else _BEYOND, holes=holes)
    return art
