"""The line above the sheet: the sky, who is to do what, and the round."""

from pygame import FRect

from game.games.stroke_star.view import corners
from game.scenes import parts
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.text import fitted
from game.ui.theme import SeatStyle

LINE = FRect(corners.column(0).right + 20, 10, corners.column(1).x - corners.column(0).right - 40, 60)
_PROMPT = theme.Type(theme.PROMPT.face, 38)
_CORNER = theme.Type(theme.TITLE.face, 32)


def draw_corner(canvas: Canvas, side: int, title: str, aside: str) -> None:
    column = corners.column(side)
    canvas.text(title, (column.centerx, LINE.centery), _CORNER, theme.MIST, "center", width=column.w)
    canvas.text(aside, (column.centerx, LINE.centery + 42), theme.SMALL, theme.GOLD, "center", width=column.w)


def draw_prompt(canvas: Canvas, words: str, style: SeatStyle | None, edge: float) -> None:
    """In the middle, unless the buttons that begin at `edge` push it aside."""
    room = LINE.inflate(-80, 0)
    if fitted(words, _PROMPT, middle := 2 * (min(edge, room.right) - room.centerx)) != fitted(
        words, _PROMPT, room.w
    ):
        room.w = min(edge, room.right) - room.x
    place = canvas.text(words, room.center, _PROMPT, theme.PAPER, "center", width=max(middle, room.w))
    if style:
        parts.badge(canvas, style, (place.x - 28, place.centery + 2), 12)
