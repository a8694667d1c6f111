"""What a game's trophies and awards are made of. Each game's manifest lists its own."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.core.play.deeds import Deeds, Kind, Sum
from game.core.words import Phrase


@dataclass(frozen=True)
class Part:
    """What one person did in a finished game. Indexing it by a kind of deed gives the sum of those deeds."""

    deeds: Deeds
    won: bool
    drew: bool
    feat: int  # The engine's feat, without its sign.
    against_hard: bool  # Whether a hard computer made every move of some rival's seat.
    scores: tuple[int, ...]  # Every seat's score.
    options: Mapping[str, Any]

    def __getitem__(self, kind: Kind) -> Sum:
        return self.deeds.get(kind, Sum())


@dataclass(frozen=True, eq=False)
class Trophy:
    """A prize that a person keeps for something done in one game."""

    emblem: str  # The name of a picture in household/emblems.py.
    name: Phrase
    task: Phrase
    earned: Callable[[Part], object]


class Award(NamedTuple):
    """A title for one kind of deed, added up over a game night."""

    emblem: str
    title: Phrase
    kind: Kind
    reason: Callable[[Sum], str]
    merit: Callable[[Sum], float] = lambda done: done.count  # The award needs a merit above zero.
    superlative: bool = False  # Whether it can go only to the best of all.
    rarity: int = 50  # From 0 to 100. Rarer awards are given out first.


def won(part: Part) -> bool:
    return part.won


def beat_hard(part: Part) -> bool:
    return part.won and part.against_hard


def largest(done: Sum) -> float:
    return done.most
