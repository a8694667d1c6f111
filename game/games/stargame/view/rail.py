"""The panels under the tray: the dice laid aside, progress to the bonus, the hint and the throws left."""

from dataclasses import dataclass

from pygame import FRect

from game.core.plane import Point
from game.core.records.entries import Dice
from game.core.words import _
from game.games.stargame.boxes import BONUS, BONUS_FROM, DICE, THREE_OF_EACH, UPPER, Column
from game.games.stargame.coach import Advice, Choice
from game.games.stargame.rules import THROWS
from game.games.stargame.view.words import NAMES, draw_move
from game.scenes import parts
from game.scenes.dice.look import draw_dice
from game.ui import theme
from game.ui.layout import MARGIN, columns, rows
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.text.typesetting import fitted
from game.ui.widgets.basic import Chip

WIDTH = 900
RAIL = FRect(MARGIN + 120, 636, WIDTH - 120, 130)
SLOTS = columns(FRect(RAIL.x + 196, RAIL.y + 12, RAIL.w - 208, RAIL.h - 24), DICE, 10)
REASON = FRect(MARGIN + 8, 780, WIDTH - 16, 78)
ADVICE = FRect(MARGIN, 864, WIDTH, 100)
_BONUS = ADVICE.move(0, -44)


@dataclass(kw_only=True)
class HintCard(Chip):
    advice: Advice

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        draw_move(canvas, self.advice.move, (rect.x + 18, rect.y + 31), ink, rect.w - 30)
        words = _("{rank}: averages {points:.1f}", rank=self.label, points=self.advice.worth)
        if fitted(words, theme.BODY, rect.w - 30)[0] != words:  # The cards lie in order of rank anyway.
            words = _("Averages {points:.1f}", points=self.advice.worth)
        canvas.text(words, (rect.x + 18, rect.bottom - 26), theme.BODY, ink, width=rect.w - 30)


@dataclass(kw_only=True)
class PictureHint(Chip):
    """A young child's one hint: the move, with its dice drawn large."""

    move: Choice
    dice: Dice

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        y = rect.centery
        if isinstance(self.move, str):
            words, dice = _("Fill {box}", box=NAMES[self.move]), self.dice
        else:
            words, dice = _("Keep") if self.move else _("Throw all five"), self.move or self.dice
        canvas.paint(shapes.gold_star(Art(), (0, 0), 28), (rect.x + 52, y))
        label = canvas.text(words, (rect.x + 100, y), theme.NAME, ink, width=rect.w - 520)
        draw_dice(canvas, dice, (label.right + 24, y), 64)


def face_places(players: int) -> list[tuple[Point, float]]:
    """Return the centre and the radius of each player's face, beside the tray."""
    room = FRect(MARGIN, 134, 108, RAIL.bottom - 134)
    cells = rows(room.move_to(h=min(room.h, 136 * players)), players, 0)
    return [(cell.center, min(50, round(cell.h * 0.43))) for cell in cells]


def draw_rail(canvas: Canvas) -> None:
    parts.card(canvas, RAIL)
    x, width = RAIL.x + 20, SLOTS[0].x - RAIL.x - 26
    canvas.text(_("Laid aside"), (x, RAIL.centery - 18), theme.LABEL, theme.PAPER, width=width)
    canvas.paragraph(_("Dice you keep"), (x, RAIL.centery + 18), theme.BODY, theme.MIST, width, height=68)
    for slot in SLOTS:
        canvas.panel(slot, 18, "#10153A")


def draw_way_to_bonus(canvas: Canvas, column: Column, name: str) -> None:
    label = canvas.text(
        _("Bonus {points}", points=BONUS), (_BONUS.x + 28, _BONUS.y + 30), theme.LABEL, theme.PAPER
    )
    canvas.text(
        _way_to_bonus(column, name),
        (label.right + 20, label.centery),
        theme.BODY,
        theme.MIST,
        width=ADVICE.right - label.right - 40,
    )
    bar = FRect(label.x, _BONUS.y + 60, ADVICE.w - 56, 14)
    canvas.panel(bar, 7, theme.RAISED)
    filled = bar.move_to(w=bar.w * min(column.subtotal / BONUS_FROM, 1))
    canvas.panel(
        filled, 7, theme.GOLD if column.bonus else theme.MIST, opacity=1 if column.bonus_in_reach else 0.2
    )


def _way_to_bonus(column: Column, name: str) -> str:
    if column.bonus:
        return _("{name} has earned it", name=name)
    if not column.bonus_in_reach:
        return _("{name} can no longer reach it", name=name)
    top = enumerate(column.written[: len(UPPER)], 1)
    lead = sum(points - THREE_OF_EACH * face for face, points in top if points is not None)
    short = BONUS_FROM - column.subtotal
    if lead > 0:
        return _(
            "{name} needs {points} more up top, {lead} ahead of pace", name=name, points=short, lead=lead
        )
    if lead < 0:
        return _("{name} needs {points} more up top, {lag} behind pace", name=name, points=short, lag=-lead)
    return _("{name} needs {points} more up top", name=name, points=short)


def draw_throws(canvas: Canvas, thrown: int) -> None:
    y = parts.FOOT + parts.BUTTON_HEIGHT / 2
    canvas.text(_("Throws left"), (RAIL.right - 150, y), theme.BODY, theme.MIST, "midright")
    for number in range(THROWS):
        pip = Art().disc((0, 0), 14, theme.GOLD if number < THROWS - thrown else None, theme.GOLD, 2.5)
        canvas.paint(pip, (RAIL.right - 116 + 44 * number, y))
