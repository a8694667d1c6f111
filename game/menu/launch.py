"""Opening the program on its menu, and the ways from any screen to the editor and to dropped files."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from game.catalog import GAMES, game_called
from game.core import documents
from game.core.errors import RefusedError
from game.core.records.record import RECORD_BYTES, Record, is_record
from game.core.tasks import Task
from game.core.words import _
from game.menu.front import Menu
from game.menu.quitting import UnsavedWork
from game.menu.saved import SavedGame
from game.storage import files, saves
from game.storage.home import Home
from game.storage.settings import Settings
from game.ui import jobs, memory
from game.ui.app import App
from game.ui.text.typesetting import printable
from game.ui.window import Window
from game.voyage.journeys import journeys

if TYPE_CHECKING:  # Skies bring in numpy and shapely, which the menu must not wait for.
    from game.sky.model import Sky

_LATELY = 5  # How many of the latest unfinished games a setup looks through for one of its own.
_SCREENS = (
    "game.voyage.view.voyage_map",
    "game.night.view.setup",
    "game.household.our_sky.screen",
    "game.household.players.screen",
    "game.scenes.modes.replay",
    "game.editor.view.opening",
)


def open_app(home: Home, settings: Settings, window: Window, luck: Random) -> App:
    memory.share_one_heap()
    if journeys.of_format_1(home):
        from game.voyage.upgrade import upgrade

        upgrade(home)
    app = App(home, settings, window, luck, MenuNavigator)
    app.push(Menu(app))
    return app


def warm_up() -> None:
    """Load, while the players look at the menu, what their first click would otherwise wait for."""
    for game in GAMES.values():
        jobs.begin(game.screens)
        jobs.begin(game.engine)
    for module in _SCREENS:
        jobs.begin(partial(import_module, module))
    jobs.begin(_read_bundled_skies)
    jobs.begin(memory.settle)


def _read_bundled_skies() -> None:
    from game.sky.library import skies

    skies.bundled()


class MenuNavigator:
    """Opens the editor and dropped files from any screen, importing each screen on demand."""

    def __init__(self, app: App) -> None:
        self.app = app

    def edit_sky(self, sky: "Sky | None" = None, key: str = "") -> None:
        from game.editor.view import opening

        opening.edit(self.app, sky, key)

    def edit_page_sky(self, sky: "Sky", put_back: Callable[["Sky", Callable[[], object]], object]) -> None:
        from game.editor.view.page_editor import PageEditor

        self.app.push(PageEditor(self.app, sky, put_back))

    def way_back_into(self, game: str) -> Callable[[], object] | None:
        lately = filter(None, map(SavedGame.of, saves.unfinished(self.app.home)[:_LATELY]))
        return next((partial(saved.resume, self.app) for saved in lately if saved.record.game == game), None)

    def use_phones(self) -> None:
        from game.phones.screen import CodeScreen

        self.app.push(CodeScreen(self.app))

    def watch(self, record: Record) -> None:
        from game.scenes.modes.replay import replay_table

        self.app.push(replay_table(self.app, game_called(record.game), record))

    def ask_before_quitting(self) -> None:
        if not isinstance(self.app.scene, UnsavedWork):
            self.app.push(UnsavedWork(self.app))

    def trophies_from(self, *records: str) -> Task[list[str]]:
        from game.household.players import statistics

        return statistics.trophies_from(self.app.home, *records)

    def open_file(self, path: Path) -> None:
        from game.editor.view import opening
        from game.sky.importing import pictures
        from game.sky.library import books, skies

        try:
            if path.suffix.lower() in pictures.SUFFIXES:
                opening.import_picture(self.app, path)
            elif path.suffix.lower() != ".json":
                raise RefusedError(_("it is not a sky, a book, a record or a picture"))
            elif is_record(document := documents.parse(data := files.read_whole(path, RECORD_BYTES))):
                self.watch(documents.typed(document, Record))
            elif books.is_book(document):
                from game.voyage.view.books.shelf import import_book

                import_book(self.app, books.read_book(document), data)
            else:
                opening.import_sky(self.app, skies.load(path))
        except (OSError, RefusedError) as error:
            name, cause = printable(path.name)[:40], files.cause(error)
            self.app.notify(_("{name} cannot be opened ({cause}).", name=name, cause=cause))
