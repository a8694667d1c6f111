"""Who travels. The Voyage, the players' own books and golf each have their own seats."""

from collections.abc import Sequence
from typing import Literal, get_args

from msgspec.structs import replace

from game.core.records.cast import default_name
from game.core.records.record import Player
from game.scenes.seats import company
from game.scenes.seats.lineup import Lineup, present, seated
from game.storage import people
from game.storage.home import Home
from game.voyage.journeys import journeys

Setup = Literal["voyage", "books", "golf"]
MOST = 4
MOST_GOLFERS = 8
_BORROWS_FROM: dict[Setup, Setup] = {"golf": "books", "books": "voyage"}


class Party(Lineup, frozen=True):
    players: tuple[Player, ...] = (Player(default_name(0, None)),)


def most_at(setup: Setup) -> int:
    return MOST_GOLFERS if setup == "golf" else MOST


def lineup_at(home: Home, setup: Setup) -> Party:
    """Return a setup's stored players. Without any, golf borrows from books, and books from the Voyage."""
    stored = home.load(_file(setup), Party)
    if not stored and setup in _BORROWS_FROM:
        return lineup_at(home, _BORROWS_FROM[setup])
    players = [player for player in (stored or Party()).players if not player.bot][: most_at(setup)]
    return Party(players=present(home, players or Party().players))


def party_at(home: Home, setup: Setup = "voyage") -> tuple[Player, ...]:
    return seated(lineup_at(home, setup).players)


def settle(home: Home, setup: Setup) -> None:
    """Store a setup's seats, so that they no longer follow another setup's."""
    home.store(_file(setup), lineup_at(home, setup))


def seat_golfers(home: Home, present_now: Sequence[Player]) -> None:
    """Give these people seats at golf, in place of nameless guests and of those who are away."""
    before = lineup_at(home, "golf").players
    players = company.with_their_looks(home, company.joined(before, present_now, MOST_GOLFERS))
    if players != before:
        home.store(_file("golf"), Party(players=players))


def sitting_down(home: Home, party: Sequence[Player]) -> tuple[Player, ...]:
    """Return a journey's party as a lineup, in which a guest takes the colour of their seat."""
    return present(home, [replace(member, colour=None, shape=None) for member in party])


def reseat(home: Home, party: Sequence[Player], successors: Sequence[Player]) -> None:
    """Seat its successors in every setup where a party sits."""
    for setup in get_args(Setup):
        if journeys.folder_of(party_at(home, setup)) == journeys.folder_of(party):
            home.store(_file(setup), Party(players=sitting_down(home, successors)))


def as_they_are_now(home: Home, party: Sequence[Player]) -> tuple[Player, ...]:
    """Return a stored party with today's names and looks. A member who was removed keeps their last."""
    return tuple(people.current(home, member) or member for member in party)


def _file(setup: Setup) -> str:
    return f"setups/{setup}.json"
