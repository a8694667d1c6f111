"""Keeps the taps that skip an animation from also making the next move."""

import math

import pygame

from game.ui.input.events import ENTER, Event, Key, PointerMove, Press

_SAME_RUN = 0.9  # Seconds between two presses of someone who is just tapping.
_SAME_PLACE = 30.0


def hurries(event: Event) -> bool:
    return isinstance(event, Press) or (isinstance(event, Key) and event.key in (ENTER, pygame.K_SPACE))


class Tapping:
    """A run of presses that started or skipped an animation. People tap on for a moment after it ends."""

    def __init__(self) -> None:
        self._last: Event | None = None
        self._time = -math.inf
        self.in_vain = 0  # How many of its presses have found nothing to hurry.

    def add(self, event: Event, time: float) -> None:
        self._last, self._time = event, time

    def continues(self, event: Event, time: float) -> bool:
        """Whether an event belongs to the run. A pause, another key or a move of the mouse ends the run."""
        match self._last, event:
            case Press(before), Press(at):
                same = math.dist(before, at) < _SAME_PLACE
            case Press(before), PointerMove(at) if math.dist(before, at) >= _SAME_PLACE:
                same = False
            case Key(key, device=device), Key():
                same = (key, device) == (event.key, event.device)
            case _, Press() | Key():
                same = False
            case _:
                return False
        self._last = self._last if same and time - self._time < _SAME_RUN else None
        if self._last is None:
            self.in_vain = 0
        return self._last is not None
