"""The finished games, as far as lists and statistics need them. Each log is played through once."""

import os
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from typing import Any

import msgspec
from msgspec import Struct

from game.catalog import GAMES
from game.core import documents
from game.core.errors import RefusedError
from game.core.play.match import up_to
from game.core.play.shares import Share, as_played, shares_of
from game.core.records.progress import StoredProgress
from game.core.records.record import Player, Record, Result
from game.core.tasks import Task
from game.core.words import Verbatim, _
from game.storage import files
from game.storage.home import Home

_INDEX = "cache/records.json"
_INDEX_BYTES = 200 * 2**20


class Summary(Struct, frozen=True, gc=False, array_like=True):
    """The outcome of one stored game, worked out by replaying its log."""

    game: str
    players: tuple[Player, ...]
    result: Result
    over: bool
    started: str
    counted: bool
    sky: str
    stamp: tuple[int, int]  # The size and the time of the file that was read.
    places: tuple[int, ...]  # Each seat's place, once the game is over.
    sides: tuple[int, ...]  # Each seat's side. Partners have the same number.
    shares: list[Share]
    house_rules: dict[str, Any]  # The game's house rules and other options.
    heat: StoredProgress  # Which heat of its cup the game is. It is empty for any other game.
    cup_winners: tuple[int, ...]  # The seats that won the cup, if this is its last heat.
    sky_name_typed: bool

    @property
    def sky_name(self) -> str:
        return Verbatim(self.sky) if self.sky_name_typed else self.sky

    def everyone(self) -> Iterator[tuple[int, Player, list[Share]]]:
        return as_played(self.players, self.shares)


class Index(Struct):
    """The cache file of summaries. It is rebuilt if it is damaged or of another format."""

    format: int = 6
    summaries: dict[str, Summary] = {}


def load(home: Home, name: str) -> Record | None:
    """Return a stored record, or None if it is unreadable or this release lacks its game."""
    record = home.load(name, Record)
    if record and record.game not in GAMES:
        home.warn(_("{file} is a game that this Paper Stars does not have. It was left as it is.", file=name))
        return None
    return record


def sky_name_of(record: Record) -> str:
    """Return the name of a game's sky without reading the whole sky, or "" if the game has none."""
    sky = record.sky or {}
    name = str(sky.get("name", ""))
    return Verbatim(name) if sky.get("name_typed") else name


class Archive:
    """The summaries of stored games, cached so that each log is replayed only once."""

    def __init__(self, home: Home) -> None:
        self.home, self._index, self._grown = home, Index(), False
        with suppress(OSError, RefusedError, msgspec.DecodeError, UnicodeError):
            stored = msgspec.json.decode(files.read_bytes(home.folder / _INDEX, _INDEX_BYTES), type=Index)
            self._index = stored if stored.format == self._index.format else self._index

    def summary(self, name: str) -> Task[Summary | None]:
        stamp = 0, 0
        with suppress(OSError):  # The record may exist only in memory.
            status = os.stat(f"{self.home.folder}/{name}")  # noqa: PTH116 - thousands of Paths are slow
            stamp = status.st_size, status.st_mtime_ns
        if (known := self._index.summaries.get(name)) and known.stamp == stamp and known.game in GAMES:
            return known
        if not (record := load(self.home, name)):
            return None
        try:
            match = GAMES[record.game].match(up_to(record, 0))
            shares = yield from shares_of(match, record)
        except RefusedError as error:
            self.home.reject(name, error)
            return None
        sky, counted = sky_name_of(record), record.counted and match.over
        places = match.places if match.over else ()
        sides = tuple(min(match.side(seat)) for seat in range(len(record.players)))
        found = Summary(
            record.game,
            record.players,
            match.result,
            match.over,
            record.started,
            counted,
            sky,
            stamp,
            places,
            sides,
            shares,
            record.options if record.format > 1 else {},
            match.state.progress.stored if record.cup else {},
            match.engine.cup_winners(match.state, record),
            isinstance(sky, Verbatim),
        )
        self._index.summaries[name], self._grown = found, True
        return found

    def keep_index(self) -> None:
        if self._grown:
            self._grown = False
            with suppress(OSError):
                files.write_bytes(self.home.folder / _INDEX, documents.compact(self._index))


@lru_cache(maxsize=1)
def archive_of(home: Home) -> Archive:
    return Archive(home)
