"""The pack, and the throw of six dice that each suit stands for in game 1."""

from functools import cache
from typing import NamedTuple

from game.core.errors import MalformedError
from game.core.records.entries import Dice, longest_run
from game.core.words import N_, _

SUITS = ("spades", "hearts", "diamonds", "clubs")
SUIT_NAMES = dict(zip(SUITS, (N_("spades"), N_("hearts"), N_("diamonds"), N_("clubs")), strict=True))
RANKS = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")
MOST_DICE = 6


class Card(NamedTuple):
    value: int
    suit: str

    @property
    def rank(self) -> str:
        return RANKS[self.value - 1]

    @property
    def red(self) -> bool:
        return self.suit in ("hearts", "diamonds")

    @property
    def picture(self) -> bool:
        return self.value > 10

    def __str__(self) -> str:
        return self.rank + self.suit[0].upper()


PACK = tuple(Card(value, suit) for suit in SUITS for value in range(1, len(RANKS) + 1))
_BY_NAME = {str(card): card for card in PACK}


def read_cards(words: str) -> tuple[Card, ...]:
    try:
        return tuple(_BY_NAME[word] for word in words.upper().split())
    except KeyError as unknown:
        raise MalformedError(
            _("{word} is not a card such as AS or 10D", word=repr(unknown.args[0][:10]))
        ) from None


@cache
def suits_shown(dice: Dice) -> tuple[str, ...]:
    most, second = [*sorted(map(dice.count, set(dice)), reverse=True), 0][:2]
    pairs, series = sum(dice.count(face) == 2 for face in set(dice)), longest_run(dice) >= 4
    fits = {
        "spades": most < 3 and pairs <= 2 and not series,
        "hearts": most >= 3,
        "diamonds": series and most < 3 and pairs <= 1,
        "clubs": most >= 3 and second >= 2,
    }
    return tuple(suit for suit in SUITS if fits[suit])
