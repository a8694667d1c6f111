"""Bringing a picture into the editor."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.core.errors import RefusedError
from game.core.plane import Point, rounded
from game.core.words import _
from game.editor.drafts import Underlay
from game.editor.sky_file import Snapshot
from game.editor.view.files.reading_chooser import ReadingChooser
from game.scenes.dialogs.browser import Browser
from game.scenes.dialogs.question import Question
from game.sky.coordinates import SKY_SIDE
from game.sky.generate import seeds
from game.sky.importing import ink, pictures, tracing
from game.sky.importing.readings import Way
from game.sky.model import Sky
from game.ui.app import App
from game.ui.text.typesetting import printable


class Wanted(NamedTuple):
    """A request to read a picture."""

    path: Path
    blank: Sky  # The sheet that the picture must fit.
    trace: bool


class Imported(NamedTuple):
    """The result of reading a picture."""

    traced: dict[Way, Snapshot]  # The skies traced from the picture, the likeliest first.
    plain: Snapshot | None = None  # A blank sky with the picture lying under it.
    trouble: str = ""


def ask_for_picture(app: App, bring: Callable[[Path, bool], None]) -> None:
    """Ask for a picture and whether to trace it, and pass both answers to `bring`."""

    def browse(*, trace: bool) -> None:
        app.push(Browser(app, _("Choose a picture"), pictures.SUFFIXES, lambda path: bring(path, trace)))

    detail = _("A silhouette or a closed drawing can be traced for you. Any picture can lie under the sheet.")
    draw_over = partial(browse, trace=False)
    question = Question(app, _("Start from a picture"), detail, _("Draw over it"), _("Cancel"), draw_over)
    app.push(question.or_rather(_("Trace it"), partial(browse, trace=True)))


def arrive(
    app: App,
    imported: Imported,
    begin_with: Callable[[Snapshot], None],
    lay_under: Callable[[Underlay | None], None],
) -> None:
    """Hand a picture that has been read to `begin_with` if it was traced, and otherwise to `lay_under`."""
    if imported.trouble:
        app.notify(imported.trouble)
    if len(imported.traced) > 1:
        app.push(ReadingChooser(app, imported.traced, begin_with))
    elif imported.traced:
        begin_with(*imported.traced.values())
    elif imported.plain:
        lay_under(imported.plain.underlay)


def read(wanted: Wanted) -> Imported:
    path, blank, trace = wanted
    name = printable(path.name)[:40]
    try:
        picture = pictures.read(path, ink.SIDE)
    except RefusedError as error:
        return Imported({}, None, _("{name} cannot be opened: {cause}.", name=name, cause=error))
    scale, (x, y) = seeds.fitting((0, 0, *picture.size), blank.size, 0)
    plain = Snapshot(
        blank, _underlay(path, ((x, y), (x + picture.width * scale, y + picture.height * scale)))
    )
    try:
        tracings = (
            tracing.trace(picture, replace(blank, name=pictures.title(path) or blank.name)) if trace else []
        )
    except RefusedError as error:
        return Imported(
            {},
            plain,
            _(
                "{name} cannot be traced: {cause}. It lies under the sheet for you to draw over.",
                name=name,
                cause=error,
            ),
        )
    return Imported({each.way: Snapshot(each.sky, _underlay(path, each.corners)) for each in tracings}, plain)


def _underlay(path: Path, corners: tuple[Point, Point]) -> Underlay | None:
    """Return an underlay, or None if no draft could hold it: its margins are vast or its path is not text."""
    place = str(path.resolve())
    if np.abs(corners).max() > SKY_SIDE or any("\ud800" <= letter <= "\udfff" for letter in place):
        return None
    return Underlay(place, (rounded(corners[0]), rounded(corners[1])))
