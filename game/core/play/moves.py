"""The values that go to the host and come back: intents, the moves that chance makes of them, and news."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Generic, TypeVar

from msgspec import Struct

from game.core.records.record import Player
from game.core.tasks import Task, at_once

S = TypeVar("S")


class Gamble(Struct, frozen=True, tag=True):
    """Something that a player sets going and chance finishes. A game's aim, toss or shuffle subclasses it."""


G = TypeVar("G", bound=Gamble, covariant=True)

Decision = str | Gamble
"""What a player wants to do: a log entry if nothing is left to chance, and otherwise a gamble."""


class Intent(Struct, Generic[G], frozen=True):
    """A decision, and the seat that makes it.

    It is plain data. To read one from JSON, name the game's gambles: `decode(data, type=Intent[Aim])`.
    """

    seat: int
    decision: str | G


@dataclass(frozen=True)
class Move:
    """A decision with its luck drawn. A move with no entry is only a proposal, such as a shuffled fleet."""

    entry: str
    note: str = ""  # What was seen but does not count.
    motion: object = None  # The animation of the move, such as the tumbling of the dice.

    @property
    def verb(self) -> str:
        return next(iter(self.entry.lower().split()), "")


Chance = Callable[[S, Player, Gamble | Move, Random], Task[Move]]
"""Makes a move of a gamble. Given a logged move, it finds a motion that would have led to it."""


def no_chance(state: object, player: Player, decision: Gamble | Move, luck: Random) -> Task[Move]:
    assert isinstance(decision, Move)
    return at_once(decision)


@dataclass(frozen=True)
class Played(Generic[S]):
    """The news that a move was played, with the states before and after it."""

    seat: int
    move: Move
    before: S
    after: S
    events: Sequence[object]
    by_hand: bool  # Whether a person has just made it at the table, so that nobody need act it out.

    def shown_with(self, motion: object) -> "Played[S]":
        """Return the same move with a motion that only the table knows, such as the die that was picked."""
        return replace(self, move=replace(self.move, motion=motion))


@dataclass(frozen=True)
class Proposed:
    """The news that chance has made a proposal, which is not logged yet."""

    move: Move


@dataclass(frozen=True)
class TookBack:
    """The news that entries were taken back."""


@dataclass(frozen=True)
class Jumped:
    """The news that the match was set to another moment, which does not follow from the last."""


News = Played[S] | Proposed | TookBack | Jumped
