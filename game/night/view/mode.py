"""The mode of a game that is played as part of a game night."""

from collections.abc import Callable
from typing import Any

from game.catalog import GAMES
from game.core.play.match import Match
from game.core.records.record import Player
from game.core.words import _
from game.night import cups
from game.night.evening import Evening
from game.night.view.cup_mode import NightCupMode
from game.night.view.latecomers import night_offer
from game.scenes.modes.saved import SavedMode
from game.scenes.seats.hand_over import everyone
from game.ui.app import App
from game.ui.phone.panels import Panel
from game.ui.scene import Scene
from game.ui.widgets.basic import Button


def night_table(app: App, evening: Evening, standings: Callable[[], Scene]) -> Scene:
    if evening.fixture.game == cups.GAME:
        return NightCupMode(app, evening, standings).table()
    mode = NightMode(app, evening, standings)
    return mode.game.table(app, mode)


class NightMode(SavedMode):
    asks_for_names = False

    def __init__(self, app: App, evening: Evening, standings: Callable[[], Scene]) -> None:
        match = evening.match()
        super().__init__(app, GAMES[match.record.game], match, evening.save)
        self.evening, self._standings = evening, standings

    def file(self, match: Match[Any]) -> None:
        self.evening.record_result(match, self.save)

    def ways_on(self, match: Match[Any]) -> list[Button]:
        if match.series_over:
            return [Button("standings", _("Standings"), self._show_standings, main=True)]
        return [Button("next-game", _("Next game"), self._play_on, main=True)]

    def exits(self) -> list[Button]:
        return [Button("standings", _("Standings"), self._show_standings), *super().exits()]

    def hand_over(self, members: list[Player]) -> None:
        self.evening.hand_over(members)
        self._play_on()

    def latecomer_offer(self, player: Player) -> Panel:
        """Offer a seat back from a computer. Every other seat counts for someone's place in the night."""
        if any(member.person == player.person for member in everyone(self._match.players)):
            return super().latecomer_offer(player)
        return night_offer(self.evening, player, lambda: None)

    def _play_on(self) -> None:
        self.app.go(night_table(self.app, self.evening, self._standings))

    def _show_standings(self) -> None:
        self.app.go(self._standings())
