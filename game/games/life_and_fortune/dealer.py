"""Shuffling and dealing."""

from dataclasses import dataclass
from random import Random

from game.core import entries
from game.games.life_and_fortune.cards import PACK
from game.games.life_and_fortune.hands import Hand

_PATIENCE = 20


@dataclass(frozen=True)
class Deal:
    hands: tuple[Hand, ...]
    refused: dict[int, Hand]  # By seat, the first hand of those who were dealt again.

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
    for seat in list(refused) * _PATIENCE:
        if hands[seat].fault:
            stock += hands[seat].cards
            luck.shuffle(stock)
            hands[seat], stock = Hand(tuple(stock[:cards])), stock[cards:]
    # With five players the stock is small, and may hold nothing but high cards.
    return deal(players, cards, luck) if any(hand.fault for hand in hands) else Deal(tuple(hands), refused)
