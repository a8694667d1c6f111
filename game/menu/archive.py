"""The finished games, as far as lists and statistics need them."""

from contextlib import suppress
from functools import lru_cache

import msgspec
from msgspec import Struct

from game.catalog import GAMES
from game.core import documents
from game.core.errors import RefusedError
from game.core.record import RECORD_BYTES, Player, Record, Result
from game.storage import files
from game.storage.home import Home


class Named(Struct, frozen=True):
    name: str = ""


class Summary(Struct, frozen=True, gc=False):
    """A record without its log, which is many times quicker to read."""

    format: int
    game: str
    players: tuple[Player, ...]
    result: Result
    started: str = ""
    counted: bool = True
    sky: Named | None = None

    @property
    def sound(self) -> bool:
        seats, result = len(self.players), self.result
        by_seat = (
            len(result.scores)
            == len(result.feats)
            == len(result.dice)
            == seats
            > max(result.winners, default=0)
        )
        return self.format == documents.FORMAT and self.game in GAMES and by_seat


def load(home: Home, name: str) -> Record | None:
    """A stored record of a game that this release has."""
    record = home.load(name, Record)
    if record and record.game not in GAMES:
        home.warn(f"{name} is a game that this Paper Stars does not have. It was left as it is.")
        return None
    return record


@lru_cache(maxsize=20_000)  # A finished game never changes.
def summary(home: Home, name: str) -> Summary | None:
    with suppress(OSError, RefusedError, ValueError, RecursionError):
        found = msgspec.json.decode(files.read_bytes(home.folder / name, RECORD_BYTES), type=Summary)
        if found.sound:
            return found
    return _by_playing_it(home, name)


def _by_playing_it(home: Home, name: str) -> Summary | None:
    """For a record that was put in the folder by hand, and has no `result`."""
    if not (record := load(home, name)):
        return None
    try:
        match = GAMES[record.game].match(record)
    except RefusedError as error:
        home.reject(name, error)
        return None
    sky = Named(str(record.sky.get("name"))) if record.sky else None
    counted = record.counted and match.over
    return Summary(record.format, record.game, record.players, match.result, record.started, counted, sky)
