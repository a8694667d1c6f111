"""Translates SDL's events into the game's own."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from string import ascii_lowercase, digits

import pygame

from game.core.plane import Point, clamp, mix
from game.ui.input.devices import KEYBOARD, MOUSE
from game.ui.input.events import (
    ENTER,
    Cancel,
    Composing,
    Drop,
    Event,
    Key,
    Lift,
    Pan,
    PointerMove,
    Press,
    Release,
    RightClick,
    Scroll,
    Typed,
    Wheel,
)

_MOST_NOTCHES = 8
_SCANCODES = 512
_PRINTABLE = range(ord("!"), 0x500)  # Latin, Greek and Cyrillic, which the fonts can show.
_BY_PLACE = {getattr(pygame, f"KSCAN_{sign.upper()}"): ord(sign) for sign in ascii_lowercase + digits}
_TWINS = {getattr(pygame, f"K_KP_{digit}"): ord(digit) for digit in digits} | {
    pygame.K_KP_ENTER: ENTER,
    pygame.K_KP_MINUS: pygame.K_MINUS,
    pygame.K_KP_PLUS: pygame.K_PLUS,
    pygame.K_EQUALS: pygame.K_PLUS,
}
_AS_PRINTED = frozenset(map(ord, ascii_lowercase + digits + "+-"))


def key_of(event: pygame.Event) -> int:
    """Return an event's key. A key with no Latin letter or digit is named by its place on a US keyboard."""
    key: int = _TWINS.get(event.key, event.key)
    if event.dict.get("unicode") == "+":
        return pygame.K_PLUS
    return key if key in _AS_PRINTED else _BY_PLACE.get(event.dict.get("scancode"), key)


@cache
def printed_on(place: int) -> str:
    """Return what the current layout prints on the key with this scancode."""
    # pygame looks up a key's scancode only inside this wrapper, and cannot look up the reverse.
    place_of = pygame.key.ScancodeWrapper(range(_SCANCODES))  # type: ignore[arg-type]
    sign = next((chr(key) for key in _PRINTABLE if place_of[key] == place), None)
    return (sign or chr(_BY_PLACE[place])).upper()


class Translator:
    def __init__(
        self, from_pad: Callable[[pygame.Event, float], Iterable[Event]], to_stage: Callable[[Point], Point]
    ) -> None:
        self._from_pad, self._to_stage = from_pad, to_stage
        self._scrolled = 0.0  # The part of a notch that has not yet made a `Wheel` event.

    def frame(self, batch: Sequence[pygame.Event], since: float, now: float) -> Iterator[Event]:
        """Translate the events of one frame.

        pygame's events carry no times, but a mouse reports steadily. So its moves are spread evenly over
        the frame, and every other event gets the time of the move before it.
        """
        moves, moved = sum(event.type == pygame.MOUSEMOTION for event in batch), 0
        time = since if moves else now
        for event in batch:
            if event.type == pygame.MOUSEMOTION:
                moved += 1
                time = mix(since, now, moved / moves)
            yield from self._translate(event, time)
        if dropped := tuple(Path(event.file) for event in batch if event.type == pygame.DROPFILE):
            yield Drop(dropped, device=MOUSE, time=now)

    def _translate(self, event: pygame.Event, time: float) -> Iterator[Event]:
        match event.type:
            case pygame.MOUSEMOTION:
                yield PointerMove(self._to_stage(event.pos), device=MOUSE, time=time)
                if any(event.buttons[1:]):
                    (x, y), (x0, y0) = self._to_stage(event.rel), self._to_stage((0, 0))
                    yield Pan((x - x0, y - y0), device=MOUSE, time=time)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                yield Press(self._to_stage(event.pos), device=MOUSE, time=time)
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                yield Release(self._to_stage(event.pos), device=MOUSE, time=time)
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                yield RightClick(device=MOUSE, time=time)
            case pygame.WINDOWFOCUSLOST | pygame.WINDOWMINIMIZED:
                yield Cancel(device=MOUSE, time=time)
            case pygame.MOUSEWHEEL if notches := event.dict.get("precise_y", event.y):
                yield from self._scroll(clamp(notches, -_MOST_NOTCHES, _MOST_NOTCHES), time)
            case pygame.KEYMAPCHANGED:
                printed_on.cache_clear()
            case pygame.KEYDOWN:
                yield Key(
                    key_of(event), event.mod, place=event.dict.get("scancode"), device=KEYBOARD, time=time
                )
            case pygame.KEYUP:
                yield Lift(key_of(event), place=event.dict.get("scancode"), device=KEYBOARD, time=time)
            case pygame.TEXTINPUT:
                yield Typed(event.text, device=KEYBOARD, time=time)
            case pygame.TEXTEDITING:
                yield Composing(event.text, device=KEYBOARD, time=time)
            case _:
                yield from self._from_pad(event, time)

    def _scroll(self, notches: float, time: float) -> Iterator[Event]:
        yield Scroll(notches, device=MOUSE, time=time)
        self._scrolled = round(notches + (self._scrolled if self._scrolled * notches > 0 else 0), 4)
        self._scrolled, whole = math.modf(self._scrolled)
        for _ in range(int(abs(whole))):
            yield Wheel(1 if whole > 0 else -1, device=MOUSE, time=time)
