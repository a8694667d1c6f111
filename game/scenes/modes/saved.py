"""The usual mode: a game that saves itself, and ends in its results and the offer of another."""

from datetime import datetime
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.core.host import Host
from game.core.match import Match
from game.core.record import Record
from game.core.words import N_, _
from game.scenes.kit import Game
from game.scenes.modes.mode import Epilogue, Mode
from game.scenes.results import Results, Verdict
from game.storage.saves import Save
from game.ui.app import App
from game.ui.scene import Scene
from game.ui.widgets import Button


def saved_table(app: App, game: Game, record: Record, save: Save | None = None) -> Scene:
    return game.table(app, SavedMode(app, game, game.match(dated(record)), save or Save(app.home)))


def dated(record: Record) -> Record:
    now = datetime.now().astimezone().isoformat(timespec="seconds")
    return replace(record, started=record.started or now)


class SavedMode(Mode):
    note = N_("Every move is saved as you play")

    def __init__(self, app: App, game: Game, match: Match[Any], save: Save) -> None:
        super().__init__(app, Host(match, app.luck))
        self.game, self.save = game, save
        save.begin(match)
        self.host.keepers.append(save.store)

    def conclude(self, verdict: Verdict, epilogue: Epilogue) -> None:
        match = self.host.match

        def show_results() -> None:
            self.file(match)
            self.app.go(Results(self.app, match, verdict, self.ways_on(match), self.app.go))

        epilogue(self.save.game_name(match), show_results)

    def file(self, match: Match[Any]) -> None:
        self.save.file(match)
        self.save.move_on(match)

    def ways_on(self, match: Match[Any]) -> list[Button]:
        app, game = self.app, self.game

        def play_on() -> None:
            app.go(saved_table(app, game, match.sequel(), None if match.series_over else self.save))

        return [
            Button("main-menu", _("Main menu"), app.go),
            Button("new-setup", _("New setup"), lambda: app.go(game.screens().setup(app, game))),
            Button("watch-it-again", _("Watch it again"), partial(app.navigator.watch, match.record)),
            Button("rematch", _("Rematch"), play_on, main=True)
            if match.series_over
            else Button("next-game", _("Next game"), play_on, main=True),
        ]
