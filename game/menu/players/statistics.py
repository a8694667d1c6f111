"""Adding up finished games."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from game.core.record import Player
from game.core.thinking import Thinking
from game.menu import archive
from game.menu.archive import Summary
from game.storage import saves
from game.storage.home import Home

GUESTS = "guests"
SUSPICIOUS = 11.07  # The chi-square that fair dice exceed once in twenty.


@dataclass
class Score:
    won: int = 0
    drawn: int = 0
    lost: int = 0
    played: int = 0
    best: int | None = None
    places: list[int] = field(default_factory=list)  # In games of three sides or more.

    def add(self, place: int, rivals_place: int) -> None:
        self.played += 1
        self.won += place < rivals_place
        self.drawn += place == rivals_place
        self.lost += place > rivals_place


@dataclass
class Career:
    by_game: defaultdict[str, Score] = field(default_factory=lambda: defaultdict(Score))
    against: defaultdict[str, Score] = field(default_factory=lambda: defaultdict(Score))  # By `identity`.
    beside: defaultdict[str, Score] = field(default_factory=lambda: defaultdict(Score))  # With each partner.
    dice: list[int] = field(default_factory=lambda: [0] * 6)


def identity(player: Player) -> str:
    """A person's key, a computer's level, or else all guests as one."""
    return player.bot or player.person or GUESTS


class Statistics:
    def __init__(self) -> None:
        self.careers: defaultdict[str, Career] = defaultdict(Career)
        self.counted: set[str] = set()  # The records' names.

    def add(self, game: Summary) -> None:
        result, places, sides = game.result, game.places, game.sides
        for seat, player in enumerate(game.players if game.counted else ()):
            career = self.careers[identity(player)]
            career.dice = [before + more for before, more in zip(career.dice, result.dice[seat], strict=True)]
            own, feat = career.by_game[game.game], result.feats[seat]
            own.played += 1
            own.won += seat in result.winners and len(places) > 1
            own.best = max(filter(None, (own.best, feat)), default=None)  # Scoring nothing is no feat.
            if len(set(sides)) > 2:
                own.places.append(places[seat])
            rivals = [other for other, side in enumerate(sides) if side != sides[seat]]
            for other, them in enumerate(game.players):
                if other in rivals:
                    career.against[identity(them)].add(places[seat], places[other])
                elif other != seat:
                    career.beside[identity(them)].add(places[seat], places[rivals[0]])

    def dice_of(self, identities: Sequence[str]) -> list[int]:
        return [sum(self.careers[each].dice[face] for each in identities) for face in range(6)]


@lru_cache(maxsize=1)
def _so_far(home: Home) -> Statistics:
    return Statistics()


def add_up(home: Home) -> Thinking[Statistics]:
    """Only the games that are new since the last time, unless one has gone."""
    names, shelf = home.names(saves.RECORDS), archive.archive_of(home)
    if not _so_far(home).counted.issubset(names):
        _so_far.cache_clear()
    statistics = _so_far(home)
    for name in [name for name in names if name not in statistics.counted]:
        if game := (yield from shelf.summary(name)):
            statistics.add(game)
            statistics.counted.add(name)
        yield
    shelf.keep_index()
    return statistics


def chi_square(faces: Sequence[int]) -> float:
    expected = sum(faces) / 6
    return sum((count - expected) ** 2 / expected for count in faces)


def fair_margin(thrown: int) -> float:
    """A fair die's share of one face is this near a sixth, 19 times in 20."""
    return 1.96 * math.sqrt(5 / 36 / thrown)
