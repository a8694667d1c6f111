"""From what a player wants to do, by way of chance, to what has happened."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, TypeVar

from game.core.records.record import Player
from game.core.tasks import Task, at_once

S = TypeVar("S")

Intent = object
"""An entry, if nothing is left to chance. Otherwise a game's own aim, toss or shuffle, or a `Move`."""


@dataclass(frozen=True)
class Move:
    """An intent whose luck is drawn. One without an entry is only a proposal, such as a shuffled fleet."""

    entry: str
    note: str = ""  # What was seen but does not count.
    motion: object = None  # How it came about, such as the tumbling of the dice.

    @property
    def verb(self) -> str:
        return next(iter(self.entry.lower().split()), "")


Chance = Callable[[S, Player, Intent, Random], Task[Move]]
"""Makes a move of an intent. Given a logged move, it finds a motion that would have led to it."""


def no_chance(state: object, player: Player, intent: Intent, luck: Random) -> Task[Move]:
    assert isinstance(intent, Move)
    return at_once(intent)


@dataclass(frozen=True)
class Played(Generic[S]):
    seat: int
    move: Move
    before: S
    after: S
    events: Sequence[object]
    by_hand: bool  # Whether a person has just made it at the table, so that nobody need act it out.


@dataclass(frozen=True)
class Proposed:
    """Chance has answered, and nothing is logged yet."""

    move: Move


@dataclass(frozen=True)
class TookBack:
    pass


@dataclass(frozen=True)
class Jumped:
    """To another moment, which has nothing to do with the last."""


News = Played[S] | Proposed | TookBack | Jumped
