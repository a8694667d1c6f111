"""The thirteen boxes, and one column of them."""

from dataclasses import dataclass
from functools import cached_property

from game.core.records.entries import Dice, longest_run

UPPER = ("ones", "twos", "threes", "fours", "fives", "sixes")
LOWER = (
    "three-of-a-kind",
    "four-of-a-kind",
    "full-house",
    "small-straight",
    "large-straight",
    "star",
    "chance",
)
BOXES = UPPER + LOWER
PRIZES = {"full-house": 25, "small-straight": 30, "large-straight": 40, "star": 50}
BONUS = 35
BONUS_FROM = 63
THREE_OF_EACH = 3  # Three dice in each top box make exactly the subtotal that earns the bonus.
DICE = 5


def score(box: str, dice: Dice) -> int:
    if box in UPPER:
        face = UPPER.index(box) + 1
        return face * dice.count(face)
    alike = sorted(map(dice.count, set(dice)))
    in_a_row = longest_run(dice)
    fits = {
        "three-of-a-kind": alike[-1] >= 3,
        "four-of-a-kind": alike[-1] >= 4,
        "full-house": alike == [2, 3],
        "small-straight": in_a_row >= 4,
        "large-straight": in_a_row == 5,
        "star": alike == [5],
        "chance": True,
    }[box]
    return PRIZES.get(box, sum(dice)) if fits else 0


@dataclass(frozen=True)
class Column:
    """One player's scores in one game, with None for each free box."""

    written: tuple[int | None, ...] = (None,) * len(BOXES)

    def __getitem__(self, box: str) -> int | None:
        return self.written[BOXES.index(box)]

    def filled(self, box: str, points: int) -> "Column":
        index = BOXES.index(box)
        return Column((*self.written[:index], points, *self.written[index + 1 :]))

    @property
    def free(self) -> tuple[str, ...]:
        return tuple(box for box, points in zip(BOXES, self.written, strict=True) if points is None)

    @property
    def subtotal(self) -> int:
        return sum(filter(None, self.written[: len(UPPER)]))

    @property
    def bonus(self) -> int:
        return BONUS if self.subtotal >= BONUS_FROM else 0

    @property
    def bonus_in_reach(self) -> bool:
        most = sum(DICE * face for face, box in enumerate(UPPER, 1) if self[box] is None)
        return self.subtotal + most >= BONUS_FROM

    @property
    def top(self) -> int:
        return self.subtotal + self.bonus

    @property
    def bottom(self) -> int:
        return sum(filter(None, self.written[len(UPPER) :]))

    @cached_property
    def total(self) -> int:
        return self.top + self.bottom
