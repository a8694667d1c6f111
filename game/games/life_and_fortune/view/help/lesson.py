"""The Life and Fortune's lesson: one hit in each of its four games."""

from collections.abc import Callable
from dataclasses import replace

from game.core.play.lesson import PUPIL, TUTOR, Attempt, Lesson, LessonStep, after
from game.core.records.entries import Dice
from game.core.records.record import Record
from game.core.words import N_
from game.games.life_and_fortune import odds
from game.games.life_and_fortune.engine import cards_and_dice
from game.games.life_and_fortune.rules import Fortune, Hit
from game.games.life_and_fortune.sets import GameScore
from game.physics.dice import loaded

_NINE = "deal 2H 3S 4D 5C AS 6H 7D 8C 9S / 3H 4S 5D 6C 2S 7H 8D 9C 10S"


def _in_game(number: int, *entries: str) -> Callable[[Fortune], Fortune]:
    sheet = (GameScore((0, 0), (0, 1)),) * (number - 1)
    return lambda fortune: after(*entries)(replace(fortune, sheet=sheet))


def _hits(attempt: Attempt) -> bool | None:
    if any(isinstance(event, Hit) for event in attempt.events):
        return True
    return None if attempt.after.turn == 0 else False


def _a_hit(fortune: Fortune) -> Dice:
    totals = fortune.targets if fortune.phase == "roll" else ()
    return next(
        (odds.a_throw_of(total, fortune.count) for total in totals if odds.chance(fortune.count, [total])), ()
    )


_LUCKY = loaded(cards_and_dice, _a_hit)

LESSON = Lesson(
    Record(Record.FORMAT, "life-and-fortune", (PUPIL, TUTOR), ()),
    (
        LessonStep(
            N_(
                "Four short games make a set. In 5 Cards you get rid of your cards by throwing each "
                "suit’s pattern. Throw all six: luck is with you here."
            ),
            lambda attempt: True,
            N_(
                "Three alike is the pattern for hearts, and you hold two. A picture card would have gone "
                "at the deal, as would a 2 in place 2."
            ),
            _in_game(1, "deal 6H 7H 8S 9C 10D / 6S 7D 8C 9H 10S"),
            chance=loaded(cards_and_dice, lambda fortune: (4, 4, 4, 1, 2, 6)),
        ),
        LessonStep(
            N_("You may throw one die again, but there is no need. Clear the hearts."),
            _hits,
            N_(
                "Both are gone. The first to clear a hand wins a star, and scores the cards that the "
                "others still hold."
            ),
            retry=N_("Keep these dice, and choose Clear hearts."),
            chance=_LUCKY,
        ),
        LessonStep(
            N_(
                "We skip ahead to 7 Cards, where you throw each group’s exact sum. The first is 7. Choose "
                "how many dice give the best chance, and throw."
            ),
            lambda attempt: attempt.moves[0].entry == "dice 2" and _hits(attempt),
            N_(
                "A hit, and that group goes. You get two tries a turn, and the first to clear all three "
                "groups wins."
            ),
            _in_game(2, "deal 3H 4S 5D 6C 2H 7S 9D / 2S 8D 3C 9H 4D 5S 6H"),
            N_("That took a lot of luck. Each number of dice shows its chance: two make 7 most often."),
            chance=_LUCKY,
        ),
        LessonStep(
            N_(
                "In 8 Cards you first throw six dice, as here: an even total lets you choose a red card. "
                "Pick one, and throw exactly double its value."
            ),
            _hits,
            N_(
                "One hit wins, once the round is played out. You score the others’ cards in that place, "
                "doubled."
            ),
            _in_game(3, "deal 3H 4S 5D 6C 2S 7H 9C 8D / 10S 8H 3C 9H 4D 5S 6H 7C", "roll 1 2 3 4 4 6"),
            chance=_LUCKY,
        ),
        LessonStep(
            N_(
                "In 9 Cards you choose two lines, and must throw the sum of each. Low sums are easier. "
                "Choose two."
            ),
            lambda attempt: True,
            N_("Those are your targets for the whole game."),
            _in_game(4, _NINE),
        ),
        LessonStep(
            N_("Now choose your dice, and throw for either sum."),
            _hits,
            N_(
                "One down, one to go. The most stars take the set. The table does all the sums, and Hint "
                "explains any choice."
            ),
            _in_game(4, _NINE, "lines row1 row2", "lines row1 row2"),
            chance=_LUCKY,
        ),
    ),
)
