"""What a game must offer for the host, saving, `check` and `simulate` to serve it."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Protocol, Self, TypeVar

from game.core.house_rules import upgraded
from game.core.play.deeds import Deed
from game.core.play.moves import Chance, Decision, Played, no_chance
from game.core.records.progress import Progress
from game.core.records.record import Level, Player, Record
from game.core.tasks import Task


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
    def progress(self) -> Progress: ...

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
    decide: Callable[[S, Sequence[Player], Random], Task[Decision]]  # As a computer does.
    feat: Callable[[S, int], int | None]  # What a seat achieved in a finished game. Higher is better.
    chance: Chance[S] = no_chance
    forced: Callable[[S], Decision | None] = lambda state: None  # The move, if there is no choice.
    view: Callable[[S, Collection[int | None]], S] = lambda state, seats: state  # With only their secrets.
    revocable: Callable[[str], bool] = lambda entry: False  # Whether it can be taken back until the next.
    free_take_backs: bool = False  # Whether any move can be, at any time.
    hopeless: Callable[[S], bool] = lambda state: False  # When a game that nobody watches is given up.
    tiebreak: Callable[[S], Sequence[int]] = lambda state: ()  # By seat. Added up, it decides a level series.
    ranks: Callable[[S], Sequence[tuple[int, ...]]] = by_score  # By seat, for places. Higher is better.
    ready: Callable[[Record], Record] = lambda record: record  # Fills in what a new game still needs.
    upgrade: Callable[[Record], Record] = upgraded  # From format 1 to the same game in format 2.
    sequel: Callable[[Record], Record] = lambda record: record  # What changes for a next game, but the seats.
    side: Callable[[S, int], Sequence[int]] = lambda state, seat: (seat,)  # A seat and its partners.
    # Whether an entry, which led to this state, was the last of a seat's turn.
    ends_turn: Callable[[str, int, S], bool] = lambda entry, seat, state: state.seat != seat
    deeds: Callable[[Played[S]], Iterable[Deed]] = lambda played: ()


def level_to_play(state: State, players: Sequence[Player]) -> Level:
    """How well the next entry is to be made. One made for a person is made well."""
    return players[state.seat or 0].bot or "hard"
