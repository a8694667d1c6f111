"""Opening the editor: on a sky, on a draft that was left, or with a file."""

from pathlib import Path

from game.core.words import N_, _
from game.editor import drafts
from game.editor.sky_file import SkyFile
from game.editor.view.editor import Editor
from game.editor.view.files import imports
from game.sky.generate import seeds
from game.sky.library import skies
from game.sky.model import Sky
from game.ui.app import App


def edit(app: App, sky: Sky | None = None, key: str = "") -> Editor:
    """Open the editor on a sky. A draft of that sky, or any draft if no sky is given, is resumed instead."""

    def file() -> SkyFile:
        for name, draft in drafts.waiting(app.home).items():
            if sky is None or (key and draft.key == key):
                app.notify(_("{name} is back as you left it. It is not saved yet.", name=draft.sky.name[:40]))
                return SkyFile.resumed(app.home, name, draft)
        return SkyFile(app.home, sky or seeds.blank(), key)

    if editor := app.back_to(Editor):
        editor.switch_to(file)
    else:
        app.push(editor := Editor(app, file()))
    return editor


def import_sky(app: App, sky: Sky) -> None:
    twin = skies.twin_of(app.home, sky)
    if key := twin or skies.keep(app.home, sky):
        words = N_("{name} is already among your skies.") if twin else N_("{name} is now among your skies.")
        app.notify(words.filled(name=sky.name[:40]))
    edit(app, sky, key)


def import_picture(app: App, path: Path) -> None:
    app.back_to(Editor)
    imports.cut_out(app, path)
