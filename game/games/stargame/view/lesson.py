"""StarGame's lesson."""

from collections.abc import Callable

from game.core.play.lesson import PUPIL, Attempt, Lesson, LessonStep, after
from game.core.play.moves import Chance
from game.core.records.entries import Dice
from game.core.records.record import Record
from game.core.words import N_
from game.games.stargame.boxes import BONUS, BONUS_FROM
from game.games.stargame.rules import Scorecard
from game.physics.dice import loaded, real_dice

_FIVES = ("roll 2 3 5 5 5", "keep 5 5 5", "roll 1 5", "score fives")
_STRAIGHT = (*_FIVES, "roll 2 3 4 5 6", "score large-straight")


def _dice(faces: Dice) -> Chance[Scorecard]:
    return loaded(real_dice, lambda card: faces)


def _scores(box: str) -> Callable[[Attempt], bool]:
    return lambda attempt: bool(attempt.after.columns[0][0][box])


LESSON = Lesson(
    Record(Record.FORMAT, "stargame", (PUPIL,), ()),
    (
        LessonStep(
            N_(
                "Each turn you throw five dice, up to three times, and fill one box. Throw them. Luck is "
                "on your side in this lesson."
            ),
            lambda attempt: True,
            N_("Three fives: a good start."),
            after(),
            chance=_dice((2, 5, 5, 3, 5)),
        ),
        LessonStep(
            N_("Pick the three fives to lay them aside, and throw the other two again."),
            lambda attempt: attempt.after.kept == (5, 5, 5),
            N_("Another five! You could throw once more, but four of them will do."),
            retry=N_("Lay aside all three fives, and only those, before you throw."),
            chance=_dice((5, 1)),
        ),
        LessonStep(
            N_("The sheet shows what each box would give. Write your dice in Fives."),
            _scores("fives"),
            N_(
                "Twenty points. Reach {total} in the top six boxes, three of each number, for a bonus "
                "of {bonus}.",
                total=BONUS_FROM,
                bonus=BONUS,
            ),
            retry=N_("The box called Fives is in the top half of the sheet."),
        ),
        LessonStep(
            N_("The lower boxes want patterns. These dice are five numbers in a row: find their box."),
            _scores("large-straight"),
            N_(
                "Forty points. But each box can be filled only once, and every turn must fill one, even "
                "with 0."
            ),
            after(*_FIVES, "roll 2 3 4 5 6"),
            N_("Five in a row is a large straight."),
        ),
        LessonStep(
            N_("Five alike is a Star. Keep the four sixes, throw the last die, and write what you get."),
            lambda attempt: _scores("star")(attempt) if attempt.moves[-1].entry.startswith("score") else None,
            N_(
                "A Star! After thirteen turns the highest total wins. Hint shows the best move whenever "
                "you like."
            ),
            after(*_STRAIGHT, "roll 2 6 6 6 6"),
            N_("Lay the sixes aside, throw the 2 again, and then choose the Star box."),
            _dice((6,)),
        ),
    ),
)
