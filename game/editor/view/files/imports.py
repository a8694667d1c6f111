"""Bringing a picture into the editor."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.core.errors import RefusedError
from game.core.plane import Point, rounded
from game.core.words import _
from game.editor.drafts import Underlay
from game.editor.view.cutting.screen import Cutting
from game.scenes.dialogs.browser import Browser
from game.scenes.dialogs.question import Question
from game.sky.generate import seeds
from game.sky.generate.seeds import UNNAMED
from game.sky.importing import pictures
from game.ui.app import App
from game.ui.text.typesetting import printable

_ENOUGH_PIXELS = 640  # This many tell a picture's proportions.


def ask_for_picture(app: App, lay_under: Callable[[Path], None]) -> None:
    """Ask for a picture, and either make a new sky of it or pass it to `lay_under`."""

    def browse(then: Callable[[Path], None]) -> None:
        app.push(Browser(app, _("Choose a picture"), pictures.SUFFIXES, then))

    detail = _("Any picture can become a sky of its own, or lie under this sheet for you to draw over.")
    draw_over = partial(browse, lay_under)
    question = Question(app, _("Start from a picture"), detail, _("Draw over it"), _("Cancel"), draw_over)
    app.push(question.or_rather(_("Race on it"), partial(browse, partial(cut_out, app))))


def cut_out(app: App, path: Path) -> None:
    """Open the screen that makes a sky of a picture, in place of any that is open for another picture."""
    show = app.swap if isinstance(app.scene, Cutting) else app.push
    show(
        Cutting(app, pictures.title(path) or UNNAMED, printable(path.name)[:40], partial(pictures.read, path))
    )


def underlay_of(wanted: tuple[Path, Point]) -> Underlay | str:
    """Return a picture as the underlay of a sheet of this size, or a sentence that says why it cannot be."""
    path, size = wanted
    try:
        picture = pictures.read(path, _ENOUGH_PIXELS)
        place = str(path.resolve())
        if any("\ud800" <= letter <= "\udfff" for letter in place):  # A draft could not hold it.
            raise RefusedError(_("its path is not text"))
    except RefusedError as error:
        return _("{name} cannot be opened: {cause}.", name=printable(path.name)[:40], cause=error)
    scale, (x, y) = seeds.fitting((0, 0, *picture.size), size, 0)
    return Underlay(
        place, (rounded((x, y)), rounded((x + picture.width * scale, y + picture.height * scale)))
    )
