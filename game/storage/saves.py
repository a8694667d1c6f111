"""Unfinished games. Each has a file of its own, so starting one never costs another."""

import math
import os
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any

from msgspec.structs import replace

from game.core.match import Match
from game.storage.home import Home, unique_name

RECORDS = "records"


def _new_name() -> str:
    return f"saves/{unique_name()}.json"


@dataclass
class Save:
    """The file that a game, or all the games of a series in turn, is kept in."""

    home: Home
    name: str = field(default_factory=_new_name)

    def follow(self, match: Match[Any]) -> None:
        """Save the match now and after every entry."""

        def store() -> None:
            if self.home.contested(self.name):
                self.name = _new_name()  # From here on there are two games, and both are kept.
            self.home.store(self.name, match.record)

        match.on_entry = store
        store()

    def game_name(self, match: Match[Any]) -> str:
        """What the files that this game leaves behind are called."""
        return f"{PurePosixPath(self.name).stem}-{match.series.number}.json"

    def file(self, match: Match[Any]) -> None:
        """Keep a finished game under records/."""
        self.home.store(f"{RECORDS}/{self.game_name(match)}", replace(match.record, result=match.result))

    def move_on(self, match: Match[Any]) -> None:
        """From a game that has been filed to the next, if its series has one."""
        if match.series_over:
            self.discard()
        else:
            self.home.store(self.name, match.sequel())

    def discard(self) -> None:
        self.home.remove(self.name)


def unfinished(home: Home) -> list[Save]:
    """The most recently played first."""
    played = dict.fromkeys(home.names("saves"), math.inf)
    for name in played:
        with suppress(OSError):  # It is only in memory, or another running copy has just finished it.
            played[name] = os.stat(f"{home.folder}/{name}").st_mtime  # noqa: PTH116 - Paths are slow
    return [Save(home, name) for name in sorted(played, key=played.__getitem__, reverse=True)]
