"""A turn on a phone, which asks one thing at a time with the television's own widgets."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from msgspec import structs

from game.core.words import _, facts
from game.games.life_and_fortune import odds
from game.games.life_and_fortune.hands import LINES, Hand, points
from game.games.life_and_fortune.rules import Fortune
from game.games.life_and_fortune.view.chooser import CountChip
from game.games.life_and_fortune.view.help import reasons
from game.games.life_and_fortune.view.words import rank_of
from game.scenes.dice import figures
from game.scenes.dice.figures import Detail
from game.scenes.dice.tray import Die, Tray
from game.ui.phone.panels import Choice, Choices
from game.ui.widgets.basic import Widget

_PIPS = {"spades": "♠", "hearts": "♥", "diamonds": "♦", "clubs": "♣"}


def lines(fortune: Fortune, tokens: Iterable[Widget], chosen: Sequence[str]) -> Iterator[Choice]:
    """Yield each line of 9 Cards that can be thrown, with its sum and its worth."""
    hand = fortune.hand
    for line, token in zip(LINES, tokens, strict=True):
        if not token.disabled:
            wins = _wins(fortune, replace(hand, redeemed=(line,)))
            yield Choice(token.id, str(hand.line_sum(line)), token.activate, wins, chosen=line in chosen)


def cards(fortune: Fortune, patches: Iterable[Widget], detail: Detail) -> Iterator[Choice]:
    """Yield each card of 8 Cards that may be chosen, with the sum to throw and its worth."""
    hand = fortune.hand
    for place, patch in zip(fortune.choosable, patches, strict=True):
        card, total = hand.cards[place], hand.double(place)
        label = _("{card}: throw {total}", card=rank_of(card) + _PIPS[card.suit], total=total)
        wins = _wins(fortune, replace(hand, hit=place))
        chance = figures.chance(odds.best_chance(total, fortune.purse), detail)
        yield Choice(patch.id, label, patch.activate, facts(wins, chance))


def counts(chips: Iterable[CountChip]) -> Iterator[Choice]:
    """Yield each number of dice that can hit, with its chance or, for a young child, a star on the best."""
    for chip in chips:
        if not chip.disabled:
            yield Choice(chip.id, chip.label, chip.activate, "★" if chip.starred else chip.chance)


class PhoneDice:
    """The dice of 5 Cards on a phone, where one tap shows a die's prospects and another throws it again."""

    def __init__(self, tray: Tray, throw_again: Callable[[Die], object]) -> None:
        self._tray, self._throw_again = tray, throw_again
        self.touched: Die | None = None

    def parts(
        self, fortune: Fortune, choices: Iterable[Choice], hinted_face: int, detail: Detail
    ) -> Iterator[Choices]:
        """Yield the dice, what the tapped one could clear, and the button that throws it again."""
        touched = self.touched or next((die for die in self._tray.dice if die.face == hinted_face), None)
        dice = (
            structs.replace(choice, action=partial(self._touch, die), chosen=die is touched)
            for choice, die in zip(choices, self._tray.dice, strict=True)
        )
        yield Choices(tuple(dice), layout="row")
        label, first = _("Throw this die again"), _("Tap a die first")
        if touched:
            again = Choice("rethrow", label, partial(self._throw_again, touched), main=not fortune.clearable)
            yield Choices((again,), reasons.prospects(fortune, touched.face, detail), "row")
        else:  # The button is there before it can be used, so that it never comes up under a finger.
            yield Choices((Choice("rethrow", label, lambda: None, disabled=first),), first, "row")

    def _touch(self, die: Die) -> None:
        self.touched = die


def _wins(fortune: Fortune, winning: Hand) -> str:
    return _("wins {points}", points=points(fortune.hands, fortune.turn, winning))
