"""Unfinished games. Each has a file of its own, so starting one never costs another."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from msgspec.structs import replace

from game.core.records.record import Record, Result, Series
from game.storage import recent
from game.storage.home import Home
from game.storage.names import new_name

RECORDS = "records"


@dataclass
class Save:
    """The file that a game, or all the games of a series in turn, is kept in."""

    home: Home
    name: str = field(default_factory=lambda: new_name("saves"))

    def begin(self, record: Record) -> None:
        self.store(record)
        recent.note(self.home, self.name)

    def store(self, record: Record) -> None:
        if (name := self.home.store(self.name, record)) != self.name:
            self.name = name
            recent.note(self.home, name)

    def game_name(self, record: Record) -> str:
        """Return the name of the files that this game leaves behind."""
        return f"{PurePosixPath(self.name).stem}-{(record.series or Series()).number}.json"

    def file(self, record: Record, result: Result) -> None:
        """Keep a finished game under records/."""
        self.home.store(f"{RECORDS}/{self.game_name(record)}", replace(record, result=result), over="")

    def move_on(self, sequel: Record | None) -> None:
        """Replace a game that has been filed with the next of its series, or remove it if there is none."""
        if sequel is None:
            self.discard()
        else:
            self.name = self.home.store(self.name, sequel)

    def discard(self) -> None:
        self.home.remove(self.name)


def series_of(record: str) -> str:
    """Return what the names of all the finished games of one series or cup begin with."""
    return re.sub(r"(-\d+)?\.json$", "", record)


def unfinished(home: Home, others: Sequence[str] = ()) -> list[Save]:
    """Return the saved games, and `others` that lie in another folder, the most recently played first."""
    return [Save(home, name) for name in recent.latest_first(home, "saves", others)]


def finished(home: Home) -> list[str]:
    """Return the finished games' names, newest first, and then any added under names of their own."""
    return sorted(home.names(RECORDS), key=lambda name: not name[len(RECORDS) + 1].isdigit())
