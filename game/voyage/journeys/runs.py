"""The runs that a party keeps for each stop, as records in its folder."""

from dataclasses import dataclass
from typing import Literal

from game.core.errors import RefusedError
from game.core.play.match import Match
from game.core.records.record import Record
from game.games.stroke_star.engine import ENGINE
from game.games.stroke_star.rules import Race
from game.games.stroke_star.solo import flicks_made
from game.storage import files
from game.storage.home import Home

# A run that gathered all the stardust is kept as well as the best run, where the best run did not.
Kind = Literal["best", "stardust", "under-way"]
_ENDINGS: dict[Kind, str] = {"best": ".json", "stardust": "-stardust.json", "under-way": "-under-way.json"}


@dataclass(frozen=True)
class Runs:
    """One party's runs on one stop."""

    home: Home
    stem: str  # How the names of their files begin.

    @classmethod
    def on(cls, home: Home, folder: str, key: str) -> "Runs":
        return cls(home, f"{folder}/{files.version(key.encode())}")

    def file(self, kind: Kind) -> str:
        return self.stem + _ENDINGS[kind]

    def record(self, kind: Kind) -> Record | None:
        return self.home.load(self.file(kind), Record)

    def match(self, kind: Kind) -> Match[Race] | None:
        """Replay a run. One that breaks the rules is set aside as damaged."""
        record = self.record(kind)
        try:
            return Match(ENGINE, record) if record and record.game == "stroke-star" else None
        except RefusedError as error:
            self.home.reject(self.file(kind), error)
            return None

    def offer(self, run: Match[Race]) -> None:
        """Keep a successful run if it is the shortest, or the only one with all the stardust."""
        rivals = [each for each in (self.match("best"), run) if each]
        best, *others = sorted(rivals, key=lambda each: flicks_made(each.state))
        for other in others:
            if best.state.stardust and not other.state.stardust and not self.match("stardust"):
                self.home.store(self.file("stardust"), other.record)
        if best is run:
            self.home.store(self.file("best"), run.record)

    def keep_going(self, record: Record) -> None:
        self.record("under-way")  # Only a file that has been read can be written over.
        self.home.store(self.file("under-way"), record)

    def take_up(self, record: Record) -> None:
        """Make another party's unfinished run the one under way, unless this one's has gone as far."""
        own = self.record("under-way")
        if not own or len(own.log) < len(record.log):
            self.keep_going(record)

    def put_away(self) -> None:
        self.home.remove(self.file("under-way"))
