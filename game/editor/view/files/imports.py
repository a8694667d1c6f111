"""Bringing a picture into the editor."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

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
from game.sky.generate import seeds
from game.sky.importing import ink, pictures, tracing
from game.sky.importing.readings import Way
from game.sky.model import SKY_SIDE, Sky
from game.ui.text.typesetting import printable

if TYPE_CHECKING:
    from game.editor.view.editor import Editor


class Wanted(NamedTuple):
    path: Path
    blank: Sky  # The sheet that it must fit.
    trace: bool


class Imported(NamedTuple):
    traced: dict[Way, Snapshot]  # The likeliest first.
    plain: Snapshot | None = None  # With the picture only lying under it.
    trouble: str = ""


def ask_for_picture(editor: "Editor") -> None:
    def browse(*, trace: bool) -> None:
        pick = partial(bring, editor, trace=trace)
        editor.app.push(Browser(editor.app, _("Choose a picture"), pictures.SUFFIXES, pick))

    detail = _("A silhouette or a closed drawing can be traced for you. Any picture can lie under the sheet.")
    draw_over = partial(browse, trace=False)
    question = Question(
        editor.app, _("Start from a picture"), detail, _("Draw over it"), _("Cancel"), draw_over
    )
    editor.app.push(question.or_rather(_("Trace it"), partial(browse, trace=True)))


def bring(editor: "Editor", path: Path, *, trace: bool) -> None:
    editor.workspace.tools.cancel()
    editor.reading.ask(Wanted(path, seeds.blank(editor.file.sky.size), trace))


def arrive(editor: "Editor", imported: Imported) -> None:
    if imported.trouble:
        editor.app.notify(imported.trouble)
    if len(imported.traced) > 1:
        editor.app.push(ReadingChooser(editor.app, imported.traced, editor.begin_with))
    elif imported.traced:
        editor.begin_with(*imported.traced.values())
    elif imported.plain:
        editor.timeline.dismiss("invitation")
        editor.file.step_to(Snapshot(editor.file.sky, imported.plain.underlay))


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
    """None for a picture whose margins are vast, or whose path is not text, which no draft could hold."""
    place = str(path.resolve())
    if np.abs(corners).max() > SKY_SIDE or any("\ud800" <= letter <= "\udfff" for letter in place):
        return None
    return Underlay(place, (rounded(corners[0]), rounded(corners[1])))
