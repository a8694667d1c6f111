"""The ways to screens in higher layers, such as the editor, which a scene cannot import."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from game.core.records.record import Record
from game.core.tasks import Task
from game.ui.app import App, Shell

if TYPE_CHECKING:  # The menu reads this, and must not wait for the geometry that a sky brings in.
    from game.sky.model import Sky


@runtime_checkable
class Navigator(Shell, Protocol):
    def edit_sky(self, sky: "Sky | None" = None, key: str = "") -> None:
        """Open the editor where it was left, on a copy of a sky or, given its `key`, on the sky itself."""

    def edit_page_sky(self, sky: "Sky", put_back: Callable[["Sky", Callable[[], object]], object]) -> None:
        """Open the editor on a book's sky. `put_back` gets the saved sky, and what to call if it is kept."""

    def way_back_into(self, game: str) -> Callable[[], object] | None:
        """Return a function that continues the unfinished game with this id, if one was played lately."""

    def use_phones(self) -> None:
        """Show the code that phones scan, switching them on if they are off."""

    def watch(self, record: Record) -> None:
        """Open the replay of a game."""

    def trophies_from(self, *records: str) -> Task[list[str]]:
        """Name the trophies that were first won in the games stored in these files."""


def navigator_of(app: App) -> Navigator:
    """Return the app's navigator with its full type. The app knows only the part that `ui` needs."""
    assert isinstance(app.navigator, Navigator)
    return app.navigator
