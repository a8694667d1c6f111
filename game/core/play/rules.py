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
        """The seat that makes the next entry, or None once the game is over."""

    @property
    def winners(self) -> tuple[int, ...]: ...

    @property
    def scores(self) -> tuple[int, ...]: ...

    @property
    def progress(self) -> Progress: ...

    def details(self) -> dict[str, Any]:
        """The game's own fields in the output of `check --json`."""

    def apply(self, entry: str) -> tuple[Self, Sequence[object]]:
        """Return the next state and the events that lead to it. Raise a RefusedError for a bad entry."""


S = TypeVar("S", bound=State)


def by_score(state: State) -> list[tuple[int, ...]]:
    return [(score,) for score in state.scores]


@dataclass(frozen=True)
class Engine(Generic[S]):
    """A game without its screens."""

    options: type[Any]
    start: Callable[[Record], S]
    decide: Callable[[S, Sequence[Player], Random], Task[Decision]]  # Chooses a computer's move.
    feat: Callable[[S, int], int | None]  # What a seat achieved in a finished game. Higher is better.
    chance: Chance[S] = no_chance
    forced: Callable[[S], Decision | None] = lambda state: None  # The move, if there is no choice.
    # Returns the state with only these seats' secrets.
    view: Callable[[S, Collection[int | None]], S] = lambda state, seats: state
    # Whether an entry can be taken back until the next one is made.
    revocable: Callable[[str], bool] = lambda entry: False
    free_take_backs: bool = False  # Whether any move can be taken back, at any time.
    # Whether a game that nobody watches should be given up.
    hopeless: Callable[[S], bool] = lambda state: False
    # Each seat's figure. Their sums decide a level series.
    tiebreak: Callable[[S], Sequence[int]] = lambda state: ()
    # Each seat's rank, which decides the places. Higher is better.
    ranks: Callable[[S], Sequence[tuple[int, ...]]] = by_score
    ready: Callable[[Record], Record] = lambda record: record  # Fills in what a new game still needs.
    # Converts a record of format 1 to the same game in format 2.
    upgrade: Callable[[Record], Record] = upgraded
    # Makes the changes for the next game, other than moving the seats.
    sequel: Callable[[Record], Record] = lambda record: record
    side: Callable[[S, int], Sequence[int]] = lambda state, seat: (seat,)  # A seat and its partners.
    # The seat that made a legal entry, given the seat that the state before it named.
    mover: Callable[[str, int], int] = lambda entry, seat: seat
    # Whether an entry, which led to this state, was the last of a seat's turn.
    ends_turn: Callable[[str, int, S], bool] = lambda entry, seat, state: state.seat != seat
    deeds: Callable[[Played[S]], Iterable[Deed]] = lambda played: ()
    # The seats that won a cup, if this state and its record are the end of one.
    cup_winners: Callable[[S, Record], tuple[int, ...]] = lambda state, record: ()


def level_to_play(state: State, players: Sequence[Player]) -> Level:
    """Return the level at which a computer makes the next entry. It plays hard on a person's behalf."""
    return players[state.seat or 0].bot or "hard"
