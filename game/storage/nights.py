"""Game nights. Each has a file, and beside it the record of whichever of its games is being played."""

from typing import Annotated

from msgspec import Meta, Struct

from game.core.record import Count, Player
from game.storage.home import Home, unique_name
from game.storage.saves import Save


class Fixture(Struct, frozen=True, omit_defaults=True):
    round: Count
    game: str
    seats: Annotated[tuple[Count, ...], Meta(min_length=1)]  # Which of the night's players sits in each.
    sky: str = ""
    bye: bool = False
    points: tuple[Count, ...] = ()  # By seat, once it is played.


class Night(Struct, frozen=True):
    format: int
    players: Annotated[tuple[Player, ...], Meta(min_length=2, max_length=8)]
    fixtures: Annotated[tuple[Fixture, ...], Meta(min_length=1, max_length=200)]
    over: bool = False

    def __post_init__(self) -> None:
        for fixture in self.fixtures:
            if max(fixture.seats) >= len(self.players) or len(fixture.points) not in (0, len(fixture.seats)):
                raise ValueError("a fixture does not fit the players")


def new_name() -> str:
    return f"nights/{unique_name()}.json"


def under_way(home: Home) -> tuple[str, Night] | None:
    """Only the latest can be, since a new one is offered only when that is over."""
    for name in home.names("nights")[:1]:
        if (
            (night := home.load(name, Night))
            and not night.over
            and not all(each.points or each.bye for each in night.fixtures)
        ):
            return name, night
    return None


def save_for(home: Home, name: str, fixture: int) -> Save:
    return Save(home, f"nights/games/{name.removeprefix('nights/').removesuffix('.json')}-{fixture:03}.json")
