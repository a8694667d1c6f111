"""Adding up finished games."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from msgspec.structs import replace

from game.core.record import Player
from game.core.thinking import Thinking
from game.core.words import _, listed
from game.menu import archive
from game.menu.archive import Summary
from game.menu.players.trophies import TROPHIES, Part, Trophy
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
        # By person or guest's name: who that is, and the record in which they first won it.
        self.trophies: dict[Trophy, dict[str, tuple[Player, str]]] = {}

    def add(self, name: str, game: Summary) -> None:
        self.counted.add(name)
        if not game.counted:
            return
        for seat, player in enumerate(game.players):
            career = self.careers[GUESTS if player.team else identity(player)]
            career.dice = [
                before + more for before, more in zip(career.dice, game.result.dice[seat], strict=True)
            ]
        for seat, player, deeds in game.everyone():
            self._add_results(self.careers[identity(player)], game, seat, player)
            for trophy in () if player.bot else TROPHIES[game.game]:
                if trophy.earned(Part(game, seat, deeds)):
                    holders, who = self.trophies.setdefault(trophy, {}), player.person or player.name
                    holders.setdefault(
                        who, (replace(player, colour=player.colour_at(seat), crowned=False), name)
                    )

    def _add_results(self, career: Career, game: Summary, seat: int, player: Player) -> None:
        result, places, sides = game.result, game.places, game.sides
        own, feat = career.by_game[game.game], None if game.players[seat].team else result.feats[seat]
        own.played += 1
        own.won += seat in result.winners and len(places) > 1
        own.best = max(filter(None, (own.best, feat)), default=None)  # Scoring nothing is no feat.
        if len(set(sides)) > 2:
            own.places.append(places[seat])
        rivals = [other for other, side in enumerate(sides) if side != sides[seat]]
        for other, them, _deeds in game.everyone() if rivals else ():
            if other in rivals:
                career.against[identity(them)].add(places[seat], places[other])
            elif them is not player:
                career.beside[identity(them)].add(places[seat], min(map(places.__getitem__, rivals)))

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
    for name in [name for name in reversed(names) if name not in statistics.counted]:
        if game := (yield from shelf.summary(name)):
            statistics.add(name, game)
        yield
    shelf.keep_index()
    return statistics


def trophies_from(home: Home, record: str) -> Thinking[list[str]]:
    """In words, those that were first won in this game."""
    news = []
    for trophy, holders in (yield from add_up(home)).trophies.items():
        if names := [player.name for player, first in holders.values() if first == record]:
            news.append(
                _(
                    "A trophy for {names}: {trophy}! {task}",
                    names=listed(names),
                    trophy=trophy.name,
                    task=trophy.task,
                )
            )
    return news


def chi_square(faces: Sequence[int]) -> float:
    expected = sum(faces) / 6
    return sum((count - expected) ** 2 / expected for count in faces)


def fair_margin(thrown: int) -> float:
    """A fair die's share of one face is this near a sixth, 19 times in 20."""
    return 1.96 * math.sqrt(5 / 36 / thrown)
