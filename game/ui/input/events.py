"""What players do, in stage coordinates."""

from dataclasses import dataclass
from pathlib import Path

import pygame

from game.core.plane import Point


@dataclass(frozen=True)
class Pointer:
    at: Point
    time: float


class Press(Pointer):
    """The main button went down."""


class PointerMove(Pointer):
    pass


class Release(Pointer):
    pass


@dataclass(frozen=True)
class Cancel:
    """A right-click or lost focus: whatever was being dragged is dropped."""


class RightClick(Cancel):
    """For the scene that has a better use for it."""


@dataclass(frozen=True)
class Wheel:
    """A whole notch, or as much on a trackpad, for whatever moves in steps."""

    notches: int  # Away from the player is positive.


@dataclass(frozen=True)
class Scroll:
    """The same movement by its exact amount, for whatever moves smoothly."""

    notches: float


@dataclass(frozen=True)
class Key:
    key: int
    mod: int = 0
    pad: int | None = None  # A gamepad's buttons arrive as the keys that they stand for.
    stick: bool = False  # Whether this arrow is a push of the stick.
    repeats: int = 0

    @property
    def chord(self) -> bool:
        """With Ctrl, or a Mac's Command."""
        return bool(self.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI))


@dataclass(frozen=True)
class Lift:
    """A key or a gamepad's button came up."""

    key: int


@dataclass(frozen=True)
class Unplugged:
    pass


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Composing:
    """What an input method has so far. It is not typed yet."""

    text: str


@dataclass(frozen=True)
class Pan:
    """The pointer moved with the middle or the right button held."""

    by: Point


@dataclass(frozen=True)
class Drop:
    paths: tuple[Path, ...]


ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
ENTER = pygame.K_RETURN

Event = (
    Lift
    | Unplugged
    | Pan
    | Drop
    | Press
    | PointerMove
    | Release
    | Cancel
    | Wheel
    | Scroll
    | Key
    | Typed
    | Composing
)
