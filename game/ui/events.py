"""What players do, in stage coordinates and apart from SDL's ways of saying it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import pygame

from game.core.plane import Point, mix


@dataclass(frozen=True)
class Pointer:
    at: Point
    time: float


class Press(Pointer):
    """The main button went down."""


class Move(Pointer):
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
    notches: int  # Away from the player is positive.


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
class Pan:
    """The pointer moved with the middle or the right button held."""

    by: Point


@dataclass(frozen=True)
class Drop:
    path: Path


ARROWS = {pygame.K_LEFT: (-1, 0), pygame.K_RIGHT: (1, 0), pygame.K_UP: (0, -1), pygame.K_DOWN: (0, 1)}
ENTER = (pygame.K_RETURN, pygame.K_KP_ENTER)

Event = Lift | Unplugged | Pan | Drop | Press | Move | Release | Cancel | Wheel | Key | Typed


def translate(
    batch: Sequence[pygame.Event],
    from_pad: Callable[[pygame.Event], Iterable[Event]],
    to_stage: Callable[[Point], Point],
    since: float,
    now: float,
) -> Iterator[Event]:
    """One frame's events. They carry no times, but a mouse reports steadily, so moves are spaced evenly."""
    moves, moved = sum(event.type == pygame.MOUSEMOTION for event in batch), 0
    time = since if moves else now
    for event in batch:
        match event.type:
            case pygame.MOUSEMOTION:
                moved += 1
                time = mix(since, now, moved / moves)
                yield Move(to_stage(event.pos), time)
                if any(event.buttons[1:]):
                    (x, y), (x0, y0) = to_stage(event.rel), to_stage((0, 0))
                    yield Pan((x - x0, y - y0))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                yield Press(to_stage(event.pos), time)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                yield Release(to_stage(event.pos), time)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                yield RightClick()
            case pygame.WINDOWFOCUSLOST:
                yield Cancel()
            case pygame.MOUSEWHEEL:
                yield Wheel(event.y)
            case pygame.KEYDOWN:
                yield Key(event.key, event.mod)
            case pygame.TEXTINPUT:
                yield Typed(event.text)
            case pygame.DROPFILE:
                yield Drop(Path(event.file))
            case pygame.KEYUP:
                yield Lift(event.key)
            case _:
                yield from from_pad(event)
