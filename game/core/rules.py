"""What a game must offer for Match, saving, `check` and `simulate` to serve it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Protocol, Self, TypeVar

from game.core.record import Level, Player, Record
from game.core.thinking import Thinking, finish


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
