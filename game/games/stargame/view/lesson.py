"""StarGame's lesson."""

from collections.abc import Callable

from game.core.entries import Dice
from game.core.record import Record
from game.games.stargame.boxes import BONUS, BONUS_FROM
from game.games.stargame.view.table import ScorecardTable
from game.scenes.lesson import PUPIL, Attempt, Lesson, Step, after

_FIVES = ("roll 2 3 5 5 5", "keep 5 5 5", "roll 1 5", "score fives")
_STRAIGHT = (*_FIVES, "roll 2 3 4 5 6", "score large-straight")


def _dice(*throws: Dice) -> Callable[[ScorecardTable], None]:
    return lambda table: setattr(table, "arranged", throws)


def _scores(box: str) -> Callable[[Attempt], bool]:
    return lambda attempt: bool(attempt.after.columns[0][0][box])


LESSON = Lesson(
    Record(Record.FORMAT, "stargame", (PUPIL,), ()),
    (
        Step(
            "Each turn you throw five dice, up to three times, and fill one box. Throw them. Luck is on "
            "your side in this lesson.",
            lambda attempt: True,
            "Three fives: a good start.",
            after(),
            arrange=_dice((2, 5, 5, 3, 5)),
        ),
        Step(
            "Pick the three fives to lay them aside, and throw the other two again.",
            lambda attempt: attempt.after.kept == (5, 5, 5),
            "Another five! You could throw once more, but four of them will do.",
            retry="Lay aside all three fives, and only those, before you throw.",
            arrange=_dice((5, 1)),
        ),
        Step(
            "The sheet shows what each box would give. Write your dice in Fives.",
            _scores("fives"),
            f"Twenty points. Reach {BONUS_FROM} in the top six boxes, three of each number, for a bonus "
            f"of {BONUS}.",
            retry="The box called Fives is in the top half of the sheet.",
        ),
        Step(
            "The lower boxes want patterns. These dice are five numbers in a row: find their box.",
            _scores("large-straight"),
            "Forty points. But each box can be filled only once, and every turn must fill one, even with 0.",
            after(*_FIVES, "roll 2 3 4 5 6"),
            "Five in a row is a large straight.",
        ),
        Step(
            "Five alike is a Star. Keep the four sixes, throw the last die, and write what you get.",
            lambda attempt: _scores("star")(attempt) if attempt.entries[-1].startswith("score") else None,
            "A Star! After thirteen turns the highest total wins. Hint shows the best move whenever you "
            "like.",
            after(*_STRAIGHT, "roll 2 6 6 6 6"),
            "Lay the sixes aside, throw the 2 again, and then choose the Star box.",
            _dice((6,)),
        ),
    ),
)
