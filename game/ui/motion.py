"""Easing, and animations that play one after another."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

from game.core.plane import clamp
from game.ui.render.canvas import Canvas


def ease_out(share: float) -> float:
    return 1 - (1 - clamp(share)) ** 3


def ease_in_out(share: float) -> float:
    share = clamp(share)
    return share * share * (3 - 2 * share)


def overshoot(share: float) -> float:
    rest = clamp(share) - 1
    return 1 + 2.7 * rest**3 + 1.7 * rest**2


def part(share: float, start: float, end: float) -> float:
    """Return the progress, from 0 to 1, of the phase from `start` to `end` of an animation at `share`."""
    return clamp((share - start) / (end - start))


@dataclass
class Beat:
    """One animation of a fixed length, which a `Timeline` plays."""

    seconds: float
    draw: Callable[[Canvas, float], object] | None = None  # Draws the beat at a progress from 0 to 1.
    begin: Callable[[], object] | None = None  # Runs even if the beat is skipped.
    step: Callable[[float], object] | None = None  # Moves things that the scene itself draws.
    caption: str = ""
    dizzy: bool = False  # Whether the beat is left out when motion is reduced.
    age: float = 0.0

    def advance(self, seconds: float) -> None:
        self.age += seconds
        if self.step:
            self.step(clamp(self.age / self.seconds))

    def paint(self, canvas: Canvas) -> None:
        if self.draw and self.age < self.seconds:
            self.draw(canvas, self.age / self.seconds)


class Timeline:
    """A queue of beats that play in turn, and the lingering beats that play alongside them."""

    def __init__(self) -> None:
        self._queue: deque[Beat] = deque()
        self._lingering: dict[object, Beat] = {}

    @property
    def current(self) -> Beat | None:
        """The beat that play is waiting for."""
        return self._queue[0] if self._queue else None

    def add(self, *beats: Beat) -> None:
        idle = not self._queue
        self._queue.extend(beats)
        if idle:
            self._begin()
            self._move_on()

    def linger(self, beat: Beat, name: str = "") -> None:
        """Play a beat that nothing waits for. One with a name replaces the last of that name."""
        self.dismiss(name)
        self._lingering[name or object()] = beat
        if beat.begin:
            beat.begin()

    def showing(self, name: str) -> bool:
        return name in self._lingering

    def dismiss(self, *names: str) -> None:
        for name in names:
            self._lingering.pop(name, None)

    def skip(self) -> None:
        while self._queue:
            self._queue.popleft()
            self._begin()

    def clear(self) -> None:
        """Drop every beat. Unlike `skip`, this does not call the `begin` of those that were waiting."""
        self._queue.clear()
        self._lingering.clear()

    def update(self, seconds: float, *, calm: bool = False) -> bool:
        """Advance the beats, and return whether anything moved."""
        moving = bool(self._queue or self._lingering)
        for beat in (*self._queue, *self._lingering.values()) if calm else ():
            beat.age = beat.seconds if beat.dizzy else beat.age
        for beat in self._lingering.values():
            beat.advance(seconds)
        self._lingering = {name: beat for name, beat in self._lingering.items() if beat.age < beat.seconds}
        if self._queue:
            self._queue[0].advance(seconds)
        self._move_on()
        return moving

    def draw(self, canvas: Canvas) -> None:
        if self._queue:
            self._queue[0].paint(canvas)
        for beat in self._lingering.values():
            beat.paint(canvas)

    def _move_on(self) -> None:
        while self._queue and self._queue[0].age >= self._queue[0].seconds:
            self._queue.popleft()
            self._begin()

    def _begin(self) -> None:
        if self._queue and self._queue[0].begin:
            self._queue[0].begin()
