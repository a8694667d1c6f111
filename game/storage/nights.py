"""Game nights. Each has a file, and beside it the record of whichever of its games is being played."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated

from msgspec import Meta, Struct

from game.core.documents import Document
from game.core.record import Count, Player
from game.core.words import _
from game.storage import names, recent
from game.storage.home import Home
from game.storage.saves import Save

MOST_ROUNDS = 8


class Fixture(Struct, frozen=True, omit_defaults=True):
    round: Count
    game: str
    seats: Annotated[tuple[Count, ...], Meta(min_length=1)]  # Which of the night's players sits in each.
    sky: str = ""
    bye: bool = False
    points: tuple[Count, ...] = ()  # By seat, once it is played.


class Night(Document, frozen=True):
    FORMAT = 1

    format: int
    players: Annotated[tuple[Player, ...], Meta(min_length=2, max_length=8)]
    fixtures: Annotated[tuple[Fixture, ...], Meta(min_length=1, max_length=200)]
    over: bool = False

    def __post_init__(self) -> None:
        for fixture in self.fixtures:
            if max(fixture.seats) >= len(self.players) or len(fixture.points) not in (0, len(fixture.seats)):
                raise ValueError(_("a fixture does not fit the players"))
        rounds = [-1, *(fixture.round for fixture in self.fixtures)]
        if (
            any(later - earlier not in (0, 1) for earlier, later in pairwise(rounds))
            or rounds[-1] >= MOST_ROUNDS
        ):
            raise ValueError(_("the rounds do not run from 0 to at most {last}", last=MOST_ROUNDS - 1))


def new_name() -> str:
    return names.new_name("nights")


def keep(home: Home, name: str, night: Night) -> str:
    name = home.store(name, night)
    recent.note(home, name)
    return name


def under_way(home: Home) -> Iterator[tuple[str, Night]]:
    """The most recently played first. There are several only if two running copies played one night."""
    for name in recent.latest_first(home, "nights"):
        night = home.load(name, Night)
        if night and not night.over and not all(each.points or each.bye for each in night.fixtures):
            yield name, night


def save_for(home: Home, name: str, fixture: int) -> Save:
    return Save(home, f"nights/games/{name.removeprefix('nights/').removesuffix('.json')}-{fixture:03}.json")
