"""Unfinished games. Each has a file of its own, so starting one never costs another."""

import os
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any

from msgspec.structs import replace

from game.core.match import Match
from game.storage.home import Home, unique_name

RECORDS = "records"


@dataclass(frozen=True)
class Save:
    """The file that a game, or all the games of a series in turn, is kept in."""

    home: Home
    name: str = field(default_factory=lambda: f"saves/{unique_name()}.json")

    def follow(self, match: Match[Any]) -> None:
        """Save the match now and after every entry."""

        def store() -> None:
            self.home.store_soon(self.name, match.record)

        match.on_entry = store
        store()

    def game_name(self, match: Match[Any]) -> str:
        """What the files that this game leaves behind are called."""
        return f"{PurePosixPath(self.name).stem}-{match.series.number}.json"

    def file(self, match: Match[Any]) -> bool:
        """Keep a finished game under records/."""
        return self.home.store(
            f"{RECORDS}/{self.game_name(match)}", replace(match.record, result=match.result)
        )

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
    played = {}
    for name in home.names("saves"):
        with suppress(OSError):  # Another running copy may just have finished it.
            played[name] = os.stat(f"{home.folder}/{name}").st_mtime_ns  # noqa: PTH116 - thousands of Paths are slow
    return [Save(home, name) for name in sorted(played, key=played.__getitem__, reverse=True)]
