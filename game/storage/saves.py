"""Unfinished games. Each has a file of its own, so starting one never costs another."""

from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any

from game.core.match import Match
from game.core.record import Record
from game.storage.home import Home, unique_name


@dataclass(frozen=True)
class Save:
    """The file that a game, or all the games of a series in turn, is kept in."""

    home: Home
    name: str = field(default_factory=lambda: f"saves/{unique_name()}.json")

    def follow(self, match: Match[Any]) -> None:
        """Save the match now and after every entry."""

        def store() -> None:
            self.home.store(self.name, match.record)

        match.on_entry = store
        store()

    def game_name(self, match: Match[Any]) -> str:
        """What the files that this game leaves behind are called."""
        return f"{PurePosixPath(self.name).stem}-{match.series.number}.json"

    def finish(self, match: Match[Any]) -> None:
        """File a finished game under records/, and move on to the next if the series has one."""
        if not self.home.store(f"records/{self.game_name(match)}", match.record):
            return
        if match.series_over:
            self.discard()
        else:
            self.home.store(self.name, match.sequel())

    def discard(self) -> None:
        self.home.remove(self.name)


def unfinished(home: Home) -> list[tuple[Save, Record]]:
    """The most recently played first."""
    played = {}
    for name in home.names("saves"):
        with suppress(OSError):  # Another running copy may just have finished it.
            played[name] = (home.folder / name).stat().st_mtime_ns
    records = {name: home.load(name, Record) for name in sorted(played, key=played.__getitem__, reverse=True)}
    return [(Save(home, name), record) for name, record in records.items() if record]
