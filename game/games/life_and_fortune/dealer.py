"""Shuffling and dealing."""

import re
from contextlib import suppress
from dataclasses import dataclass
from random import Random

from game.core.errors import MalformedError
from game.core.play.moves import Gamble
from game.core.records import entries
from game.games.life_and_fortune.cards import PACK, read_cards
from game.games.life_and_fortune.hands import Hand
from game.games.life_and_fortune.rules import Fortune

_MOST_REDEALS = 20


class Shuffle(Gamble, frozen=True):
    """The decision to deal."""


@dataclass(frozen=True)
class Deal:
    """The hands that were dealt, and any that had to be dealt again."""

    hands: tuple[Hand, ...]
    refused: dict[int, Hand]  # The first hand of each seat that was dealt again.

    @property
    def entry(self) -> str:
        return entries.write("deal", " / ".join(" ".join(map(str, hand.cards)) for hand in self.hands))

    @property
    def note(self) -> str:
        return " ".join(entries.write(f"redeal {seat}", *hand.cards) for seat, hand in self.refused.items())


def deal(players: int, cards: int, luck: Random) -> Deal:
    pack = luck.sample(PACK, len(PACK))
    hands = [Hand(tuple(pack[seat * cards : (seat + 1) * cards])) for seat in range(players)]
    stock, refused = pack[players * cards :], {seat: hand for seat, hand in enumerate(hands) if hand.fault}
    for seat in list(refused) * _MOST_REDEALS:
        if hands[seat].fault:
            stock += hands[seat].cards
            luck.shuffle(stock)
            hands[seat], stock = Hand(tuple(stock[:cards])), stock[cards:]
    # With five players the stock is small, and may hold nothing but high cards.
    return deal(players, cards, luck) if any(hand.fault for hand in hands) else Deal(tuple(hands), refused)


def as_logged(fortune: Fortune, entry: str, note: str) -> Deal:
    """Rebuild the deal from a legal log entry and its note.

    The note has no effect on the game, so whatever makes no sense in it is ignored.
    """
    hands, refused = tuple(Hand(hand.cards) for hand in fortune.apply(entry)[0].hands), {}
    for seat, cards in re.findall(r"redeal (\d) ((?:\w{2,3}\b ?)+)", note):
        with suppress(MalformedError):
            hand = Hand(read_cards(cards))
            if int(seat) < len(hands) and hand.game == fortune.game and hand.fault:
                refused[int(seat)] = hand
    return Deal(hands, refused)
