"""Skies as small cards."""

from pygame import SRCALPHA, FRect, Surface

from game.sky.model import DOTS_IN_TURNS, Sky
from game.sky_view.dots import draw_dot
from game.sky_view.painter import Painter
from game.sky_view.sheet import Sheet
from game.sky_view.things import live
from game.ui import theme
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.render.thumbnail_cache import Size, ThumbnailCache

_KEPT = 30
_ICON = 36


class Thumbnails(ThumbnailCache[Sky]):
    def __init__(self) -> None:
        super().__init__(_paint, _KEPT)

    def draw(self, sky: Sky, tag: str, canvas: Canvas, rect: FRect) -> None:
        """Draw a sky's card with its name and a tag. The card is blank until its picture is ready."""
        if picture := self.get(sky, canvas, rect):
            canvas.put(picture, canvas.to_pixel(rect.topleft))
        else:
            canvas.panel(rect, 12, theme.PAPER)
        right = canvas.text(
            tag, (rect.right - 16, rect.bottom - 23), theme.SMALL, theme.DARK_GOLD, "midright"
        ).x
        canvas.text(
            sky.name, (rect.x + 16, rect.bottom - 24), theme.LABEL, theme.INK, width=right - rect.x - 24
        )


def _sheet_on(rect: FRect, sky: Sky) -> Sheet:
    return Sheet.fitted(sky, FRect(rect.x + 8, rect.y + 4, rect.w - 16, rect.h - 42))


def _paint(sky: Sky, size: Size, scale: float) -> Surface:
    rect = FRect((0, 0), size)
    canvas = Canvas.apart(Surface((round(rect.w * scale), round(rect.h * scale)), SRCALPHA), scale)
    backdrops.parchment(canvas, rect, 12)
    sheet = _sheet_on(rect, sky)
    with canvas.within(sheet.rect):
        Painter(sheet).draw_sky(canvas)
        for index, dot in enumerate(sky.starts[:DOTS_IN_TURNS]):
            draw_dot(canvas, sheet, dot, theme.seat_style(index))
    for number, key in enumerate(sky.kinds):  # Icons run down the right edge, and then the left.
        left, row = divmod(number, 4)
        live.draw_icon(canvas, key, FRect(5 if left else rect.w - _ICON - 5, 5 + row * _ICON, _ICON, _ICON))
    return canvas.surface
