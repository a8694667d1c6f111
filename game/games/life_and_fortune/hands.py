"""One player's cards in one of the four games, which the number of cards tells apart."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.core.words import _
from game.games.life_and_fortune.cards import MOST_DICE, Card

FIVE, SEVEN, EIGHT, NINE = GAMES = (5, 7, 8, 9)
GROUPS = ((0, 1), (2, 3), (4, 5, 6))
LINES = {
    "row1": (0, 1, 2),
    "row2": (3, 4, 5),
    "row3": (6, 7, 8),
    "col1": (0, 3, 6),
    "col2": (1, 4, 7),
    "col3": (2, 5, 8),
    "down": (0, 4, 8),
    "up": (6, 4, 2),
}
HIGHEST_THROW = 6 * MOST_DICE
FAIR_TARGET = 30  # Beyond this a sum takes too long to throw.


@dataclass(frozen=True)
class Hand:
    cards: tuple[Card, ...]
    gone: frozenset[int] = frozenset()  # In 5 and 7 Cards, the places that are cleared.
    hit: int | None = None  # In 8 Cards, the place whose double was thrown.
    lines: tuple[str, ...] = ()  # In 9 Cards, the two chosen lines.
    redeemed: tuple[str, ...] = ()

    @property
    def game(self) -> int:
        return len(self.cards)

    @property
    def held(self) -> list[int]:
        return [place for place in range(self.game) if place not in self.gone]

    @property
    def suits(self) -> frozenset[str]:
        return frozenset(self.cards[place].suit for place in self.held)

    @property
    def next_group(self) -> tuple[int, ...]:
        return next((group for group in GROUPS if group[0] not in self.gone), ())

    @property
    def open_lines(self) -> tuple[str, ...]:
        return tuple(line for line in self.lines if line not in self.redeemed)

    @property
    def met_goal(self) -> bool:
        return not self.held or self.hit is not None or len(self.redeemed) == 2

    def total(self, places: Iterable[int]) -> int:
        return sum(self.cards[place].value for place in places)

    def line_sum(self, line: str) -> int:
        return self.total(LINES[line])

    def double(self, place: int) -> int:
        return 2 * self.cards[place].value

    def goes_free(self, place: int) -> bool:
        return self.game == FIVE and (self.cards[place].picture or self.cards[place].value == place + 1)

    @property
    def fault(self) -> str:
        """Return the reason why this hand must be dealt again, or "" if it may be played."""
        if self.game == SEVEN and (last := self.total(GROUPS[-1])) > FAIR_TARGET:
            return _("the last group makes {total}, over {limit}", total=last, limit=FAIR_TARGET)
        if self.game == NINE and sum(self.line_sum(line) <= FAIR_TARGET for line in LINES) < 2:
            return _("there are no two lines of {limit} or less", limit=FAIR_TARGET)
        return ""


class Prize(NamedTuple):
    """An opponent's card that a player scores."""

    owner: int
    place: int
    points: int


def prizes(hands: Sequence[Hand], seat: int) -> Iterator[Prize]:
    """Yield the cards that `seat` scores if the game ends now."""
    own = hands[seat]
    for owner, hand in enumerate(hands):
        if own.game == NINE:
            places = [place for line in own.redeemed for place in LINES[line]]
        else:
            places = [own.hit] if own.hit is not None else hand.held if own.met_goal else []
        for place in places if owner != seat else ():
            yield Prize(owner, place, hand.double(place) if own.game == EIGHT else hand.cards[place].value)


def points(hands: Sequence[Hand], seat: int, own: Hand | None = None) -> int:
    """Return what `seat` scores, or would score if their hand were `own`."""
    hands = [own if own and owner == seat else hand for owner, hand in enumerate(hands)]
    return sum(prize.points for prize in prizes(hands, seat))
