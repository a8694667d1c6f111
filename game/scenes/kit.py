"""How a game presents itself to the menu. Its code is loaded only when it is played."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any

from game.core.errors import MalformedError
from game.core.match import Match
from game.core.record import Record
from game.core.rules import Engine

if TYPE_CHECKING:
    from game.scenes.lesson import Lesson
    from game.scenes.occasion import Occasion
    from game.scenes.rulebook import Page
    from game.ui.app import App
    from game.ui.scene import Scene


@dataclass(frozen=True)
class Screens:
    setup: Callable[["App", "Game"], "Scene"]
    table: Callable[["App", "Game", Match[Any], "Occasion"], "Scene"]
    pages: Sequence["Page"]
    lesson: "Lesson"


@dataclass(frozen=True)
class Game:
    id: str  # In records and commands, and the name of its picture in assets/art.
    title: str
    tagline: str
    seats: range
    package: ModuleType  # Its `engine` module holds ENGINE, and its `screens` module SCREENS.
    best: str  # A personal best, with a place for the figure.
    minutes: float  # Roughly, for each person who plays a short game.
    brief: Mapping[str, Any] = field(default_factory=dict, hash=False)  # The options of a short game.
    secret: bool = False  # Whether a record holds anything that a player may not see before the end.
    on_a_sky: bool = False
    best_of: int = 1  # Unless its setup offers a choice.

    def engine(self) -> Engine[Any]:
        engine: Engine[Any] = import_module(f"{self.package.__name__}.engine").ENGINE
        return engine

    def screens(self) -> Screens:
        screens: Screens = import_module(f"{self.package.__name__}.screens").SCREENS
        return screens

    @property
    def for_whom(self) -> str:
        fewest, most = self.seats[0], self.seats[-1]
        return f"{fewest} players" if fewest == most else f"{fewest}–{most} players"

    def match(self, record: Record) -> Match[Any]:
        if len(record.players) not in self.seats:
            raise MalformedError(f"players: {self.title} is for {self.for_whom}, not {len(record.players)}")
        return Match(self.engine(), record)

    def table(self, app: "App", record: Record, occasion: "Occasion") -> "Scene":
        """The game at the step that the record has reached."""
        return self.screens().table(app, self, self.match(record), occasion)
