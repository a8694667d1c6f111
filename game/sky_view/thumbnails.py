"""Skies as small cards."""

from pygame import SRCALPHA, FRect, Surface

from game.games.stroke_star.view.board import marks
from game.sky.model import Sky
from game.sky_view.sheet import Sheet
from game.sky_view.things import live
from game.ui import theme
from game.ui.jobs import Job
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas

Wanted = tuple[Sky, tuple[float, float], float]  # A sky, its card's size, and the screen's scale.

_KEPT = 30
_ICON = 36


class Thumbnails:
    """They are dear to draw, so they are painted off the frame loop and appear one by one."""

    def __init__(self) -> None:
        self._job = Job(_paint)
        self._painted: dict[Wanted, Surface] = {}

    def update(self) -> bool:
        if done := self._job.collect():
            self._painted = dict([*self._painted.items(), done][-_KEPT:])
        return done is not None

    def forget(self) -> None:
        self._painted.clear()

    def draw(self, sky: Sky, tag: str, canvas: Canvas, rect: FRect) -> None:
        wanted = sky, rect.size, canvas.scale
        if picture := self._painted.get(wanted):
            canvas.put(picture, canvas.to_pixel(rect.topleft))
        else:
            canvas.panel(rect, 12, theme.PAPER)
            if not self._job.busy:
                self._job.ask(wanted)
        right = canvas.text(
            tag, (rect.right - 16, rect.bottom - 23), theme.SMALL, theme.DARK_GOLD, "midright"
        ).x
        canvas.text(
            sky.name, (rect.x + 16, rect.bottom - 24), theme.LABEL, theme.INK, width=right - rect.x - 24
        )


def _sheet_on(rect: FRect, sky: Sky) -> Sheet:
    return Sheet.fitted(sky, FRect(rect.x + 8, rect.y + 4, rect.w - 16, rect.h - 42))


def _paint(wanted: Wanted) -> Surface:
    sky, size, scale = wanted
    rect = FRect((0, 0), size)
    canvas = Canvas.apart(Surface((round(rect.w * scale), round(rect.h * scale)), SRCALPHA), scale)
    backdrops.parchment(canvas, rect, 12)
    sheet = _sheet_on(rect, sky)
    with canvas.within(sheet.rect):
        sheet.draw_sky(canvas)
        for index, dot in enumerate(sky.starts):
            marks.draw_dot(canvas, sheet, dot, theme.seat_style(index))
    for number, key in enumerate(sky.kinds):  # Down the right edge, and then the left.
        left, row = divmod(number, 4)
        live.draw_icon(canvas, key, FRect(5 if left else rect.w - _ICON - 5, 5 + row * _ICON, _ICON, _ICON))
    return canvas.surface
