"""The table mode for playing a page of a book at Stroke Star."""

from collections.abc import Callable

from game.catalog import GAMES
from game.core.play.host import Host
from game.core.play.match import Match
from game.core.words import N_, _
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view.table import RaceTable
from game.scenes.mode import Epilogue, Mode
from game.scenes.results.screen import Verdict
from game.scenes.table.pause import unpausing
from game.ui.app import App
from game.ui.scene import Scene
from game.ui.widgets.basic import Button
from game.voyage import stops
from game.voyage.view.table.stop_hud import StopHud

_END_PAUSE_SECONDS = 0.8


class StopMode(Mode):
    note = N_("Every move is saved as you play")
    music = "menu"

    def __init__(
        self,
        app: App,
        host: Host[Race],
        hud: StopHud,
        then: Callable[[Match[Race]], object],
        button: Callable[[], Button],
    ) -> None:
        """`button` makes the one that stands beside the sheet, such as Retry, in the present language."""
        super().__init__(app, host)
        self._hud, self._then, self._button = hud, then, button
        self._paused_for = 0.0

    def table(self) -> Scene:
        return RaceTable(self.app, GAMES["stroke-star"], self, self._hud)

    def update(self, seconds: float, *, idle: bool) -> bool:
        match = self.host.match
        if idle and not match.over and stops.is_over(self._hud.page, match):
            self.holding, self._paused_for = True, self._paused_for + seconds
            if self._paused_for > _END_PAUSE_SECONDS:
                self._then(match)
        return super().update(seconds, idle=idle) or self.holding

    def conclude(self, verdict: Verdict, epilogue: Epilogue) -> None:
        self._then(self.host.match)

    def corner(self, rules: Button, pause: Button) -> list[Button]:
        return [self._button(), pause]

    def exits(self) -> list[Button]:
        button = self._button()
        own = Button(button.id, button.label, button.action)
        leave = Button("leave", _("Leave this sky"), self.app.pop)
        return [unpausing(self.app, own), unpausing(self.app, leave), *super().exits()]
