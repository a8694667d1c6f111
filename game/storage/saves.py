"""Unfinished games. Each has a file of its own, so starting one never costs another."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath
from typing import Any

from msgspec.structs import replace

from game.core.play.match import Match
from game.storage import recent
from game.storage.home import Home
from game.storage.names import new_name

RECORDS = "records"


@dataclass
class Save:
    """The file that a game, or all the games of a series in turn, is kept in."""

    home: Home
    name: str = field(default_factory=lambda: new_name("saves"))

    def begin(self, match: Match[Any]) -> None:
        self.store(match)
        recent.note(self.home, self.name)

    def store(self, match: Match[Any]) -> None:
        if (name := self.home.store(self.name, match.record)) != self.name:
            self.name = name
            recent.note(self.home, name)

    def game_name(self, match: Match[Any]) -> str:
        """What the files that this game leaves behind are called."""
        return f"{PurePosixPath(self.name).stem}-{match.series.number}.json"

    def file(self, match: Match[Any]) -> None:
        """Keep a finished game under records/."""
        finished = replace(match.record, result=match.result)
        self.home.store(f"{RECORDS}/{self.game_name(match)}", finished, over="")

    def move_on(self, match: Match[Any]) -> None:
        """From a game that has been filed to the next, if its series has one."""
        if match.series_over:
            self.discard()
        else:
            self.name = self.home.store(self.name, match.sequel())

    def discard(self) -> None:
        self.home.remove(self.name)


def unfinished(home: Home, others: Sequence[str] = ()) -> list[Save]:
    """Return the saved games, and `others` that lie in another folder, the most recently played first."""
    return [Save(home, name) for name in recent.latest_first(home, "saves", others)]


def finished(home: Home) -> list[str]:
    """The newest first, and then any that were added under names of their own."""
    return sorted(home.names(RECORDS), key=lambda name: not name[len(RECORDS) + 1].isdigit())
