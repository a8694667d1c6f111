"""Gamepads. Their buttons become the keys that do the same, so that no screen has to know of both."""

import math
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Literal

import pygame

from game.core.plane import Point
from game.ui.input.events import ARROWS, Event, Key, Lift, Unplugged

if TYPE_CHECKING:
    from pygame._sdl2.controller import Controller

Brand = Literal["xbox", "playstation", "nintendo"]

_KEYS = {
    pygame.CONTROLLER_BUTTON_A: pygame.K_RETURN,
    pygame.CONTROLLER_BUTTON_B: pygame.K_ESCAPE,
    pygame.CONTROLLER_BUTTON_X: pygame.K_SPACE,
    pygame.CONTROLLER_BUTTON_Y: pygame.K_z,
    pygame.CONTROLLER_BUTTON_START: pygame.K_ESCAPE,
    pygame.CONTROLLER_BUTTON_BACK: pygame.K_TAB,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: pygame.K_PAGEUP,
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: pygame.K_PAGEDOWN,
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: pygame.K_LEFT,
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: pygame.K_RIGHT,
    pygame.CONTROLLER_BUTTON_DPAD_UP: pygame.K_UP,
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: pygame.K_DOWN,
}
_BRANDS: dict[Brand, tuple[str, ...]] = {
    "playstation": ("ps3", "ps4", "ps5", "playstation", "dualshock", "dualsense"),
    "nintendo": ("nintendo", "switch", "joy-con"),
}
DEAD_ZONE, FULL_TILT = 0.22, 0.95
_PUSHED, _LET_GO = 0.6, 0.4


class Pads:
    def __init__(self) -> None:
        self.owners: dict[int, str] = {}  # The players that pads are tied to, by name.
        self._open: dict[int, Controller] = {}
        self._sticks: dict[int, list[float]] = {}  # Of every pad that is plugged in.
        self._pushed: dict[int, int] = {}

    def open(self) -> None:
        """SDL then announces each pad, as it does one that is plugged in later."""
        from pygame._sdl2 import controller

        with suppress(pygame.error):
            controller.init()

    def brand(self, pad: int) -> Brand:
        name = (self._open[pad].name or "").lower() if pad in self._open else ""
        return next(
            (brand for brand, words in _BRANDS.items() if any(word in name for word in words)), "xbox"
        )

    def tilt(self, player: str | None = None) -> Point:
        """The stick that is furthest over, from 0 to 1 beyond its dead zone, of those `player` may use."""
        sticks = (stick for pad, stick in self._sticks.items() if player is None or self.serves(pad, player))
        x, y = max(sticks, key=lambda stick: math.hypot(*stick), default=(0, 0))
        size = math.hypot(x, y)
        scale = min((size - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE), 1) / size if size > DEAD_ZONE else 0
        return x * scale, y * scale

    def serves(self, pad: int, player: str) -> bool:
        """A player with no pad may take a free one or, if there is none, borrow any."""
        if player in self.owners.values():
            return self.owners.get(pad) == player
        return pad not in self.owners or self._sticks.keys() <= self.owners.keys()

    def claim(self, pad: int, player: str, seated: set[str]) -> bool:
        self.owners = {each: owner for each, owner in self.owners.items() if owner in seated}
        if allowed := self.serves(pad, player):
            self.owners.setdefault(pad, player)
        return allowed

    def translate(self, event: pygame.Event) -> Iterator[Event]:
        match event.type:
            case pygame.CONTROLLERDEVICEADDED:
                self._plug_in(event.device_index)
            case pygame.CONTROLLERDEVICEREMOVED:
                for known in (self._open, self._sticks, self._pushed, self.owners):
                    known.pop(event.instance_id, None)
                yield Unplugged()
            case pygame.CONTROLLERBUTTONDOWN if event.button in _KEYS:
                self._sticks.setdefault(event.instance_id, [0, 0])
                yield Key(_KEYS[event.button], pad=event.instance_id)
            case pygame.CONTROLLERBUTTONUP if event.button in _KEYS:
                yield Lift(_KEYS[event.button])
            case pygame.CONTROLLERAXISMOTION if event.axis in (
                pygame.CONTROLLER_AXIS_LEFTX,
                pygame.CONTROLLER_AXIS_LEFTY,
            ):
                self._sticks.setdefault(event.instance_id, [0, 0])[event.axis] = event.value / 32767
                yield from self._push(event.instance_id)

    def _plug_in(self, index: int) -> None:
        from pygame._sdl2.controller import Controller

        with suppress(RuntimeError, IndexError):  # It may have been pulled out again already.
            controller = Controller(index)
            pad = controller.as_joystick().get_instance_id()
            self._open[pad], self._sticks[pad] = controller, [0, 0]

    def _push(self, pad: int) -> Iterator[Event]:
        """The stick as arrow keys."""
        x, y = self._sticks[pad]
        along = {key: x * across + y * down for key, (across, down) in ARROWS.items()}
        if pad in self._pushed and along[self._pushed[pad]] < _LET_GO:
            yield Lift(self._pushed.pop(pad))
        if pad not in self._pushed and along[key := max(along, key=along.__getitem__)] > _PUSHED:
            self._pushed[pad] = key
            yield Key(key, pad=pad, stick=True)
