"""The state of every device: what is held on it, which keys repeat, and which was used last."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal

import pygame

from game.core.plane import Point
from game.ui.input.device_seats import DeviceSeats
from game.ui.input.devices import MOUSE, Device, Keyboard, Pad, Phone
from game.ui.input.events import (
    ARROWS,
    Cancel,
    Event,
    Key,
    LetGo,
    Lift,
    Pointer,
    Press,
    Pulled,
    Release,
    Unplugged,
)
from game.ui.input.pads import Brand, Pads

Scheme = Literal["mouse", "keys"] | Brand
"""The kind of controls in use, which decides the hints and prompts that are shown."""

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
    """What is held on each device, which keys repeat, and which device is active."""

    def __init__(self) -> None:
        self.pads = Pads()
        self.seats = DeviceSeats(self.pads.plugged_in)
        self.active: Device = MOUSE  # The device that last took over the pointer or the focus.
        self.scheme: Scheme = "mouse"
        self.was_mouse = True  # Whether the mouse was active before the event that is being handled.
        self.acting: str | None = None  # The id of the person whose phone's gesture is being carried out.
        self.mouse_press: Press | None = None  # The press of the mouse's main button, while it is held.
        self._held: defaultdict[Device, set[int]] = defaultdict(set)
        self._repeating: dict[Device, tuple[Key, float]] = {}  # A key, and the seconds until it repeats.

    @property
    def by_mouse(self) -> bool:
        """Whether a pointer is in use, and not the focus. A phone's trackpad counts as a mouse."""
        return self.active == MOUSE or isinstance(self.active, Phone)

    def held(self, device: Device) -> frozenset[int]:
        """Return the keys that are down on a device. The mouse's main button is `pygame.BUTTON_LEFT`."""
        return frozenset(self._held.get(device, ()))

    def others_press(self, device: Device) -> bool:
        """Whether the pointer is held down by any device but this one."""
        return self.active != device and pygame.BUTTON_LEFT in self.held(self.active)

    def let_go(self, device: Device) -> None:
        """Forget what is held on a device, without telling the scene."""
        self._held.pop(device, None)

    def tilt(self, person: str | None = None) -> Point:
        """Return the greatest tilt of any stick, among all pads or those that a person may use."""
        pads = [pad for pad in self.pads.plugged_in() if person is None or self.seats.may_play(pad, person)]
        return max(map(self.pads.tilt, pads), key=lambda tilt: math.hypot(*tilt), default=(0, 0))

    def follow(self, events: Iterable[Event], seconds: float, now: float) -> Iterator[Event]:
        """Pass on a frame's events, noting each one, and then the repeats of held keys that are due."""
        self._repeating = {device: (key, wait - seconds) for device, (key, wait) in self._repeating.items()}
        for event in events:
            self.was_mouse = self.by_mouse
            self._note_held(event)
            self._note_repeating(event)
            self._note_active(event)
            yield event
        for device, (key, wait) in list(self._repeating.items()):
            if wait <= 0:
                repeat = replace(key, repeats=key.repeats + 1, time=now)
                self._repeating[device] = repeat, _INTERVAL
                self.was_mouse = self.by_mouse
                yield repeat

    def _note_held(self, event: Event) -> None:
        if event.device == MOUSE and isinstance(event, Press | Release | Cancel):
            self.mouse_press = event if isinstance(event, Press) else None
        match event:
            case Key(key, stick=False):
                self._held[event.device].add(key)
            case Lift(key, stick=False):
                self._held[event.device].discard(key)
            case Release() | LetGo() | Cancel(device=Phone()):
                self._held[event.device].discard(pygame.BUTTON_LEFT)
            case Press() | Pulled():
                self._held[event.device].add(pygame.BUTTON_LEFT)
            case Unplugged():
                self.let_go(event.device)
                self.seats.untie(event.device)

    def _note_repeating(self, event: Event) -> None:
        repeating = self._repeating.get(event.device)
        match event:
            case Key(key) if key in (_REPEATING_CHORDS if event.chord else _REPEATING):
                self._repeating[event.device] = event, _DELAY
            case Lift(key) if repeating and repeating[0].key == key:
                del self._repeating[event.device]
            case Key() | Unplugged():
                self._repeating.pop(event.device, None)
            case Cancel() if not isinstance(event.device, Phone):
                self._repeating.clear()

    def _note_active(self, event: Event) -> None:
        match event:
            case Key(device=Pad() as pad):
                self._activate(pad, self.pads.brand(pad))
            # A shortcut is no reason to take the pointer from someone who has a hand on the mouse.
            case Key(key, device=Keyboard()) if key in (*ARROWS, pygame.K_TAB) or not self.by_mouse:
                self._activate(event.device, "keys")
            case Pointer():
                self._activate(event.device, "mouse")

    def _activate(self, device: Device, scheme: Scheme) -> None:
        if device != self.active:
            self.active, self.scheme = device, scheme
            pygame.mouse.set_visible(device == MOUSE)
