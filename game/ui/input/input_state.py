"""Which device is in use, and the repeating of keys that are held."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal

import pygame

from game.ui.input.events import ARROWS, Cancel, Event, Key, Lift, Pointer, Unplugged
from game.ui.input.pads import Brand, Pads

Device = Literal["mouse", "keys"] | Brand

_REPEATING = (
    *ARROWS,
    pygame.K_BACKSPACE,
    pygame.K_PAGEUP,
    pygame.K_PAGEDOWN,
    pygame.K_TAB,
    pygame.K_PLUS,
    pygame.K_MINUS,
)
_REPEATING_CHORDS = (pygame.K_z, pygame.K_y)
_DELAY, _INTERVAL = 0.35, 0.08


class InputState:
    def __init__(self) -> None:
        self.pads = Pads()
        self.device: Device = "mouse"
        self.was_mouse = True  # Before the event that is being handled.
        self._held: Key | None = None
        self._due = 0.0

    @property
    def by_mouse(self) -> bool:
        return self.device == "mouse"

    def follow(self, events: Iterable[Event], seconds: float) -> Iterator[Event]:
        self._due -= seconds
        for event in events:
            self.was_mouse = self.by_mouse
            self._note(event)
            yield event
        if self._held and self._due <= 0:
            self._held, self._due = replace(self._held, repeats=self._held.repeats + 1), _INTERVAL
            self.was_mouse = self.by_mouse
            yield self._held

    def _note(self, event: Event) -> None:
        match event:
            case Key(key, pad=pad):
                repeating = key in (_REPEATING_CHORDS if event.chord else _REPEATING)
                self._held, self._due = event if repeating else None, _DELAY
                if pad is not None:
                    self._use(self.pads.brand(pad))
                # A shortcut is no reason to take the pointer from someone who has a hand on the mouse.
                elif key in (*ARROWS, pygame.K_TAB) or not self.by_mouse:
                    self._use("keys")
            case Lift(key) if self._held and self._held.key == key:
                self._held = None
            case Cancel() | Unplugged():
                self._held = None
            case Pointer():
                self._use("mouse")

    def _use(self, device: Device) -> None:
        if device != self.device:
            self.device = device
            pygame.mouse.set_visible(self.by_mouse)
