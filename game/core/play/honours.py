"""What a game's trophies and awards are made of. Each game's manifest lists its own."""

from collections.abc import Callable, Mapping, Sequence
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
    won_the_cup: bool  # Whether the game was the last heat of a cup that the person won.

    def __getitem__(self, kind: Kind) -> Sum:
        return self.deeds.get(kind, Sum())


@dataclass(frozen=True, eq=False)
class Prize:
    """Something on the shelf of trophies, which a person keeps once they have won it."""

    emblem: str  # The name of a picture in household/emblems.py.
    name: Phrase
    task: Phrase


@dataclass(frozen=True, eq=False)
class Trophy(Prize):
    """A prize for something done in one game."""

    earned: Callable[[Part], object]


class Award(NamedTuple):
    """A title for one kind of deed, added up over a game night or a cup."""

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


def share_out(offered: Sequence[Award], done: Sequence[Deeds]) -> dict[int, Award]:
    """Give out the awards in order, each to the best player who has none yet. Some players may get none."""
    given: dict[int, Award] = {}
    for only_the_best in (True, False):
        for award in offered:
            merits = [award.merit(own.get(award.kind, Sum())) for own in done]
            bar = max(merits) if award.superlative or only_the_best else 0
            worthy = [
                player for player, merit in enumerate(merits) if player not in given and 0 < merit >= bar
            ]
            if worthy and award not in given.values():
                given[max(worthy, key=merits.__getitem__)] = award
    return given
