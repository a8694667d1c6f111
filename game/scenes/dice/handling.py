"""How a person handles the dice in a tray: by mouse, Space and the number keys."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

import pygame

from game.core.plane import Point
from game.physics.dice import Toss
from game.scenes.dice.tray import Die, Tray
from game.ui.input.events import Event, Key
from game.ui.layout import centred
from game.ui.widgets.basic import Action, Spot


@dataclass
class Handling:
    tray: Tray
    pick: Callable[[Die], object]
    throw: Callable[[Toss | None], object]
    refuse: Callable[[str, Point], object]
    gather: Action = lambda: None  # The dice are being picked up.
    _used_numbers: bool = False  # Called when the dice are picked up.

    @property
    def numbered(self) -> bool:
        """Whether the dice show the keys that pick them."""
        return self._used_numbers or self.tray.app.input_state.scheme == "keys"

    def spots(self) -> Iterator[Spot]:
        for number, die in enumerate(self.tray.dice, 1):
            place = centred(self.tray.place(die), 1.4 * self.tray.edge, 1.4 * self.tray.edge)
            yield Spot(f"die-{number}", "", partial(self.pick, die), rect=place)

    def handle(self, event: Event, why_not_throw: str) -> None:
        match event:
            case Key(pygame.K_SPACE) if why_not_throw:
                self.refuse(why_not_throw, self.tray.rect.center)
            case Key(pygame.K_SPACE):
                self.throw(None)
            case Key(key) if pygame.K_1 <= key < pygame.K_1 + len(self.tray.dice):
                self._used_numbers = True
                self.pick(self.tray.dice[key - pygame.K_1])
            case _:
                held = self.tray.held
                self.tray.handle(event, self.pick, None if why_not_throw else self.throw)
                if self.tray.held and not held:
                    self.gather()
