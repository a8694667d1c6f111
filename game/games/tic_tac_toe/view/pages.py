"""The rule pages of both games."""

from collections.abc import Sequence
from functools import partial, reduce

from pygame import FRect

from game.core.words import N_
from game.games.tic_tac_toe.rules import Board
from game.games.tic_tac_toe.view import marks
from game.games.tic_tac_toe.view.fields import Fields
from game.scenes.dialogs.rulebook import Page
from game.ui import theme
from game.ui.render.canvas import Canvas


def _game(count: int, boxes: Sequence[int], canvas: Canvas, room: FRect) -> None:
    board = reduce(Board.marked, boxes, Board(count))
    fields = Fields((room.x, room.y, room.w, room.h), count, float(count > 1))
    colours = theme.seat_style(0).on_paper, theme.seat_style(1).on_paper
    marks.draw_fields(canvas, fields)
    marks.draw_marks(canvas, fields, board, colours)
    for line in board.won_by:
        marks.draw_strike(canvas, fields, line)


FLAT_PAGES = (
    Page(
        N_("Three in a row"),
        (
            N_("X and O take turns to mark a free box. X begins."),
            N_(
                "Three of your marks in a row, a column or a diagonal win. A full field without one is a "
                "draw."
            ),
            N_("In the next game the other player is X. A move can be taken back."),
            N_("For a young child, Hint marks just one box."),
        ),
        partial(_game, 1, (4, 1, 0, 8, 6, 3, 2)),
    ),
)
FOUR_ACROSS = 2  # The index in STACK_PAGES of the page on four across.
STACK_PAGES = (
    Page(
        N_("Three in a line"),
        (
            N_("Three fields lie one above the other. Take turns to mark any free box on any of them."),
            N_(
                "Three of your marks in a straight line win: within a field, straight down through the "
                "stack, or slanting through it. There are 49 such lines."
            ),
            N_("Point at a box to see its lines, and drag to turn the stack."),
            N_("For a young child, Hint marks just one box."),
        ),
        partial(_game, 3, (13, 3, 0, 11, 26)),
    ),
    Page(
        N_("Pairs"),
        (
            N_("Whoever begins can force a win, with the best play."),
            N_("So, as a ruling, games come in pairs and each player begins one."),
            N_(
                "At one win each, the win in fewer moves takes the pair. Even a lost game is worth dragging "
                "out."
            ),
        ),
        partial(_game, 3, (2, 13, 1, 0, 5, 26)),
    ),
    Page(
        N_("Four across"),
        (
            N_("A house rule: four fields of four by four, and four in a line to win. There are 76 lines."),
            N_("Every three in a line must be blocked. Make one after another, until you make two at once."),
        ),
        partial(_game, 4, (0, 4, 21, 8, 42, 12, 63)),
    ),
)
