"""The usual occasion: a game that saves itself, and ends in its results and the offer of another."""

from datetime import datetime
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.core.match import Match
from game.core.record import Record
from game.scenes.kit import Game
from game.scenes.occasion import Occasion
from game.scenes.results import Results
from game.scenes.table import Table
from game.storage.saves import Save
from game.ui.app import App
from game.ui.scene import Scene
from game.ui.widgets import Action


def saved_table(app: App, game: Game, record: Record, save: Save | None = None) -> Scene:
    return game.table(app, dated(record), Sitting(app, save or Save(app.home)))


def dated(record: Record) -> Record:
    return replace(
        record, started=record.started or datetime.now().astimezone().isoformat(timespec="seconds")
    )


class Sitting(Occasion):
    note = "Every move is saved as you play"

    def __init__(self, app: App, save: Save) -> None:
        super().__init__(app)
        self.save = save

    def attend(self, table: Table[Any]) -> None:
        self.save.follow(table.match)

    def conclude(self, table: Table[Any]) -> None:
        table.epilogue(self.save, partial(self._show_results, table))

    def keep(self, match: Match[Any]) -> None:
        self.save.file(match)
        self.save.move_on(match)

    def ways_on(self, game: Game, match: Match[Any]) -> dict[str, Action]:
        app = self.app

        def play_on() -> None:
            app.go(saved_table(app, game, match.sequel(), None if match.series_over else self.save))

        return {
            "Main menu": app.go,
            "New setup": lambda: app.go(game.screens().setup(app, game)),
            "Watch it again": partial(app.navigator.watch, match.record),
            "Rematch" if match.series_over else "Next game": play_on,
        }

    def _show_results(self, table: Table[Any]) -> None:
        self.keep(table.match)
        ways_on = self.ways_on(table.game, table.match)
        self.app.go(Results(self.app, table.match, table.verdict(), ways_on, self.app.go))
