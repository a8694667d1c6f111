"""Those who have just been playing, and the seats that they take at the next game."""

import time
from collections.abc import Sequence

from msgspec.structs import replace

from game.core.documents import Document
from game.core.records.record import Player
from game.storage import people
from game.storage.home import Home
from game.ui.app import App

_FILE = "setups/company.json"
_AN_EVENING = 6 * 3600  # After these seconds, each game's own lineup is the better guess.


class Company(Document, frozen=True):
    FORMAT = 1

    format: int
    players: tuple[Player, ...]
    seated_at: float  # In seconds since 1970.
    young_guests: tuple[str, ...] = ()  # The ids of the nameless guests who are young children.


def remember(home: Home, players: Sequence[Player]) -> None:
    named = (player for player in players if not (player.bot or player.nameless))
    earlier, here = _this_evening(home), {player.person for player in players}
    young = [id for id in earlier.young_guests if id not in here] if earlier else []
    young += [player.person for player in players if player.nameless and player.child]
    home.store(_FILE, Company(Company.FORMAT, tuple(named), round(time.time()), tuple(young)))


def recall(home: Home) -> tuple[Player, ...]:
    if not (company := _this_evening(home)):
        return ()
    return tuple(filter(None, (people.current(home, player) for player in company.players)))


def on_phones(app: App) -> list[Player]:
    """Return those who have picked themselves on a phone, as they are now. A sleeping phone counts."""
    holders = app.phones.holders.values() if app.phones else ()
    return list(filter(None, (people.current(app.home, player) for player in holders)))


def with_young_guests(home: Home, players: Sequence[Player]) -> tuple[Player, ...]:
    """Make each nameless guest a young child, or not, as they were at this evening's last game."""
    if not (company := _this_evening(home)):
        return tuple(players)
    return tuple(
        replace(player, child=player.person in company.young_guests) if player.nameless else player
        for player in players
    )


def _this_evening(home: Home) -> Company | None:
    company = home.load(_FILE, Company)
    return company if company and abs(time.time() - company.seated_at) < _AN_EVENING else None


def joined(
    players: Sequence[Player], company: Sequence[Player], most: int, default_computer: int | None = None
) -> tuple[Player, ...]:
    """Seat the company in place of nameless guests, then absent people, then the default computer.

    The rest get new seats, and take those of chosen computers only if the game has no more.
    """
    here, sitting = ({player.person for player in each} for each in (company, players))
    others = [(seat, player) for seat, player in enumerate(players) if player.person not in here]
    nameless = [seat for seat, player in others if player.nameless]
    away = [seat for seat, player in others if not player.bot and seat not in nameless]
    default = [] if default_computer is None else [default_computer]
    chosen = [seat for seat, player in others if player.bot and seat not in nameless + default]
    free = [*nameless, *away, *default, *range(len(players), most), *chosen]
    standing = [player for player in company if player.person not in sitting]
    return tuple((dict(enumerate(players)) | dict(zip(free, standing, strict=False))).values())
