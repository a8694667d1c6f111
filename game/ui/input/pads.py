"""Gamepads. Their buttons become the keys that do the same, so that no screen has to know of both."""

import math
from collections.abc import Collection, Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Literal

import pygame

from game.core.plane import Point
from game.ui.input.devices import Pad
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
_LEFT_STICK = pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY
DEAD_ZONE, FULL_TILT = 0.22, 0.95
_PUSHED, _LET_GO = 0.6, 0.4


class Pads:
    def __init__(self) -> None:
        self._open: dict[Pad, Controller] = {}
        self._sticks: dict[Pad, list[float]] = {}  # The left stick of every pad that is plugged in.
        self._pushed: dict[Pad, int] = {}  # The arrow that each stick is pushed towards.

    def open(self) -> None:
        """Start listening to gamepads. SDL then announces each one, as it does one plugged in later."""
        from pygame._sdl2 import controller

        with suppress(pygame.error):
            controller.init()

    def plugged_in(self) -> Collection[Pad]:
        return self._sticks.keys()

    def brand(self, pad: Pad) -> Brand:
        name = (self._open[pad].name or "").lower() if pad in self._open else ""
        return next(
            (brand for brand, words in _BRANDS.items() if any(word in name for word in words)), "xbox"
        )

    def tilt(self, pad: Pad) -> Point:
        """Return where a pad's stick points. The length runs from 0, inside the dead zone, to 1."""
        x, y = self._sticks.get(pad, (0, 0))
        size = math.hypot(x, y)
        scale = min((size - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE), 1) / size if size > DEAD_ZONE else 0
        return x * scale, y * scale

    def rumble(self, pad: Pad, strength: float, seconds: float) -> None:
        """Shake one pad, with a strength from 0 to 1. A pad that is gone or has no motor does nothing."""
        if pad in self._open:
            self._open[pad].rumble(strength, strength, round(seconds * 1000))

    def translate(self, event: pygame.Event, time: float) -> Iterator[Event]:
        if event.type == pygame.CONTROLLERDEVICEADDED:
            self._plug_in(event.device_index)
        if "instance_id" not in event.dict:
            return
        pad = Pad(event.instance_id)
        match event.type:
            case pygame.CONTROLLERDEVICEREMOVED:
                for known in (self._open, self._sticks, self._pushed):
                    known.pop(pad, None)
                yield Unplugged(device=pad, time=time)
            case pygame.CONTROLLERBUTTONDOWN if event.button in _KEYS:
                self._sticks.setdefault(pad, [0, 0])
                yield Key(_KEYS[event.button], place=event.button, device=pad, time=time)
            case pygame.CONTROLLERBUTTONUP if event.button in _KEYS:
                yield Lift(_KEYS[event.button], place=event.button, device=pad, time=time)
            case pygame.CONTROLLERAXISMOTION if event.axis in _LEFT_STICK:
                self._sticks.setdefault(pad, [0, 0])[event.axis] = event.value / 32767
                yield from self._stick_as_arrows(pad, time)

    def _plug_in(self, index: int) -> None:
        from pygame._sdl2.controller import Controller

        with suppress(RuntimeError, IndexError):  # The pad may have been unplugged again already.
            controller = Controller(index)
            pad = Pad(controller.as_joystick().get_instance_id())
            self._open[pad], self._sticks[pad] = controller, [0, 0]

    def _stick_as_arrows(self, pad: Pad, time: float) -> Iterator[Event]:
        x, y = self._sticks[pad]
        along = {key: x * across + y * down for key, (across, down) in ARROWS.items()}
        if pad in self._pushed and along[self._pushed[pad]] < _LET_GO:
            yield Lift(self._pushed.pop(pad), stick=True, device=pad, time=time)
        if pad not in self._pushed and along[key := max(along, key=along.__getitem__)] > _PUSHED:
            self._pushed[pad] = key
            yield Key(key, stick=True, device=pad, time=time)
