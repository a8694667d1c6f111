"""The lessons of Tic Tac Toe, flat and 3D."""

from collections.abc import Callable

from game.core.play.lesson import PUPIL, TUTOR, Attempt, Lesson, LessonStep, after
from game.core.records.record import Record
from game.core.words import N_
from game.games.tic_tac_toe.rules import Board


def _marks(*boxes: str) -> Callable[[Board], Board]:
    return after(*(f"mark {box}" for box in boxes))


def _wins(attempt: Attempt) -> bool:
    return bool(attempt.after.winners == (0,))


def _blocks(attempt: Attempt) -> bool:
    return not attempt.after.threats(1)


def _forks(attempt: Attempt) -> bool:
    return _blocks(attempt) and len(attempt.after.threats(0)) > 1


def _wins_after_block(attempt: Attempt) -> bool | None:
    return _wins(attempt) if len(attempt.moves) > 1 else None


_FORKED = N_("Two threats at once are a fork. Vega can block only one.")
_CASH_IN = N_("Let Vega block one, and then finish the other.")

FLAT_LESSON = Lesson(
    Record(Record.FORMAT, "tic-tac-toe", (PUPIL, TUTOR), ()),
    (
        LessonStep(
            N_("You are X. Three in a line wins: across, down or corner to corner. Finish your line."),
            _wins,
            N_("That is all it takes."),
            _marks("a1", "b1", "b2", "a2"),
            N_("Your two X are on a diagonal. Mark its third box."),
        ),
        LessonStep(
            N_("Now O has two in a line. Block it."),
            _blocks,
            N_("Always look for the other player’s threats before your own."),
            _marks("a1", "b2", "c3", "b1"),
            N_("O is about to finish the middle column."),
        ),
        LessonStep(
            N_("Find a box that gives you two in a line in two directions at once."),
            _forks,
            _FORKED,
            _marks("b2", "b1", "a1", "c3"),
            N_("Look in the left column."),
        ),
        LessonStep(
            _CASH_IN,
            _wins_after_block,
            N_("That is how games are won. Between two careful players it is always a draw."),
            retry=N_("One of your lines is still open."),
        ),
    ),
)
STACK_LESSON = Lesson(
    Record(Record.FORMAT, "tic-tac-toe-3d", (PUPIL, TUTOR), ()),
    (
        LessonStep(
            N_(
                "Three fields lie one above another, and lines run through them too. Finish your line "
                "straight down."
            ),
            _wins,
            N_("Point at any box to see the lines through it."),
            _marks("a3 1", "c1 1", "a3 2", "b3 3"),
            N_("It is the same box as your two X, on the bottom field."),
        ),
        LessonStep(
            N_("Lines may slant as well. Yours runs from a top corner through the very middle. Finish it."),
            _wins,
            N_("Corner to corner. The middle box lies on 13 of the 49 lines, so take it when you can."),
            _marks("a1 1", "b1 1", "b2 2", "a2 3"),
            N_("Go on to the opposite corner of the bottom field."),
        ),
        LessonStep(
            N_("O has two in a line that slants down through the fields. Block it."),
            _blocks,
            N_("Well spotted. Side by side shows the fields flat, if that is easier."),
            _marks("b1 1", "a3 1", "c2 3", "b3 2"),
            N_("O steps one box along in each field. Where would the third step land?"),
        ),
        LessonStep(
            N_("Find a box that gives you two in a line in two directions at once."),
            _forks,
            _FORKED,
            _marks("a1 1", "b1 3", "c2 1", "a2 2"),
            N_("Try the very middle."),
        ),
        LessonStep(
            _CASH_IN,
            _wins_after_block,
            N_("Whoever begins can force a win, so games come in pairs, and the quicker win takes the pair."),
            retry=N_("One of your lines is still open."),
        ),
    ),
)
