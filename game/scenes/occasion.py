"""Why a game is on the table. That decides how it is kept, and what comes after it."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any

from game.scenes.results import Results
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.hints import Hints
from game.ui.scene import Scene
from game.ui.widgets import Action, Button, Widget

if TYPE_CHECKING:
    from game.scenes.table import Table


class Occasion:
    note = "This game is not kept"  # For the pause screen.
    holding = False  # Whether the table must wait: neither people nor computers may play.
    free_play = True  # Whether a table offers its shortcuts: taking back, passing, fast-forward.
    shows_secrets: bool | None = None  # None leaves that to the game.
    haste = 1.0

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

    def widgets(self, table: "Table[Any]") -> Iterator[Widget]:
        return table.widgets()

    def draw_header(self, table: "Table[Any]", canvas: Canvas) -> None:
        table.draw_prompt(canvas)

    def update(self, table: "Table[Any]", seconds: float) -> bool:
        """Returns whether the picture changed."""
        return False

    def hear(self, entry: str, note: str, events: Sequence[object]) -> None:
        """An entry has been made."""

    def back(self, table: "Table[Any]") -> None:
        table.pause()

    def hints(self, table: "Table[Any]") -> Hints:
        return table.own_hints() | {"undo": "Take back" * bool(table.may_take_back), "back": "Pause"}


class Trial(Occasion):
    """A game that is not kept, and ends on the screen that it was begun from."""

    def __init__(self, app: App, origin_name: str, origin: Scene, again: Callable[[], Scene]) -> None:
        super().__init__(app)
        self._origin, self._again = origin, again
        self._way_back = f"Back to {origin_name}"

    def conclude(self, table: "Table[Any]") -> None:
        ways_on = {self._way_back: self._leave, "Play again": lambda: self.app.swap(self._again())}
        self.app.swap(Results(self.app, table.match, table.verdict(), ways_on, self._leave))

    def exits(self) -> dict[str, Action]:
        return {self._way_back: self._leave}

    def widgets(self, table: "Table[Any]") -> Iterator[Widget]:
        for widget in table.widgets():
            yield (
                Button("back", "Back", self._leave, rect=widget.rect, tip=self._way_back)
                if widget.id == "rules"
                else widget
            )

    def _leave(self) -> None:
        self.app.back_to(type(self._origin))
