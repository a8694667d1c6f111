"""Those who have just been playing, and the seats that they take at the next game."""

import time
from collections.abc import Sequence

from game.core.documents import Document
from game.core.records.record import Player
from game.storage import people
from game.storage.home import Home

_FILE = "setups/company.json"
_AN_EVENING = 6 * 3600  # After these seconds, each game's own lineup is the better guess.


class Company(Document, frozen=True):
    FORMAT = 1

    format: int
    players: tuple[Player, ...]
    seated_at: float  # In seconds since 1970.


def remember(home: Home, players: Sequence[Player]) -> None:
    named = (player for player in players if not (player.bot or player.nameless))
    home.load(_FILE, Company)  # Only a file that has been read can be written over.
    home.store(_FILE, Company(Company.FORMAT, tuple(named), round(time.time())))


def recall(home: Home) -> tuple[Player, ...]:
    company = home.load(_FILE, Company)
    if not company or abs(time.time() - company.seated_at) >= _AN_EVENING:
        return ()
    return tuple(filter(None, (people.current(home, player) for player in company.players)))


def joined(
    players: Sequence[Player], company: Sequence[Player], most: int, *, computers_give_way: bool = False
) -> tuple[Player, ...]:
    """Seat the company: in nameless seats, then those of absent people, then new seats or the computers'."""
    here, sitting = ({player.person for player in each} for each in (company, players))
    others = [(seat, player) for seat, player in enumerate(players) if player.person not in here]
    nameless = [seat for seat, player in others if player.nameless]
    away = [seat for seat, player in others if not player.bot and seat not in nameless]
    computers = [seat for seat, player in others if player.bot and seat not in nameless]
    new = list(range(len(players), most))
    free = nameless + away + (computers + new if computers_give_way else new + computers)
    standing = [player for player in company if player.person not in sitting]
    return tuple((dict(enumerate(players)) | dict(zip(free, standing, strict=False))).values())
