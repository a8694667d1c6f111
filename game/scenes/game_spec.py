"""What a game tells the rest of the program about itself: its manifest and its screens."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple

from game.core.errors import MalformedError
from game.core.play.deeds import Kind
from game.core.play.honours import Award, Trophy
from game.core.play.host import Host
from game.core.play.match import Match
from game.core.play.options import Option, options_of
from game.core.play.rules import Engine
from game.core.records.progress import StoredProgress, Unit
from game.core.records.record import Record
from game.core.words import Phrase, _, ngettext

if TYPE_CHECKING:  # The commands that have no window read this too, and must not wait for pygame.
    from pygame import FRect

    from game.core.play.lesson import Lesson
    from game.scenes.dialogs.rulebook import Page
    from game.scenes.mode import Mode
    from game.storage.saves import Save
    from game.ui.app import App
    from game.ui.render.canvas import Canvas
    from game.ui.scene import Scene


class Review(NamedTuple):
    """A further screen about a finished match."""

    label: Phrase
    screen: Callable[["App", Match[Any]], "Scene"]


@dataclass(frozen=True)
class Screens:
    """The parts of a game that need pygame, which are loaded only when it is opened."""

    setup: Callable[["App", "Game"], "Scene"]
    table: Callable[["App", "Game", "Mode"], "Scene"]
    pages: Sequence["Page"]
    lesson: "Lesson"
    sketch: Callable[["Canvas", "FRect", Match[Any]], object]  # Draws the final position small, on paper.
    review: Review | None = None
    # Makes the mode of a game that is kept, if the usual `SavedMode` will not do.
    saved_mode: Callable[["App", "Game", Match[Any], "Save"], "Mode"] | None = None
    # Makes the mode of a replay, if the usual `ReplayMode` will not do.
    replay_mode: Callable[["App", "Game", Record], "Mode"] | None = None


@dataclass(frozen=True, kw_only=True, eq=False)
class Game:
    """A game's manifest. All are read at launch, so a manifest imports neither its rules nor its screens."""

    id: str  # Records and commands use it, so it never changes.
    name: Phrase
    tagline: Phrase
    picture: Path  # An SVG file.
    package: str  # The package whose `engine` module holds ENGINE and whose `screens` module holds SCREENS.
    seats: range
    best: Callable[[int], str]  # Puts a personal best into words.
    progress: Sequence[Unit]  # The units in which its states count their progress.
    deeds: Sequence[Kind]  # The kinds that its engine reports. A night adds up a kind over all its games.
    trophies: Sequence[Trophy]  # From the easiest to the hardest.
    awards: Sequence[Award]
    minutes: float  # Roughly how long a game night's game takes for each seat, or a heat for all.
    evenings: Mapping[str, Sequence[float]] = field(default_factory=dict)  # Its places in each preset night.
    brief: Mapping[str, Any] = field(default_factory=dict)  # The options that a game night begins with.
    fewest_turns: int = 4  # The turns that a seat is sure of in one game, up to the size of the largest team.
    series: Option | None = None  # The choice of a series' length, if the players are offered one.
    secret: bool = False  # Whether a record holds anything that a player may not see before the end.
    on_a_sky: bool = False
    # Whether everybody plays at once. Such a game has its own HOST in `host`.
    real_time: bool = False

    @property
    def options(self) -> tuple[Option, ...]:
        """Everything that the players can choose in a setup or a game night. This loads the engine."""
        kind: type = self.engine().options
        declared = options_of(kind)
        return (*declared, self.series) if self.series else declared

    @property
    def best_of(self) -> int:
        """The length of a series when nobody has chosen one."""
        return self.series.default if self.series else 1

    def progress_words(self, stored: StoredProgress) -> str:
        """Put a record's progress into words, or return nothing for a unit that this release lacks."""
        return next(
            (unit.read(stored).words for unit in self.progress if unit.name == stored.get("unit")), ""
        )

    @property
    def title(self) -> str:
        return str(self.name)

    def engine(self) -> Engine[Any]:
        engine: Engine[Any] = import_module(f"{self.package}.engine").ENGINE
        return engine

    def host(self, match: Match[Any], luck: Random) -> Host[Any]:
        host: type[Host[Any]] = import_module(f"{self.package}.host").HOST if self.real_time else Host
        return host(match, luck)

    def screens(self) -> Screens:
        screens: Screens = import_module(f"{self.package}.screens").SCREENS
        return screens

    @property
    def for_whom(self) -> str:
        fewest, most = self.seats[0], self.seats[-1]
        if fewest == most:
            return ngettext("{n} player", "{n} players", most)
        return ngettext("{fewest}–{n} player", "{fewest}–{n} players", most, fewest=fewest)

    def match(self, record: Record) -> Match[Any]:
        if len(record.players) not in self.seats:
            raise MalformedError(f"players: {self.not_for(len(record.players))}")
        return Match(self.engine(), record)

    def not_for(self, count: int) -> str:
        return _("{game} is for {players}, not {count}", game=self.title, players=self.for_whom, count=count)

    def table(self, app: "App", mode: "Mode") -> "Scene":
        return self.screens().table(app, self, mode)
