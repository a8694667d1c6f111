"""How a game presents itself to the menu. Its code is loaded only when it is played."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING, Any, NamedTuple

from game.core.errors import MalformedError
from game.core.play.match import Match
from game.core.play.rules import Engine
from game.core.records.record import Record
from game.core.words import Phrase, _, ngettext

if TYPE_CHECKING:  # The commands that have no window read this too, and must not wait for pygame.
    from pygame import FRect

    from game.core.play.lesson import Lesson
    from game.scenes.modes.mode import Mode
    from game.scenes.setup.party import Option
    from game.scenes.table.rulebook import Page
    from game.ui.app import App
    from game.ui.render.canvas import Canvas
    from game.ui.scene import Scene


class Review(NamedTuple):
    """A further screen about a finished match."""

    label: Phrase
    screen: Callable[["App", Match[Any]], "Scene"]


@dataclass(frozen=True)
class Screens:
    setup: Callable[["App", "Game"], "Scene"]
    table: Callable[["App", "Game", "Mode"], "Scene"]
    pages: Sequence["Page"]
    lesson: "Lesson"
    sketch: Callable[["Canvas", "FRect", Match[Any]], object]  # Of the final position: small, and on paper.
    options: Sequence["Option"] = ()  # For a game night's host, and for a `PartySetup`.
    review: Review | None = None


@dataclass(frozen=True)
class Game:
    id: str  # In records and commands, and the name of its picture in assets/art.
    name: Phrase
    tagline: Phrase
    seats: range
    package: ModuleType  # Its `engine` module holds ENGINE, and its `screens` module SCREENS.
    best: Callable[[int], str]  # Puts a personal best into words.
    minutes: float  # Roughly, for each seat of a short game.
    brief: Mapping[str, Any] = field(default_factory=dict, hash=False)  # The options of a short game.
    secret: bool = False  # Whether a record holds anything that a player may not see before the end.
    on_a_sky: bool = False
    best_of: int = 1  # Unless its setup offers a choice.
    fewest_turns: int = 4  # That a seat is sure of in one game, up to the size of the largest team.

    @property
    def title(self) -> str:
        return str(self.name)

    def engine(self) -> Engine[Any]:
        engine: Engine[Any] = import_module(f"{self.package.__name__}.engine").ENGINE
        return engine

    def screens(self) -> Screens:
        screens: Screens = import_module(f"{self.package.__name__}.screens").SCREENS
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
