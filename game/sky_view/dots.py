"""A player's dot on a sheet."""

from game.core.plane import Point
from game.sky_view.sheet import Sheet
from game.ui import theme
from game.ui.render import shapes
from game.ui.render.canvas import Canvas
from game.ui.theme import SeatStyle


def draw_dot(canvas: Canvas, sheet: Sheet, at: Point, style: SeatStyle, size: float = 1) -> None:
    art = shapes.marker(style.shape, round(sheet.nib * 3.2 * size, 0), style.on_paper, theme.WHITE)
    canvas.paint(art, sheet.at(at))
