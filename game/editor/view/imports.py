"""Bringing a picture onto the desk."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from msgspec.structs import replace

from game.core.errors import RefusedError
from game.core.plane import Point, rounded
from game.editor.desk import Page
from game.editor.view.choosing import Choosing
from game.sky import ink, seeds, tracing
from game.sky.model import SKY_SIDE, Sky
from game.sky.readings import Way
from game.storage import pictures
from game.storage.drafts import Underlay
from game.ui.text import printable

if TYPE_CHECKING:
    from game.editor.view.workshop import Workshop


class Brought(NamedTuple):
    traced: dict[Way, Page]  # The likeliest first.
    plain: Page | None = None  # With the picture only lying under it.
    trouble: str = ""


def bring(editor: "Workshop", path: Path, *, trace: bool) -> None:
    def arrive(brought: Brought) -> None:
        editor.reading = False
        if brought.trouble:
            editor.app.notify(brought.trouble)
        if len(brought.traced) > 1:
            editor.app.push(Choosing(editor.app, brought.traced, editor.begin_with))
        elif brought.traced:
            editor.begin_with(*brought.traced.values())
        elif brought.plain:
            editor.timeline.dismiss("invitation")
            editor.desk.turn_to(Page(editor.desk.sky, brought.plain.underlay))

    editor.drafting.cancel()
    editor.reading = True
    editor.after(partial(_read, seeds.blank(editor.desk.sky.size), path, trace=trace), arrive)


def _read(blank: Sky, path: Path, *, trace: bool) -> Brought:
    name = printable(path.name)[:40]
    try:
        picture = pictures.read(path, ink.SIDE)
    except RefusedError as error:
        return Brought({}, None, f"{name} cannot be opened: {error}.")
    scale, (x, y) = seeds.fitting((0, 0, *picture.size), blank.size, 0)
    plain = Page(blank, _underlay(path, ((x, y), (x + picture.width * scale, y + picture.height * scale))))
    try:
        tracings = (
            tracing.trace(picture, replace(blank, name=pictures.title(path) or blank.name)) if trace else []
        )
    except RefusedError as error:
        return Brought(
            {}, plain, f"{name} cannot be traced: {error}. It lies under the sheet for you to draw over."
        )
    return Brought({each.way: Page(each.sky, _underlay(path, each.corners)) for each in tracings}, plain)


def _underlay(path: Path, corners: tuple[Point, Point]) -> Underlay | None:
    """None for a picture whose margins are vast, or whose path no draft could hold."""
    place = str(path.resolve())
    if np.abs(corners).max() > SKY_SIDE or not place.isprintable():
        return None
    return Underlay(place, (rounded(corners[0]), rounded(corners[1])))
