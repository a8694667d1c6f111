"""The people of this evening: how they look, and who is next for a seat."""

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
    players: tuple[Player, ...]  # Whoever has waited longest for a game comes first.
    seated_at: float  # In seconds since 1970.
    young_guests: tuple[str, ...] = ()  # The ids of the nameless guests who are young children.


def remember(home: Home, players: Sequence[Player], seats: int | None = None) -> None:
    """Add a setup's named people to the company.

    Anyone else has gone home, unless the game's `seats` are too few for the whole company.
    """
    everyone = _with(home, players)
    if seats is None or len(everyone) <= seats:
        sitting = {player.person for player in players}
        everyone = [player for player in everyone if player.person in sitting]
    _store(home, everyone, players)


def note_game(home: Home, players: Sequence[Player]) -> None:
    """Keep the looks with which these players begin a game, and put them behind those who sit it out."""
    sitting = {player.person for player in players}
    _store(home, sorted(_with(home, players), key=lambda player: player.person in sitting), players)


def _with(home: Home, players: Sequence[Player]) -> list[Player]:
    """Return the company in its order, brought up to date from a game's players and followed by new ones."""
    named = (replace(player, crowned=False) for player in players if not (player.bot or player.nameless))
    return list({player.person: player for player in (*recall(home), *named)}.values())


def _store(home: Home, everyone: Sequence[Player], sitting: Sequence[Player]) -> None:
    earlier, here = _this_evening(home), {player.person for player in sitting}
    young = [id for id in earlier.young_guests if id not in here] if earlier else []
    young += [player.person for player in sitting if player.nameless and player.child]
    home.store(_FILE, Company(Company.FORMAT, tuple(everyone), round(time.time()), tuple(young)))


def recall(home: Home) -> tuple[Player, ...]:
    if not (company := _this_evening(home)):
        return ()
    return tuple(filter(None, (people.current(home, player) for player in company.players)))


def on_phones(app: App) -> list[Player]:
    """Return those who have picked themselves on a phone, as they are now. A sleeping phone counts."""
    holders = app.phones.holders.values() if app.phones else ()
    return list(filter(None, (people.current(app.home, player) for player in holders)))


def next_to_play(app: App, seats: int) -> list[Player]:
    """Return the people of this evening, whatever their devices.

    If the seats are too few, they go to whoever is choosing the game, and then to those who waited longest.
    """
    known = {player.person: player for player in recall(app.home)}
    queue = [*(player for player in on_phones(app) if player.person not in known), *known.values()]
    if len(queue) > seats:
        state = app.input_state
        chooser = state.acting or (state.seats.joined | state.seats.owners).get(state.active)
        queue.sort(key=lambda player: player.person != chooser)
    return queue[:seats]


def with_their_looks(home: Home, players: Sequence[Player]) -> tuple[Player, ...]:
    """Give each guest the face and the colour that they have had this evening.

    A saved player has first call on their own colour.
    """
    saved = people.roster(home)
    known = {player.person: player for player in recall(home) if player.person not in saved}
    reserved = {player.colour for player in players if player.person in saved}

    def dressed(player: Player) -> Player:
        if not (look := known.get(player.person)):
            return player
        colour, shape = (None, None) if look.colour in reserved else (look.colour, look.shape)
        return replace(player, face=look.face or player.face, colour=colour, shape=shape)

    return tuple(map(dressed, players))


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
