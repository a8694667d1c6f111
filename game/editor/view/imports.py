"""Bringing a picture onto the desk."""

from pathlib import Path

import numpy as np
from msgspec.structs import replace

from game.core.errors import RefusedError
from game.core.plane import Point, rounded
from game.editor import edits
from game.editor.desk import Page
from game.editor.parts import OUTLINE, with_lines, with_points
from game.editor.view import pictures
from game.sky import seeds, silhouette
from game.sky.model import SKY_SIDE, Sky
from game.storage.drafts import Underlay
from game.storage.skies import NAME_LETTERS
from game.ui.text import printable

_TRACED_AT = 640


def with_picture(sky: Sky, path: Path, *, trace: bool) -> tuple[Page | None, str]:
    """The page with the picture under it and, if asked, traced; and what to say about that."""
    name = printable(path.name)[:40]
    try:
        picture = pictures.read(path, _TRACED_AT)
    except RefusedError as error:
        return None, f"{name} cannot be opened: {error}."
    scale, (x, y) = seeds.fitting((0, 0, *picture.size), sky.size, 0)
    whole = Page(sky, _underlay(path, ((x, y), (x + picture.width * scale, y + picture.height * scale))))
    if not trace:
        return whole, ""
    try:
        traced = silhouette.trace(np.asarray(picture), sky.size)
        sky = with_lines(
            with_points(replace(sky, islands=()), {OUTLINE: traced.outline}), "islands", traced.islands
        )
    except RefusedError as error:
        return whole, f"{name} cannot be traced: {error}. It lies under the sheet for you to draw over."
    if sky.name == seeds.UNNAMED:
        sky = replace(
            sky, name=printable(path.stem).replace("_", " ").strip().capitalize()[:NAME_LETTERS] or sky.name
        )
    return Page(edits.replanned(sky), _underlay(path, traced.corners)), ""


def _underlay(path: Path, corners: tuple[Point, Point]) -> Underlay | None:
    """None for a picture whose margins are vast, or whose path no draft could hold."""
    place = str(path.resolve())
    if np.abs(corners).max() > SKY_SIDE or not place.isprintable():
        return None
    return Underlay(place, (rounded(corners[0]), rounded(corners[1])))
