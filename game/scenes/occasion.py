"""Why a game is on the table. That decides how it is kept, and what comes after it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from pygame import FRect

from game.scenes.results import Results
from game.ui.app import App
from game.ui.scene import Scene
from game.ui.widgets import Action, Button

if TYPE_CHECKING:
    from game.scenes.table import Table


class Occasion:
    note = "This game is not kept"  # For the pause screen.

    def __init__(self, app: App) -> None:
        self.app = app

    def attend(self, table: "Table[Any]") -> None:
        """The table is being set."""

    def conclude(self, table: "Table[Any]") -> None:
        """The game is over and all of it has been shown."""
        raise NotImplementedError

    def exits(self) -> dict[str, Action]:
        """The pause screen's ways out."""
        return {"Main menu": self.app.go, "Quit": self.app.quit}

    def button(self, rect: FRect) -> Button | None:
        """Something more useful than Rules to have beside Pause."""
        return None


class Trial(Occasion):
    """A game that is not kept, and ends on the screen that it was begun from."""

    def __init__(self, app: App, origin_name: str, origin: Scene, again: Callable[[], Scene]) -> None:
        super().__init__(app)
        self._origin, self._again = origin, again
        self._way_back = f"Back to {origin_name}"

    def conclude(self, table: "Table[Any]") -> None:
        ways_on = {"Play again": lambda: self.app.swap(self._again()), self._way_back: self._leave}
        self.app.swap(Results(self.app, table.match, table.verdict(), ways_on, self._leave))

    def exits(self) -> dict[str, Action]:
        return {self._way_back: self._leave}

    def button(self, rect: FRect) -> Button:
        return Button(rect, "Back", self._leave, tip=self._way_back)

    def _leave(self) -> None:
        self.app.back_to(type(self._origin))
