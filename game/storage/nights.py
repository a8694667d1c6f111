"""The files of game nights: one for each night, and beside it the record of the game being played."""

from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath

from msgspec.structs import replace

from game.core.records.night import Night
from game.core.records.record import Player
from game.storage import names, people, recent
from game.storage.home import Home
from game.storage.saves import RECORDS, Save

FOLDER = "nights"
_GAMES = f"{FOLDER}/games"


def new_name() -> str:
    return names.new_name(FOLDER)


def keep(home: Home, name: str, night: Night) -> str:
    if night.over and not night.number:
        night = replace(night, number=1 + max((each.number for _name, each in _stored(home)), default=0))
    name = home.store(name, night)
    recent.note(home, name)
    return name


def under_way(home: Home) -> Iterator[tuple[str, Night]]:
    """Return the unfinished nights, latest first. There are several only if two running copies played one."""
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
    """Return the night with its people's ids, and their names and child's help as they are now.

    They keep the looks that they began with.
    """

    def present(player: Player) -> Player:
        if player.bot and not player.person:
            return player
        now = people.current(home, replace(player, bot=None)) or player
        return replace(player, name=now.name, person=now.person, nameless=now.nameless, child=now.child)

    return replace(night, players=tuple(map(present, night.players)))


def stranded_games(home: Home) -> list[str]:
    """Return the names of the games in progress whose night is lost or will not open."""
    stems = {game: PurePosixPath(game).stem.rpartition("-")[0] for game in home.names(_GAMES)}
    return [game for game, stem in stems.items() if not home.load(f"{FOLDER}/{stem}.json", Night)]


def crowned(players: Sequence[Player], champions: Sequence[Player]) -> tuple[Player, ...]:
    reigning = set(map(_identity, champions))
    return tuple(replace(player, crowned=_identity(player) in reigning) for player in players)


def _identity(player: Player) -> str:
    """Return a person's id. A computer has none, and is known by its level and its face."""
    return f"{player.bot} {player.face}" if player.bot and not player.person else people.id_of(player)


def save_for(home: Home, name: str, fixture: int) -> Save:
    return Save(home, f"{_GAMES}/{_stem(name)}-{fixture:03}.json")


def night_of(record: str) -> str:
    """Return the name of the night that a finished game belongs to, if there is such a night."""
    return f"{FOLDER}/{record.removeprefix(f'{RECORDS}/').rsplit('-', 2)[0]}.json"


def left_in(home: Home, folder: str, name: str) -> list[str]:
    """Return the files that a night's games left in a folder, in the order in which they were played."""
    start = f"{folder}/{_stem(name)}-"
    own = (each for each in home.names(folder) if each.startswith(start))
    return sorted(each for each in own if each.removeprefix(start).count("-") == 1)


def _stored(home: Home) -> Iterator[tuple[str, Night]]:
    for name in recent.latest_first(home, FOLDER):
        if night := home.load(name, Night):
            yield name, night


def _stem(name: str) -> str:
    return name.removeprefix(f"{FOLDER}/").removesuffix(".json")
