"""A table with a tray on it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

import pygame

from game.core import entries
from game.core.entries import Dice
from game.core.rules import S
from game.core.thinking import Thinking
from game.physics.dice import Throw, Toss
from game.scenes.dice.tray import Die, Tray
from game.scenes.table import Table
from game.ui.events import Event, Key
from game.ui.hints import Hints
from game.ui.layout import centred
from game.ui.motion import Beat
from game.ui.widgets import Action, Spot


class DiceTable(Table[S]):
    tray: Tray
    arranged: tuple[Dice, ...] = ()  # What the next throws are to show, in a replay or a lesson.
    _used_numbers = False

    @property
    def numbered(self) -> bool:
        """Whether the dice show the keys that pick them."""
        return self._used_numbers or self.app.steering.device == "keys"

    @property
    def cannot_throw(self) -> str:
        """Why the person to play may not throw now, if they may not."""
        raise NotImplementedError

    def throw(self, toss: Toss | None = None) -> None:
        raise NotImplementedError

    def pick(self, die: Die) -> None:
        """A die was clicked, or its number was pressed."""
        raise NotImplementedError

    def gather(self) -> None:
        """The dice are being picked up."""

    def forget(self) -> None:
        self.arranged = ()
        self.tray.clear()

    def own_hints(self) -> Hints:
        return super().own_hints() | {"action": "Throw" * bool(self.person_to_play and not self.cannot_throw)}

    def dice_spots(self) -> Iterator[Spot]:
        for number, die in enumerate(self.tray.dice, 1):
            place = centred(self.tray.place(die), 1.4 * self.tray.edge, 1.4 * self.tray.edge)
            yield Spot(f"die-{number}", f"Die {number}", partial(self.pick, die), rect=place)

    def roll_dice(self, toss: Toss | None, then: Callable[[Dice, Sequence[object]], Iterable[Beat]]) -> None:
        """Throw and log the loose dice. `then` gets the faces and the events, and gives what to show next."""

        def show(thrown: Throw, beats: list[Beat]) -> None:
            events = self.play(entries.write("roll", *thrown.faces))
            self.timeline.add(*beats, *then(thrown.faces, events), Beat(0, begin=self.settle))

        def work() -> Thinking[Action]:
            return partial(show, *(yield from self.tray.throw(toss, faces)))

        fitting = self.arranged and len(self.arranged[0]) == len(self.tray.loose)
        faces, self.arranged = self.arranged[0] if fitting else None, self.arranged[1:]
        self.shown = self.match.state
        self.work_on(work())

    def handle(self, event: Event) -> None:
        match event:
            case _ if not self.person_to_play:
                self.tray.drop()
            case Key(pygame.K_SPACE) if self.cannot_throw:
                self.refuse(self.cannot_throw, self.tray.rect.center)
            case Key(pygame.K_SPACE):
                self.throw()
            case Key(key) if pygame.K_1 <= key < pygame.K_1 + len(self.tray.dice):
                self._used_numbers = True
                self.pick(self.tray.dice[key - pygame.K_1])
            case _:
                held = self.tray.held
                self.tray.handle(event, self.pick, None if self.cannot_throw else self.throw)
                if self.tray.held and not held:
                    self.gather()

    def back(self) -> None:
        if self.tray.held:
            self.tray.drop()
        else:
            super().back()

    def update(self, seconds: float) -> bool:
        return super().update(seconds) | self.tray.update(seconds * self.speed)
