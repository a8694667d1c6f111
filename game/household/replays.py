"""Opening a finished game from the archive to watch it."""

from game.core.errors import RefusedError
from game.household import archive
from game.scenes.navigator import navigator_of
from game.ui.app import App


def watch_stored(app: App, name: str) -> None:
    try:
        if record := archive.load(app.home, name):
            navigator_of(app).watch(record)
    except RefusedError as error:
        app.home.reject(name, error)
