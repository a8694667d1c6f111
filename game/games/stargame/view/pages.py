"""The rule pages."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from game.core.records.entries import Dice
from game.core.words import N_, _
from game.games.stargame.boxes import score
from game.games.stargame.view.words import NAMES
from game.physics import cube
from game.scenes.dialogs.rulebook import Page
from game.scenes.dice import figures, look
from game.scenes.dice.look import draw_dice
from game.ui import theme
from game.ui.layout import centred, rows
from game.ui.render.canvas import Canvas


def _turn(canvas: Canvas, room: FRect) -> None:
    throws = {
        _("First throw"): ((5, 5, 1, 3, 6), 2),
        _("Second"): ((5, 5, 5, 2, 4), 3),
        _("Third"): ((5, 5, 5, 2, 2), 5),
    }
    for row, (label, (dice, kept)) in zip(rows(room, 3, 20), throws.items(), strict=True):
        canvas.panel(row, 20, "#1F5A5A")
        canvas.block(label, row.move_to(x=row.x + 24, w=148), theme.CAPTION, theme.PAPER)
        canvas.panel(
            centred((row.x + 180 + kept * 60, row.centery), kept * 120, 140), 20, None, theme.GOLD, 3
        )
        for index, face in enumerate(dice):
            turn = cube.compose(cube.about(0, 0, 0 if index < kept else index - 3.4), cube.showing(face))
            canvas.paint(look.die(turn, 78), (row.x + 240 + index * 120, row.centery))


def _examples(examples: Mapping[str, Dice], canvas: Canvas, room: FRect) -> None:
    for row, (box, dice) in zip(rows(room, len(examples), 0), examples.items(), strict=True):
        canvas.text(str(NAMES[box]), (row.x + 20, row.centery), theme.NAME, theme.INK, width=255)
        draw_dice(canvas, dice, (row.x + 290, row.centery), 62)
        canvas.text(
            str(score(box, dice)), (row.right - 60, row.centery), theme.EXCLAMATION, theme.ALARM, "midright"
        )


_TOP = {
    "ones": (1, 1, 1, 4, 6),
    "twos": (2, 2, 3, 5, 5),
    "threes": (1, 3, 3, 3, 3),
    "fours": (2, 4, 4, 4, 6),
    "fives": (1, 2, 5, 5, 5),
    "sixes": (3, 4, 6, 6, 6),
}
_BOTTOM = {
    "three-of-a-kind": (5, 5, 5, 2, 4),
    "four-of-a-kind": (4, 4, 4, 4, 6),
    "full-house": (3, 3, 3, 6, 6),
    "small-straight": (1, 2, 3, 4, 6),
    "large-straight": (2, 3, 4, 5, 6),
    "star": (2, 2, 2, 2, 2),
    "chance": (1, 3, 5, 6, 6),
}

PAGES = (
    Page(
        N_("A turn"),
        (
            N_(
                "Throw five dice up to three times. Between throws, click the dice you like to lay them "
                "aside."
            ),
            N_("Then fill one free box on the sheet. If the dice do not fit it, you write 0."),
            N_("Thirteen turns fill your column. The highest total wins."),
            N_(
                "To throw, drag in the tray and let go, click Throw, or press Space. Keys 1 to 5 lay dice "
                "aside."
            ),
        ),
        _turn,
    ),
    Page(
        N_("The top boxes"),
        (
            N_("Each of the six top boxes scores the dice that show its number, added up."),
            N_("With 63 or more in those six you earn a bonus of 35."),
            N_("Three of each number make exactly 63, so a fourth six makes up for a missing one or two."),
        ),
        partial(_examples, _TOP),
    ),
    Page(
        N_("The bottom boxes"),
        (
            N_("3 of a Kind and 4 of a Kind score all five dice. So does Chance, which takes anything."),
            N_("A Full House, three alike and a pair, is 25."),
            N_("A Small Straight is four in a row: 30. A Large Straight is five in a row: 40."),
            N_("Five alike is a Star: 50."),
        ),
        partial(_examples, _BOTTOM),
    ),
    Page(
        N_("Rulings"),
        (
            N_("One player may play alone."),
            N_("A die that was laid aside may be thrown again."),
            N_("You may write 0 in a box even when another would score."),
            N_("Five alike is no Full House. There are no jokers, and no bonus for a second Star."),
            N_(
                "A match is one to six games, a column each. The highest total over all of them wins, and a "
                "tie is shared."
            ),
        ),
    ),
    figures.rule_page(N_("A young child’s hint is one move in large dice, without the reason.")),
)
