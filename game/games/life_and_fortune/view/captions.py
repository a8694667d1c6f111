"""What the table says: who is to do what, and what has just happened."""

from collections.abc import Sequence

from game.core.records.record import Player
from game.core.words import N_, _, listed, ngettext
from game.games.life_and_fortune.hands import EIGHT, FIVE, NINE, SEVEN, Hand
from game.games.life_and_fortune.rules import Fortune, nearest
from game.games.life_and_fortune.view.words import sums

SUITS = {"spades": N_("Spades"), "hearts": N_("Hearts"), "diamonds": N_("Diamonds"), "clubs": N_("Clubs")}
CLEAR = {
    "spades": N_("Clear spades"),
    "hearts": N_("Clear hearts"),
    "diamonds": N_("Clear diamonds"),
    "clubs": N_("Clear clubs"),
}
_CLEARS = {
    "spades": N_("{name} clears the spades!"),
    "hearts": N_("{name} clears the hearts!"),
    "diamonds": N_("{name} clears the diamonds!"),
    "clubs": N_("{name} clears the clubs!"),
}
_HITS = {
    SEVEN: N_("{name} clears the group of {total}!"),
    EIGHT: N_("{name} hits double {total}!"),
    NINE: N_("{name} throws the line of {total}!"),
}


def task(name: str, fortune: Fortune, targets: Sequence[int]) -> str:
    """Return the prompt for the player to move.

    `targets` holds the sums for which a number of dice is being chosen, and is otherwise empty.
    """
    if targets:
        return _("{name}, how many dice for exactly {sums}?", name=name, sums=sums(targets))
    match fortune.phase:
        case "pay":
            target = nearest(fortune.targets, fortune.thrown)
            return _(
                "{name}, pay to turn {total} into {target}?", name=name, total=fortune.thrown, target=target
            )
        case "lines":
            return _("{name}, choose two lines", name=name)
        case "review" if fortune.clearable:
            return _("{name}, clear a suit, or pick a die to throw it again", name=name)
        case "review":
            return _("{name}, pick one die to throw it again", name=name)
        case "clear":
            return _("{name}, choose the suit to clear", name=name)
        case "card" if sum(fortune.dice) % 2:
            return _("{name}, choose a black card", name=name)
        case "card":
            return _("{name}, choose a red card", name=name)
        case "roll" if fortune.missed:
            return _("{name}, one more try for {sums}", name=name, sums=sums(fortune.targets))
        case "roll":
            return _("{name}, throw for {sums}", name=name, sums=sums(fortune.targets))
    return _("{name}, throw all six dice", name=name)


def goes_free(name: str, hand: Hand, place: int) -> str:
    if hand.cards[place].picture:
        return _("{name}: a picture card goes at once", name=name)
    return _("{name}: a {value} in place {value} goes at once", name=name, value=place + 1)


def no_card_for(total: int) -> str:
    if total % 2:
        return _("{total}: no black card to choose", total=total)
    return _("{total}: no red card to choose", total=total)


def hit(name: str, hand: Hand, places: Sequence[int]) -> str:
    phrase = _CLEARS[hand.cards[places[0]].suit] if hand.game == FIVE else _HITS[hand.game]
    return phrase.filled(name=name, total=hand.total(places))


def stars_for(winners: Sequence[Player]) -> str:
    if len(winners) > 1:
        return _("A draw: a star each for {names}", names=listed([winner.name for winner in winners]))
    names = [member.name for member in winners[0].members]
    return ngettext("{names} wins the star!", "{names} win the star!", len(names), names=listed(names))


def why_nobody_threw(hands: Sequence[Hand]) -> str:
    """Return why a game ended at its deal, or "" if it did not."""
    if any(all(map(hand.goes_free, range(hand.game))) for hand in hands):
        return _(
            "A lucky deal! All five cards were pictures or in their own places, so they went without a throw."
        )
    return ""


def scoring(name: str, game: int) -> str:
    if game == EIGHT:
        return _("{name} scores the others’ cards in that place, doubled", name=name)
    if game == NINE:
        return _("{name} scores the others’ cards on those lines", name=name)
    return _("{name} scores the others’ cards still held", name=name)
