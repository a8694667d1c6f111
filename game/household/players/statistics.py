"""Each person's statistics and trophies, added up from the finished games."""

import math
from collections import defaultdict
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from msgspec.structs import replace

from game.core.play.honours import Prize, Trophy
from game.core.records.night import Night
from game.core.records.record import LEVELS, Player
from game.core.tasks import Task
from game.core.words import _, listed
from game.household import archive
from game.household.archive import Summary
from game.household.players.nights_won import NightsWon, honours_of
from game.household.players.trophies import trophies_earned
from game.storage import nights, people, saves
from game.storage.home import Home
from game.voyage.journeys import journeys

GUESTS = "guests"
SUSPICIOUS = 11.07  # The chi-square that fair dice exceed once in twenty.


@dataclass
class Score:
    won: int = 0
    drawn: int = 0
    lost: int = 0
    played: int = 0
    cups: int = 0  # The cups that were won. Each of their heats counts as a game.
    best: int | None = None
    places: list[float] = field(default_factory=list)  # The place in each game that had a rival.

    def include(self, other: "Score") -> None:
        self.played += other.played
        self.won += other.won
        self.drawn += other.drawn
        self.lost += other.lost

    def add(self, place: int, rivals_place: int) -> None:
        self.played += 1
        self.won += place < rivals_place
        self.drawn += place == rivals_place
        self.lost += place > rivals_place


@dataclass
class Career:
    """One person's results over all finished games."""

    by_game: defaultdict[str, Score] = field(default_factory=lambda: defaultdict(Score))
    against: defaultdict[str, Score] = field(
        default_factory=lambda: defaultdict(Score)
    )  # Keyed by `identity`.
    beside: defaultdict[str, Score] = field(default_factory=lambda: defaultdict(Score))  # Results by partner.
    dice: list[int] = field(default_factory=lambda: [0] * 6)
    medals: int = 0  # The medals won on the Voyage.
    nights: NightsWon = field(default_factory=NightsWon)


def identity(player: Player) -> str:
    """Return a computer's level, or a person's id."""
    return player.bot or people.id_of(player)


def guests_as_one(scores: Mapping[str, Score], roster: Container[str]) -> dict[str, Score]:
    """Return scores by `identity`, with everyone who is not saved added up under `GUESTS`."""
    merged = defaultdict[str, Score](Score)
    for who, score in scores.items():
        merged[who if who in roster or who in LEVELS else GUESTS].include(score)
    return merged


def _place_of(game: Summary, seat: int) -> float:
    """Return a seat's place for an average. Only a win counts as 1, so a draw between two counts as 1.5."""
    if game.places[seat] > 1 or seat in game.result.winners:
        return game.places[seat]
    level = {side for side, place in zip(game.sides, game.places, strict=True) if place == 1}
    return (1 + len(level)) / 2


class Statistics:
    """The household's totals over all finished games."""

    def __init__(self) -> None:
        self.careers: defaultdict[str, Career] = defaultdict(Career)
        self.counted: set[str] = set()  # The names of the records that have been added up.
        # For each trophy, by winner's id: the winner, and the records in which they won it.
        self.trophies: dict[Prize, dict[str, tuple[Player, list[str]]]] = {}
        self.finished_nights: dict[str, Night] = {}  # By name. A finished night never changes.

    def add(self, name: str, game: Summary) -> None:
        self.counted.add(name)
        if not game.counted:
            return
        for seat, player, shares in game.everyone():
            unaided = all(share.bot == player.bot for share in shares if share.moves)
            self._add_results(self.careers[identity(player)], game, seat, player, unaided=unaided)
            for share in shares:
                doer = replace(player, bot=share.bot, colour=player.colour_at(seat), crowned=False)
                career = self.careers[identity(doer)]
                career.dice = [before + more for before, more in zip(career.dice, share.dice, strict=True)]
                if not doer.bot:
                    earned = trophies_earned(game, seat, share.deeds, unaided=unaided and not player.bot)
                    self._add_trophies(name, doer, earned)

    def _add_trophies(self, name: str, player: Player, earned: Sequence[Trophy]) -> None:
        for trophy in earned:
            holders = self.trophies.setdefault(trophy, {})
            _holder, records = holders.setdefault(identity(player), (player, []))
            records.append(name)

    def _add_results(
        self, career: Career, game: Summary, seat: int, player: Player, *, unaided: bool
    ) -> None:
        result, places, sides = game.result, game.places, game.sides
        own = career.by_game[game.game]
        feat = result.feats[seat] if unaided and not game.players[seat].team else None
        own.played += 1
        own.won += seat in result.winners and len(places) > 1
        own.cups += seat in game.cup_winners
        own.best = max(filter(None, (own.best, feat)), default=None)  # Scoring nothing is no feat.
        if len(set(sides)) > 1:
            own.places.append(_place_of(game, seat))
        rivals = [other for other, side in enumerate(sides) if side != sides[seat]]
        for other, them, _shares in game.everyone() if rivals else ():
            if other in rivals:
                career.against[identity(them)].add(places[seat], places[other])
            elif them != player:
                career.beside[identity(them)].add(places[seat], min(map(places.__getitem__, rivals)))

    def count_nights(self) -> None:
        """Work out everyone's nights and trophies afresh, since a run of wins depends on their order."""
        honours = honours_of(self.finished_nights)
        for who in {*self.careers, *honours.by_person}:
            self.careers[who].nights = honours.by_person[who]
        of_games = {trophy: won for trophy, won in self.trophies.items() if isinstance(trophy, Trophy)}
        self.trophies = honours.trophies | of_games

    def dice_of(self, identities: Sequence[str]) -> list[int]:
        return [sum(self.careers[each].dice[face] for each in identities) for face in range(6)]


@lru_cache(maxsize=1)
def _so_far(home: Home) -> Statistics:
    return Statistics()


def add_up(home: Home) -> Task[Statistics]:
    """Return the statistics. Only new games are read, unless a counted game has been deleted."""
    names, shelf = home.names(saves.RECORDS), archive.archive_of(home)
    if not _so_far(home).counted.issubset(names):
        _so_far.cache_clear()
    statistics = _so_far(home)
    for name in [name for name in reversed(names) if name not in statistics.counted]:
        if game := (yield from shelf.summary(name)):
            statistics.add(name, game)
        yield
    shelf.keep_index()
    known, finished = statistics.finished_nights, {}
    for name in home.names(nights.FOLDER):
        if (night := known.get(name) or home.load(name, Night)) and night.over:
            finished[name] = night
        yield
    statistics.finished_nights = finished
    statistics.count_nights()
    medals = journeys.medals_by_person(home)
    for who in {*statistics.careers, *medals}:
        statistics.careers[who].medals = medals.get(who, 0)
    return statistics


def trophies_from(home: Home, *records: str) -> Task[list[str]]:
    """Return a sentence for each trophy that someone won for the first time in these games or nights."""
    news = []
    for trophy, holders in (yield from add_up(home)).trophies.items():
        if names := [player.name for player, won_in in holders.values() if set(won_in) <= set(records)]:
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
    """Return how near to a sixth a fair die's share of one face stays, 19 times in 20."""
    return 1.96 * math.sqrt(5 / 36 / thrown)
