"""What lies round the tray: the throws left, the dice laid aside and the way to the bonus."""

from pygame import FRect

from game.core.words import _
from game.games.stargame.boxes import BONUS, BONUS_FROM, DICE, Column
from game.games.stargame.rules import THROWS
from game.scenes import parts
from game.ui import theme
from game.ui.layout import MARGIN, columns
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

WIDTH = 780
MOVER = FRect(MARGIN, 128, WIDTH, 112)
TRAY_TOP = 246
RAIL = FRect(MARGIN, 738, WIDTH, 104)
SLOTS = columns(FRect(RAIL.x + 196, RAIL.y + 6, RAIL.w - 202, RAIL.h - 12), DICE, 10)
ADVICE = FRect(MARGIN, 848, WIDTH, 122)


def draw_rail(canvas: Canvas) -> None:
    parts.card(canvas, RAIL)
    canvas.block(
        _("Laid aside"),
        FRect(RAIL.x + 20, RAIL.y, SLOTS[0].x - RAIL.x - 26, RAIL.h),
        theme.PROMPT,
        theme.MIST,
    )
    for slot in SLOTS:
        canvas.panel(slot, 18, "#10153A")


def draw_way_to_bonus(canvas: Canvas, column: Column) -> None:
    at = ADVICE.x + 20, ADVICE.y + 44
    canvas.text(_way_to_bonus(column), at, theme.NAME, theme.MIST, width=ADVICE.w - 40)
    bar = FRect(at[0], ADVICE.y + 80, ADVICE.w - 40, 14)
    canvas.panel(bar, 7, theme.RAISED)
    filled = bar.move_to(w=bar.w * min(column.subtotal / BONUS_FROM, 1))
    canvas.panel(
        filled, 7, theme.GOLD if column.bonus else theme.MIST, opacity=1 if column.bonus_in_reach else 0.2
    )


def _way_to_bonus(column: Column) -> str:
    if column.bonus:
        return _("The bonus of {bonus} is earned", bonus=BONUS)
    if not column.bonus_in_reach:
        return _("The bonus is out of reach")
    return _("{points} more in the top boxes for the bonus", points=BONUS_FROM - column.subtotal)


def draw_throws(canvas: Canvas, thrown: int) -> None:
    x, y = MOVER.x + 140, MOVER.bottom - 20
    right = canvas.text(_("Throws left"), (x, y), theme.PROSE, theme.MIST).right
    for number in range(THROWS):
        pip = Art().disc((0, 0), 15, theme.GOLD if number < THROWS - thrown else None, theme.GOLD, 2.5)
        canvas.paint(pip, (right + 36 + 44 * number, y))
