"""What a person has chosen so far in their turn, and the controls that they choose with."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from pygame import FRect

from game.core.play.match import Match
from game.core.play.moves import Decision
from game.core.play.seats import computer
from game.core.records import entries
from game.core.tasks import Task, at_once
from game.core.words import _, ngettext
from game.games.life_and_fortune import coach
from game.games.life_and_fortune.hands import HIGHEST_THROW, LINES, NINE
from game.games.life_and_fortune.rules import Fortune
from game.games.life_and_fortune.view import captions, chooser, phone
from game.games.life_and_fortune.view.cards import closeup, nine
from game.scenes import parts
from game.scenes.dice.figures import Detail
from game.ui.phone.panels import Choice
from game.ui.widgets.basic import Action, Button, Patch, Widget


class Choices:
    def __init__(
        self,
        send: Callable[..., object],
        on_count: Callable[[int], object],
        preselect: Callable[[Fortune, tuple[int, ...]], int],
    ) -> None:
        self._send, self._on_count, self._preselect = send, on_count, preselect
        # The number of dice last chosen, by seat and targets.
        self._counts: dict[tuple[int, tuple[int, ...]], int] = {}
        self.clear()

    def clear(self) -> None:
        self.card: int | None = None
        self.lines: tuple[str, ...] = ()
        self.advice, self.hinted_face = "", 0  # The entry that Hint advises, and the die that it rings.

    def targets(self, fortune: Fortune) -> tuple[int, ...]:
        """Return the sums for which a number of dice is being chosen, or () at any other time."""
        if fortune.phase == "card" and self.card is not None:
            return (fortune.hand.double(self.card),)
        return fortune.targets if fortune.phase == "count" else ()

    def count(self, fortune: Fortune) -> int:
        """Return how many dice would be thrown now, or 0 while that is still to be chosen."""
        targets = self.targets(fortune)
        return self._own_count(fortune) or (self._preselect(fortune, targets) if targets else 0)

    def _own_count(self, fortune: Fortune) -> int:
        """Return the number of dice that the rules or the player have settled, or 0 if neither has."""
        return fortune.to_throw or self._counts.get((fortune.turn, self.targets(fortune)), 0)

    def before_the_throw(self, fortune: Fortune) -> Iterator[Decision]:
        """Yield the choices of card and of number of dice that must be sent ahead of the throw."""
        if fortune.phase == "card":
            yield entries.write("card", (self.card or 0) + 1)
        if not fortune.to_throw:
            yield entries.write("dice", self.count(fortune))

    def stand_in(self, match: Match[Fortune], luck: Random) -> Task[Decision]:
        """Choose a person's move during fast-forward.

        It repeats their own number of dice if they chose one and have no pennies. Otherwise the computer
        chooses.
        """
        if match.state.phase == "count" and (count := self._own_count(match.state)) and not match.state.purse:
            return at_once(entries.write("dice", count))
        return computer(match, luck)

    def advise(self, fortune: Fortune) -> Task[bool]:
        """Set the hint to what the hard computer would do, and preselect that choice."""
        first = last = yield from coach.advise(fortune)
        verb, *choice = first.split()
        if verb == "card":
            last = yield from coach.advise(fortune.apply(first)[0])
            self.card = int(choice[0]) - 1
        elif verb == "lines":
            self.lines = tuple(choice)
        self.advice = first
        self.hinted_face = int(choice[0]) if verb == "rethrow" else 0
        if last.startswith("dice"):
            self._choose_count(fortune, int(last.split()[1]))
        return True

    def buttons(self, fortune: Fortune, throw: Action, why_not_throw: str) -> list[Button]:
        """Return the buttons that confirm the choice: the phase's decisions, or else the throw."""
        label = parts.throw_label(count) if (count := self.count(fortune)) else _("Throw")
        return self.decisions(fortune) or [Button("throw", label, throw, main=True, disabled=why_not_throw)]

    def decisions(self, fortune: Fortune) -> list[Button]:
        """Return the buttons that clear, pay, pass or choose the lines, in a phase that has any."""
        if fortune.phase == "lines":
            unready = "" if len(self.lines) == 2 else _("Pick two of the eight lines first")
            choose = partial(self._send, entries.write("lines", *self.lines))
            return [Button("choose-these-two", _("Choose both"), choose, main=True, disabled=unready)]
        if fortune.phase == "pay":
            label = ngettext("Pay {n} penny", "Pay {n} pennies", fortune.price)
            return [
                Button("pay", label, partial(self._send, "pay"), main=True),
                Button("pass", _("Save up"), partial(self._send, "pass")),
            ]
        if fortune.phase not in ("review", "clear"):
            return []
        labels = captions.CLEAR if len(fortune.clearable) == 1 else captions.SUITS
        return [
            Button(f"clear-{suit}", str(labels[suit]), partial(self._send, f"clear {suit}"), main=True)
            for suit in fortune.clearable
        ] or [Button("pass", _("Pass"), partial(self._send, "pass"))]

    def widgets(self, fortune: Fortune, detail: Detail) -> Iterator[Widget]:
        yield from self._line_tokens(fortune, detail)
        yield from self._card_patches(fortune)
        yield from self._count_chips(fortune, detail)

    def open_question(self, fortune: Fortune, detail: Detail) -> Iterator[Choice]:
        """Yield a phone's answers to what must be chosen next: the lines, the card or the number of dice."""
        if fortune.phase == "lines":
            tokens = self._line_tokens(fortune, detail)
            yield from phone.lines(fortune, tokens, self.lines)
        elif fortune.phase == "card" and self.card is None:
            yield from phone.cards(fortune, self._card_patches(fortune), detail)
        elif not self._own_count(fortune):
            yield from phone.counts(self._count_chips(fortune, detail))

    def second_thoughts(self, fortune: Fortune) -> Iterator[Choice]:
        """Yield a phone's button that reopens the last choice, as long as it has not been sent."""
        if self.targets(fortune) and (self._own_count(fortune) or fortune.phase == "card"):
            yield Choice("choose-again", _("Choose again"), partial(self._reopen, fortune))

    def _reopen(self, fortune: Fortune) -> None:
        self._counts.pop((fortune.turn, self.targets(fortune)), None)
        self.clear()

    def _line_tokens(self, fortune: Fortune, detail: Detail) -> Iterator[Widget]:
        for line in LINES if fortune.phase == "lines" else ():
            too_high = fortune.hand.line_sum(line) > HIGHEST_THROW
            why = _("Six dice make at most {total}", total=HIGHEST_THROW) if too_high else ""
            rect, tip = nine.token(line, closeup.places(NINE)), nine.worth(fortune, line, detail)
            yield Patch(line, "", partial(self._toggle_line, line), rect=rect, disabled=why, tip=tip)

    def _card_patches(self, fortune: Fortune) -> Iterator[Widget]:
        for place in fortune.choosable if fortune.phase == "card" else ():
            card: FRect = closeup.places(fortune.game)[place]
            yield Patch(
                f"card-{place + 1}", "", partial(self._choose_card, place), rect=card.move_to(h=card.h + 250)
            )

    def _count_chips(self, fortune: Fortune, detail: Detail) -> Iterator[chooser.CountChip]:
        if targets := self.targets(fortune):
            pick = partial(self._choose_count, fortune)
            yield from chooser.chips(targets, fortune.purse, self.count(fortune), pick, detail)

    def _toggle_line(self, line: str) -> None:
        others = tuple(other for other in self.lines if other != line)
        self.lines = others if line in self.lines else (*others, line)[-2:]

    def _choose_card(self, place: int) -> None:
        self.card = place

    def _choose_count(self, fortune: Fortune, count: int) -> None:
        self._counts[fortune.turn, self.targets(fortune)] = count
        self._on_count(count)
