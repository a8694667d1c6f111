"""Opening the editor: on a sky, on a draft that was left, or with a file."""

from pathlib import Path

from game.editor.desk import Desk
from game.editor.view import imports
from game.editor.view.editor import Editor
from game.sky import seeds
from game.sky.model import Sky
from game.storage import drafts, skies
from game.ui.app import App


def edit(app: App, sky: Sky | None = None, key: str = "") -> Editor:
    """Unsaved work on the same sky, or any if none is asked for, comes back instead."""

    def desk() -> Desk:
        for name, draft in drafts.waiting(app.home).items():
            if sky is None or (key and draft.key == key):
                app.notify(f"{draft.sky.name[:40]} is back as you left it. It is not saved yet.")
                return Desk.resumed(app.home, name, draft)
        return Desk(app.home, sky or seeds.blank(), key)

    if editor := app.back_to(Editor):
        editor.open_desk(desk)
    else:
        app.push(editor := Editor(app, desk()))
    return editor


def import_sky(app: App, sky: Sky) -> None:
    twin = next((offer.key for offer in skies.own(app.home) if offer.sky == sky), "")
    if key := twin or skies.keep(app.home, sky):
        app.notify(f"{sky.name[:40]} is {'already' if twin else 'now'} among your skies.")
    edit(app, sky, key)


def import_picture(app: App, path: Path) -> None:
    editor = app.back_to(Editor) or edit(app, seeds.blank())
    imports.bring(editor, path, trace=True)
