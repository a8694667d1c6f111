"""The look of the toy mud."""

from game.sky_view import wash
from game.sky_view.things import drawing
from game.sky_view.things.look import Look
from game.ui.render.art import Art

BROWN = "#663300"


def _icon(radius):
    return Art().disc((0, 0), radius, BROWN)


def _draw_mud(canvas, sheet):
    rings, rough = drawing.rings(sheet, sheet.sky.mud)
    wash.fill(canvas, rings, BROWN, rough=rough)


def _squelch(sheet, at):
    return lambda canvas, share: canvas.paint(_icon(9), sheet.at(at), 1 - share)


LOOK = Look("mud", _icon, "splat", _squelch, 0.5, flat=_draw_mud)
