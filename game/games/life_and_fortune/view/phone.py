"""A turn on a phone, which asks one thing at a time with the television's own widgets."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from game.core.words import _, facts
from game.games.life_and_fortune import odds
from game.games.life_and_fortune.hands import LINES, Hand, points
from game.games.life_and_fortune.rules import Fortune
from game.games.life_and_fortune.view.chooser import CountChip
from game.games.life_and_fortune.view.words import percent, rank_of
from game.ui.phone.panels import Choice
from game.ui.widgets.basic import Widget

_PIPS = {"spades": "♠", "hearts": "♥", "diamonds": "♦", "clubs": "♣"}


def lines(fortune: Fortune, tokens: Iterable[Widget], chosen: Sequence[str]) -> Iterator[Choice]:
    """Yield each line of 9 Cards that can be thrown, with its sum and its worth."""
    hand = fortune.hand
    for line, token in zip(LINES, tokens, strict=True):
        if not token.disabled:
            wins = _wins(fortune, replace(hand, redeemed=(line,)))
            yield Choice(token.id, str(hand.line_sum(line)), token.activate, wins, chosen=line in chosen)


def cards(fortune: Fortune, patches: Iterable[Widget], *, show_odds: bool) -> Iterator[Choice]:
    """Yield each card of 8 Cards that may be chosen, with the sum to throw and its worth."""
    hand = fortune.hand
    for place, patch in zip(fortune.choosable, patches, strict=True):
        card, total = hand.cards[place], hand.double(place)
        label = _("{card}: throw {total}", card=rank_of(card) + _PIPS[card.suit], total=total)
        wins = _wins(fortune, replace(hand, hit=place))
        chance = percent(odds.best_chance(total, fortune.purse)) if show_odds else ""
        yield Choice(patch.id, label, patch.activate, facts(wins, chance))


def counts(chips: Iterable[CountChip]) -> Iterator[Choice]:
    """Yield each number of dice that can hit, with its chance or, for a young child, a star on the best."""
    for chip in chips:
        if not chip.disabled:
            yield Choice(chip.id, chip.label, chip.activate, "★" if chip.starred else chip.chance)


def _wins(fortune: Fortune, winning: Hand) -> str:
    return _("wins {points}", points=points(fortune.hands, fortune.turn, winning))
