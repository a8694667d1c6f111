"""The players of a race's setup, on either side of the sky."""

import math
from dataclasses import dataclass

from pygame import FRect

from game.core.plane import Point
from game.core.records.record import Player
from game.core.words import _
from game.scenes import parts
from game.scenes.faces import draw_face, draw_portrait
from game.scenes.pencil import Pose, draw_pencil
from game.ui import theme
from game.ui.layout import MARGIN, STAGE
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.widgets.basic import Button, Look

_WIDTH, _HEIGHT = 280, 340
_RADIUS = 92
_COLUMNS = MARGIN + 8, STAGE.w - MARGIN - 8 - _WIDTH
_ROWS = 168, 558


def place(turn: int, shown: int) -> FRect:
    """Those who take every other turn, as partners do, are on the same side."""
    alone_on_its_side = turn % 2 + 2 >= shown
    y = sum(_ROWS) / 2 if alone_on_its_side else _ROWS[turn // 2]
    return FRect(_COLUMNS[turn % 2], y, _WIDTH, _HEIGHT)


def draw_teams(canvas: Canvas) -> None:
    for side in (0, 1):
        upper, lower = place(side, 4), place(side + 2, 4)
        canvas.panel(upper.union(lower).inflate(40, 40), 32, theme.PANEL, theme.PANEL_EDGE)
        middle = upper.centerx, (upper.bottom + lower.y) / 2
        words = canvas.text(_("partners"), middle, theme.CAPTION, theme.GOLD, "center", width=200)
        for start, end in ((upper.x, words.x - 14), (words.right + 14, upper.right)):
            canvas.segment((start, middle[1] + 2), (end, middle[1] + 2), theme.DARK_GOLD, 2)


def bake_ahead(canvas: Canvas, player: Player) -> None:
    draw_face(canvas, player, 0, STAGE.center, _RADIUS, "glad", 0)


@dataclass(kw_only=True)
class Seat(Button):
    """A click opens the player's own choices."""

    player: Player
    lines: tuple[str, str]

    def draw(self, canvas: Canvas, look: Look) -> None:
        rect, style = self.rect, parts.style_of(self.player)
        x, y = _centre(rect, look)
        canvas.paint(Art().glow((0, 0), 114, style.on_night, 1), (x, y), 0.6 + 0.4 * look.hover)
        draw_portrait(canvas, self.player, 0, (x, y), _RADIUS, "glad" if look.hover > 0.5 else "calm")
        draw_pencil(
            canvas.shifted(x + 62, y + 92), Pose((0, 0), math.radians(112), 132), style.on_paper, keep=True
        )
        canvas.text(self.label, (x, rect.y + 244), theme.TITLE, theme.PAPER, "center", width=rect.w)
        for words, drop in zip(self.lines, (288, 322), strict=True):
            canvas.text(words, (x, rect.y + drop), theme.BODY, theme.MIST, "center", width=rect.w)
        if look.focused:
            self._ring(canvas, rect, 20, theme.WHITE)


class EmptySeat(Button):
    def draw(self, canvas: Canvas, look: Look) -> None:
        rect, ink = self.rect, theme.blend(theme.MIST, theme.GOLD, look.hover)
        art = Art().line(shapes.arc((0, 0), _RADIUS - 14, 0, math.tau), ink, 4, opacity=0.7, dash=(9, 14))
        art.line([(-26, 0), (26, 0)], ink, 7).line([(0, -26), (0, 26)], ink, 7)
        canvas.paint(art, _centre(rect, look))
        canvas.text(self.label, (rect.centerx, rect.y + 236), theme.LABEL, ink, "center", width=rect.w)
        if look.focused:
            self._ring(canvas, rect, 20, theme.WHITE)


class Cross(Button):
    """Takes a player off. It lies beside their seat, towards the sky."""

    @staticmethod
    def beside(seat: FRect) -> FRect:
        return FRect(seat.right if seat.x < STAGE.centerx else seat.x - 52, seat.y, 52, 52)

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        art = Art().line([(-8, -8), (8, 8)], ink, 3.5).line([(-8, 8), (8, -8)], ink, 3.5)
        canvas.paint(art, rect.center)


def _centre(seat: FRect, look: Look) -> Point:
    return seat.centerx, seat.y + 114 - (0 if look.pressed else 6 * look.hover)
