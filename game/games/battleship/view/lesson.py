"""Battleship's lesson."""

from game.core.play.lesson import PUPIL, TUTOR, Attempt, Lesson, LessonStep, after
from game.core.records.record import Record
from game.core.words import N_
from game.games.battleship.rules import Shot

_FLEETS = (
    "fleet A1-B1-C1-D1 J1-J2-J3 A7-A8-A9 D4-E4 G6-G7 D9-E9 G1 B4 J6 J9",
    "fleet G1-H1-I1-J1 D5-E5-F5 A1-A2-A3 C9-D9 J4-J5 H8-H9 D2 A6 H3 J8",
)
_DESTROYER = ("fire D5", "fire E5", "fire F5")
_ALL_BUT_ONE = tuple(f"fire {box}" for box in _FLEETS[1].replace("-", " ").split()[1:] if box != "H9")


def _shot(attempt: Attempt) -> Shot:
    return next(event for event in reversed(attempt.events) if isinstance(event, Shot))


LESSON = Lesson(
    Record(Record.FORMAT, "battleship", (PUPIL, TUTOR), ()),
    (
        LessonStep(
            N_(
                "First hide your ten ships. Put them on the grid yourself, or use Shuffle. Then choose Ready."
            ),
            lambda attempt: True,
            N_("Vega hides a fleet just like yours. No two ships may touch, not even at a corner."),
            after(),
        ),
        LessonStep(
            N_("Fire at a box of the enemy’s grid, on the right. A spy says to try E5."),
            lambda attempt: _shot(attempt).hit,
            N_("A hit! After a hit you fire again. After a miss, it is the other player’s turn."),
            after(*_FLEETS),
            N_("A miss. Find column E, and go down to row 5."),
        ),
        LessonStep(
            N_("You have hit this ship twice. Ships are straight, so fire next in line to sink it."),
            lambda attempt: bool(_shot(attempt).sunk),
            N_("Sunk! No other ship can touch it, so the boxes round it are hatched for you."),
            after(*_FLEETS, "fire C5", "fire F3", *_DESTROYER[:2]),
            N_("The two hits lie in a row, and the box to their left was a miss. Try the right."),
        ),
        LessonStep(
            N_("One cruiser is left, and it is burning at H8. Find its other half."),
            lambda attempt: bool(attempt.after.winners),
            N_(
                "The whole fleet is sunk, and you win. With two people, a curtain hides each fleet while it "
                "is placed."
            ),
            after(*_FLEETS, "fire H7", "fire F3", "fire G8", "fire F8", *_ALL_BUT_ONE),
            N_("It cannot lie above or to the left, where you missed. Look below."),
        ),
    ),
)
