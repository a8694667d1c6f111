"""A heat's paper, small and still: the sky in its colours, and the paths that were drawn on it."""

from pygame import FRect

from game.core.play.match import Match
from game.games.shooting_stars.rules import Heat
from game.scenes import parts
from game.sky_view import strokes
from game.sky_view.dots import draw_dot
from game.sky_view.painter import Painter
from game.sky_view.sheet import Sheet
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas


def paint_heat(canvas: Canvas, room: FRect, match: Match[Heat]) -> None:
    """Paint a heat on a card that fills `room`. This is slow, so bake it into a layer."""
    sheet = Sheet.fitted(match.state.sky, room)
    backdrops.parchment(canvas, room, 14)
    with canvas.within(sheet.rect):
        Painter(sheet).draw_sky(canvas)
    for seat, path in enumerate(match.state.paths):
        style = parts.style(match, seat)
        for line in strokes.latest(path.strokes):
            canvas.paint(strokes.stroke(sheet, line, style.on_paper))
        if seat not in match.state.home:
            draw_dot(canvas, sheet, path.dot, style)
