"""What a game must offer for Match, saving, `check` and `simulate` to serve it."""

import time
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Protocol, Self, TypeVar

from game.core.record import Level, Player, Record

T = TypeVar("T")
_SLICE_SECONDS = 0.002

Thinking = Generator[None, None, T]
"""Work that yields every few milliseconds, so that a frame can be drawn in between."""


def finish(thinking: Thinking[T]) -> T:
    while True:
        try:
            next(thinking)
        except StopIteration as done:
            result: T = done.value
            return result


def advance(thinking: Thinking[T]) -> T | None:
    """Work for a small part of a frame. Returns the result once there is one."""
    deadline = time.perf_counter() + _SLICE_SECONDS
    try:
        next(thinking)
        while time.perf_counter() < deadline:
            next(thinking)
    except StopIteration as done:
        result: T = done.value
        return result
    return None


class State(Protocol):
    """A moment in a game. It never changes: `apply` returns the next one."""

    @property
    def seat(self) -> int | None:
        """Whose entry is awaited, or None once the game is over."""

    @property
    def winners(self) -> tuple[int, ...]: ...

    @property
    def scores(self) -> tuple[int, ...]: ...

    @property
    def progress(self) -> str:
        """How far the game has come, such as "round 5"."""

    def details(self) -> dict[str, Any]:
        """What `check --json` prints for this game alone."""

    def apply(self, entry: str) -> tuple[Self, Sequence[object]]:
        """The next state and the events on the way there. Raises a RefusedError."""


S = TypeVar("S", bound=State)


def by_score(state: State) -> list[tuple[int, ...]]:
    return [(score,) for score in state.scores]


@dataclass(frozen=True)
class Engine(Generic[S]):
    """A game without its screens."""

    options: type[Any]
    start: Callable[[Record], S]
    think: Callable[[S, Sequence[Player], Random], Thinking[str]]  # The next entry, as a computer makes it.
    feat: Callable[[S, int], int | None]  # What a seat achieved in a finished game. Higher is better.
    hopeless: Callable[[S], bool] = lambda _: False  # When `simulate` gives a game up.
    tiebreak: Callable[[S], Sequence[int]] = lambda _: ()  # By seat. Added up, it decides a level series.
    ranks: Callable[[S], Sequence[tuple[int, ...]]] = by_score  # By seat, for places. Higher is better.

    def autoplay(self, state: S, players: Sequence[Player], luck: Random) -> str:
        return finish(self.think(state, players, luck))


def level_to_play(state: State, players: Sequence[Player]) -> Level:
    """How well the next entry is to be made. One made for a person is made well."""
    return players[state.seat or 0].bot or "hard"
