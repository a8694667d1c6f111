"""Game nights. Each has a file, and beside it the record of whichever of its games is being played.

A night of format 1 was planned whole, with byes and several tables a round, each worth ten points.
One of format 2 has one table a round, which is added when the last has been played.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import PurePosixPath
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from game.core.documents import Document
from game.core.records.record import Count, Figure, Player
from game.core.words import _
from game.storage import names, people, recent
from game.storage.home import Home
from game.storage.saves import RECORDS, Save

FOLDER = "nights"
_GAMES = f"{FOLDER}/games"
MOST_ROUNDS = 8
MOST_PLAYERS = 8


class Fixture(Struct, frozen=True, omit_defaults=True):
    round: Count
    game: str
    seats: Annotated[tuple[Count, ...], Meta(min_length=1)]  # Which of the night's players take part.
    sky: str = ""
    bye: bool = False
    points: tuple[Count, ...] = ()  # For each of them, once it is played.
    sides: tuple[Count, ...] = ()  # For each of them, a seat at the table. Else they have one each.
    worth: Count = 10  # To its winner.
    options: dict[str, bool | int | str | None] = field(default_factory=dict)  # With `best_of`.
    offers: tuple[str, ...] = ()  # The games that it is picked from.
    picker: Count | None = None
    skipped: bool = False
    # For each finished game of its series: the people for whom a computer made most of the moves.
    stood_in_for: tuple[tuple[Count, ...], ...] = ()

    @property
    def teams(self) -> list[tuple[int, ...]]:
        """By seat at the table."""
        pairs = list(zip(self.seats, self.sides or range(len(self.seats)), strict=True))
        return [
            tuple(player for player, own in pairs if own == side) for side in sorted({s for _p, s in pairs})
        ]

    @property
    def waiting(self) -> bool:
        return not (self.points or self.bye or self.skipped)


class Standing(NamedTuple):
    player: int
    place: int
    points: int
    wins: int


class Night(Document, frozen=True):
    FORMAT = 2
    EARLIER_FORMATS = (1,)

    format: int
    players: Annotated[tuple[Player, ...], Meta(min_length=2, max_length=MOST_PLAYERS)]
    fixtures: Annotated[tuple[Fixture, ...], Meta(min_length=1, max_length=200)]
    over: bool = False
    programme: Annotated[
        tuple[str, ...], Meta(max_length=MOST_ROUNDS)
    ] = ()  # A game for each round, as wished.
    head_starts: dict[int, Count] = field(default_factory=dict)  # By latecomer.
    number: Figure = 0  # Counts the household's nights as they end, since the clock may be wrong.

    def __post_init__(self) -> None:
        for fixture in self.fixtures:
            strangers = max(*fixture.seats, fixture.picker or 0) >= len(self.players)
            if strangers or {len(fixture.points), len(fixture.sides)} - {0, len(fixture.seats)}:
                raise ValueError(_("a fixture does not fit the players"))
        rounds = [-1, *(fixture.round for fixture in self.fixtures)]
        if (
            any(later - earlier not in (0, 1) for earlier, later in pairwise(rounds))
            or rounds[-1] >= MOST_ROUNDS
        ):
            raise ValueError(_("the rounds do not run from 0 to at most {last}", last=MOST_ROUNDS - 1))

    @property
    def rounds(self) -> int:
        return max(len(self.programme), self.fixtures[-1].round + 1)

    @property
    def up_next(self) -> int | None:
        waiting = (index for index, fixture in enumerate(self.fixtures) if fixture.waiting)
        return None if self.over else next(waiting, None)

    @property
    def standings(self) -> list[Standing]:
        """By points, then by games won outright. Those still level share a place."""
        totals = {player: [self.head_starts.get(player, 0), 0] for player in range(len(self.players))}
        for fixture in self.fixtures:
            for player, points in zip(fixture.seats, fixture.points, strict=False):
                totals[player][0] += points
                totals[player][1] += points == fixture.worth
        table = [
            Standing(player, 1 + sum(other > own for other in totals.values()), *own)
            for player, own in totals.items()
        ]
        return sorted(table, key=lambda standing: standing.place)

    @property
    def winners(self) -> list[Player]:
        """Nobody, if everyone is level."""
        first = [self.players[standing.player] for standing in self.standings if standing.place == 1]
        return first if len(first) < len(self.players) else []

    @property
    def champions(self) -> list[Player]:
        """The winners who get a crown, which takes having played."""
        absent = [self.players[player] for player in range(len(self.players)) if self.was_absent(player)]
        return [winner for winner in self.winners if winner not in absent]

    def games_missed(self, player: int) -> int:
        """Count the games that a computer played for this person."""
        return sum(player in away for fixture in self.fixtures for away in fixture.stood_in_for)

    def was_absent(self, player: int) -> bool:
        """Whether a computer played most of this person's games."""
        games = sum(
            max(len(fixture.stood_in_for), bool(fixture.points))
            for fixture in self.fixtures
            if player in fixture.seats and not fixture.bye
        )
        return 2 * self.games_missed(player) > games


def new_name() -> str:
    return names.new_name(FOLDER)


def keep(home: Home, name: str, night: Night) -> str:
    if night.over and not night.number:
        night = replace(night, number=1 + max((each.number for _name, each in _stored(home)), default=0))
    name = home.store(name, night)
    recent.note(home, name)
    return name


def under_way(home: Home) -> Iterator[tuple[str, Night]]:
    """The most recently played first. There are several only if two running copies played one night."""
    return ((name, night) for name, night in _stored(home) if night.up_next is not None)


def latest_first(home: Home) -> dict[str, Night]:
    """Return the nights by name: those under way, and then the others from the last that ended."""
    return dict(sorted(_stored(home), key=lambda pair: (pair[1].over, -pair[1].number)))


def champions(home: Home) -> list[Player]:
    """Return those who wear the crown, which is decided by the last night that had a winner."""
    nights = latest_first(home).values()
    winners = next((night.champions for night in nights if night.over and night.winners), [])
    return list(filter(None, (people.current(home, winner) for winner in winners)))


def with_present_names(home: Home, night: Night) -> Night:
    """Return the night with its people's ids and present names. They keep the looks that they began with."""

    def present(player: Player) -> Player:
        if player.bot and not player.person:
            return player
        now = people.current(home, replace(player, bot=None)) or player
        return replace(player, name=now.name, person=now.person, nameless=now.nameless)

    return replace(night, players=tuple(map(present, night.players)))


def stranded_games(home: Home) -> list[str]:
    """Return the names of the games in progress whose night is lost or will not open."""
    stems = {game: PurePosixPath(game).stem.rpartition("-")[0] for game in home.names(_GAMES)}
    return [game for game, stem in stems.items() if not home.load(f"{FOLDER}/{stem}.json", Night)]


def crowned(players: Sequence[Player], champions: Sequence[Player]) -> tuple[Player, ...]:
    reigning = set(map(_wearer, champions))
    return tuple(replace(player, crowned=_wearer(player) in reigning) for player in players)


def _wearer(player: Player) -> str:
    """Return a person's id. A computer has none, and is known by its level and its face."""
    return f"{player.bot} {player.face}" if player.bot and not player.person else people.id_of(player)


def save_for(home: Home, name: str, fixture: int) -> Save:
    return Save(home, f"{_GAMES}/{_stem(name)}-{fixture:03}.json")


def night_of(record: str) -> str:
    """The name of the night that a finished game belongs to, if there is such a night."""
    return f"{FOLDER}/{record.removeprefix(f'{RECORDS}/').rsplit('-', 2)[0]}.json"


def _stored(home: Home) -> Iterator[tuple[str, Night]]:
    for name in recent.latest_first(home, FOLDER):
        if night := home.load(name, Night):
            yield name, night


def _stem(name: str) -> str:
    return name.removeprefix(f"{FOLDER}/").removesuffix(".json")
