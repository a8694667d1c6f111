"""What players do. Every event names its device and its time, and places are in stage coordinates."""

import math
from dataclasses import dataclass
from pathlib import Path

import pygame

from game.core.plane import Point
from game.ui.input.devices import Device

ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
ENTER = pygame.K_RETURN
FINGER_SLACK = 0.1  # This share of a full pull counts for nothing. It is wide, since nobody looks at it.


@dataclass(frozen=True, kw_only=True)
class Event:
    device: Device
    time: float  # In seconds, on the clock of `App.time`.


@dataclass(frozen=True)
class Pointer(Event):
    at: Point


class Press(Pointer):
    """The pointer's main button went down."""


class PointerMove(Pointer):
    pass


class Release(Pointer):
    """The pointer's main button came up."""


@dataclass(frozen=True)
class Pulled(Event):
    """A finger on a phone is this far from where it came down. A length of 1 is a full pull."""

    by: Point

    @property
    def strength(self) -> float:
        """How hard the pull is, where 1 is full. It is 0 for a tap, or for a change of mind."""
        return max(math.hypot(*self.by) - FINGER_SLACK, 0) / (1 - FINGER_SLACK)


class LetGo(Pulled):
    """The finger lifted. The event's time is when it did, which is a little before the event arrives."""


class Cancel(Event):
    """Whatever is being dragged should be dropped, as after a right-click or when the window loses focus."""


class RightClick(Cancel):
    """The right button went down. It cancels, unless a scene has another use for it."""


@dataclass(frozen=True)
class Wheel(Event):
    """The wheel turned by a whole notch, or a trackpad moved as far. It suits what moves in steps."""

    notches: int  # Away from the player is positive.


@dataclass(frozen=True)
class Scroll(Event):
    """The wheel or a trackpad moved by this exact amount. It suits what moves smoothly."""

    notches: float


@dataclass(frozen=True)
class Key(Event):
    """A key went down or repeats. A gamepad's button arrives as the key that does the same."""

    key: int
    mod: int = 0
    stick: bool = False  # Whether this arrow is a push of the stick.
    repeats: int = 0
    place: int | None = None  # Which key it is physically: a keyboard's scancode, or a gamepad's button.

    @property
    def chord(self) -> bool:
        """Whether Ctrl, or a Mac's Command, is held too."""
        return bool(self.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))


@dataclass(frozen=True)
class Lift(Event):
    """A key or a gamepad's button came up, or a pushed stick came back."""

    key: int
    stick: bool = False
    place: int | None = None


class Unplugged(Event):
    """The event's device is gone."""


@dataclass(frozen=True)
class Typed(Event):
    text: str


@dataclass(frozen=True)
class Composing(Event):
    """An input method has this text so far, which is not typed yet."""

    text: str


@dataclass(frozen=True)
class Pan(Event):
    """The pointer moved with the middle or the right button held."""

    by: Point


@dataclass(frozen=True)
class Drop(Event):
    """Files were dropped on the window."""

    paths: tuple[Path, ...]
