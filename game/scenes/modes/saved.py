"""The usual mode: a game that saves itself, and ends in its results and the offer of another."""

from datetime import datetime
from functools import partial
from typing import Any

from msgspec.structs import replace

from game.core.play.match import Match
from game.core.records.record import Player, Record
from game.core.words import N_, _
from game.scenes.game_spec import Game
from game.scenes.mode import Epilogue, Mode
from game.scenes.navigator import navigator_of
from game.scenes.results.screen import Results, Verdict
from game.scenes.seats.hand_over import HandOver, everyone, handed_over
from game.storage.saves import RECORDS, Save
from game.ui.app import App
from game.ui.phone.panels import Choice, Choices, Panel
from game.ui.scene import Scene
from game.ui.widgets.basic import Button


def saved_table(app: App, game: Game, record: Record, save: Save | None = None) -> Scene:
    mode = game.screens().saved_mode or SavedMode
    return game.table(app, mode(app, game, game.match(dated(record)), save or Save(app.home)))


def dated(record: Record) -> Record:
    now = datetime.now().astimezone().isoformat(timespec="seconds")
    return replace(record, started=record.started or now)


class SavedMode(Mode):
    note = N_("Every move is saved as you play")

    def __init__(self, app: App, game: Game, match: Match[Any], save: Save) -> None:
        super().__init__(app, game.host(match, app.luck))
        self.game, self.save, self._match = game, save, match
        save.begin(match.record)
        self.host.savers.append(lambda latest: save.store(latest.record))
        self.host.saving = lambda: app.home.is_writing(save.name)

    def conclude(self, verdict: Verdict, epilogue: Epilogue) -> None:
        match = self.host.match

        def show_results() -> None:
            self.file(match)
            results = Results(self.app, match, verdict, self.ways_on(match), self.app.go)
            results.ribbon.news = navigator_of(self.app).trophies_from(f"{RECORDS}/{name}")
            self.app.go(results)

        name = self.save.game_name(match.record)
        epilogue(name, show_results)

    def exits(self) -> list[Button]:
        def ask() -> None:
            self.app.push(HandOver(self.app, everyone(self._match.players), self.hand_over))

        tip = _("Hand a seat to a computer, or take it back")
        return [Button("who-plays", _("Who plays"), ask, tip=tip), *super().exits()]

    def hand_over(self, members: list[Player]) -> None:
        record = handed_over(self._match.record, members)
        self.app.go(saved_table(self.app, self.game, record, self.save))

    def latecomer_offer(self, player: Player) -> Panel:
        """Offer someone their own seat back or, if they have none, any nameless guest's or computer's."""
        members, phones = everyone(self._match.players), self.app.input_state.seats.phones.values()
        own = [each for each in members if each.person == player.person]
        free = [
            each
            for each in members
            if (each.nameless or (each.bot and not each.person)) and each.person not in phones
        ]
        if not own and self.game.secret:  # Whoever takes a seat would learn its secrets.
            free = []
        choices = tuple(
            Choice(
                f"sit-in:{members.index(each)}",
                _("Take my seat back") if own else _("Play instead of {name}", name=each.name),
                partial(self._sit_in, player, each),
            )
            for each in own or free
        )
        if not choices:
            return Panel(_("You have no seat in this game"))
        return Panel(_("You can join this game now"), (Choices(choices),))

    def _sit_in(self, player: Player, seated: Player) -> None:
        """Give a person a seat. It keeps its colour, its pencil and its help, on which its moves depend."""
        successor = replace(
            seated, name=player.name, person=player.person, bot=None, nameless=player.nameless
        )
        self.hand_over([successor if each == seated else each for each in everyone(self._match.players)])

    def file(self, match: Match[Any]) -> None:
        self.save.file(match.record, match.result)
        self.save.move_on(None if match.series_over else match.sequel())

    def ways_on(self, match: Match[Any]) -> list[Button]:
        app, game = self.app, self.game

        def play_on() -> None:
            app.go(saved_table(app, game, match.sequel(), None if match.series_over else self.save))

        return [
            Button("main-menu", _("Main menu"), app.go),
            Button("new-setup", _("New setup"), lambda: app.go(game.screens().setup(app, game))),
            Button("watch-it-again", _("Watch it again"), partial(navigator_of(app).watch, match.record)),
            Button("rematch", _("Rematch"), play_on, main=True)
            if match.series_over
            else Button("next-game", _("Next game"), play_on, main=True),
        ]
