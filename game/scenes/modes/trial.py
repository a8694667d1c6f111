"""A game that is not kept, and ends on the screen that it was begun from."""

from collections.abc import Callable
from typing import Any

from game.core.play.host import Host
from game.core.words import _
from game.scenes.mode import Epilogue, Mode
from game.scenes.results.screen import Results, Verdict
from game.ui.app import App
from game.ui.scene import Scene
from game.ui.widgets.basic import Button


class TrialMode(Mode):
    def __init__(
        self, app: App, host: Host[Any], way_back: str, origin: Scene, again: Callable[[], Scene]
    ) -> None:
        super().__init__(app, host)
        self._way_back, self._origin, self._again = way_back, origin, again

    def conclude(self, verdict: Verdict, epilogue: Epilogue) -> None:
        again = Button("play-again", _("Play again"), lambda: self.app.swap(self._again()), main=True)
        self.app.swap(Results(self.app, self.host.match, verdict, [*self.exits(), again], self._leave))

    def corner(self, rules: Button, pause: Button) -> list[Button]:
        return [Button("back", _("Back"), self._leave, tip=self._way_back), pause]

    def exits(self) -> list[Button]:
        return [Button("way-back", self._way_back, self._leave)]

    def _leave(self) -> None:
        self.app.back_to(type(self._origin))
