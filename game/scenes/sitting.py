"""The usual occasion: a game that saves itself, and ends in its results and the offer of another."""

from datetime import datetime
from functools import partial
from typing import Any

from msgspec.structs import replace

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
    started = record.started or datetime.now().astimezone().isoformat(timespec="seconds")
    return game.table(app, replace(record, started=started), Sitting(app, save or Save(app.home)))


class Sitting(Occasion):
    note = "Every move is saved as you play"

    def __init__(self, app: App, save: Save) -> None:
        super().__init__(app)
        self.save = save

    def attend(self, table: Table[Any]) -> None:
        self.save.follow(table.match)

    def conclude(self, table: Table[Any]) -> None:
        table.epilogue(self.save, partial(self._show_results, table))

    def _show_results(self, table: Table[Any]) -> None:
        app, game, match = self.app, table.game, table.match
        self.save.finish(match)

        def play_on() -> None:
            app.go(saved_table(app, game, match.sequel(), None if match.series_over else self.save))

        ways_on: dict[str, Action] = {
            "Main menu": app.go,
            "New setup": lambda: app.go(game.screens().setup(app, game)),
            "Rematch" if match.series_over else "Next game": play_on,
        }
        app.go(Results(app, match, table.verdict(), ways_on, app.go))
