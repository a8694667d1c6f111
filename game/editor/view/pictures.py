"""A sky as a PNG."""

from pygame import FRect, Surface

from game.games.stroke_star.view import marks
from game.games.stroke_star.view.sheet import Sheet
from game.sky.model import Sky
from game.ui import backdrops, theme
from game.ui.canvas import Canvas

_PNG_SIDE = 2800


def png(sky: Sky) -> bytes:
    sheet = Sheet.fitted(sky, FRect(0, 0, 1400, 1400))
    scale = _PNG_SIDE / 1400
    surface = Surface((max(round(sheet.rect.w * scale), 1), max(round(sheet.rect.h * scale), 1)))
    canvas = Canvas.apart(surface, scale, sheet.rect.topleft)
    backdrops.parchment(canvas, sheet.rect, 0)
    sheet.draw_sky(canvas)
    marks.draw_starts(canvas, sheet)
    at = sheet.rect.right - 26, sheet.rect.bottom - 26
    canvas.text(sky.name, at, theme.CAPTION, theme.FAINT_INK, "midright", width=sheet.rect.w - 52)
    return canvas.png()
