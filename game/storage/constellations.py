"""The figures that finished games of Stroke Star left in the household's sky."""

from itertools import islice
from typing import Annotated

from msgspec import Meta

from game.core.documents import Document
from game.sky.model import SheetPoint
from game.storage.home import Home

FOLDER = "constellations"


class Constellation(Document, frozen=True):
    FORMAT = 1

    format: int
    name: str
    # A line of dots for each path, or part of one between jumps, in the sky's millimetres.
    figure: Annotated[tuple[Annotated[tuple[SheetPoint, ...], Meta(min_length=1)], ...], Meta(min_length=1)]
    drawn_by: tuple[str, ...] = ()
    drawn: str = ""
    like: str | None = (
        None  # The real constellation that it resembles: empty for none, None if not yet sought.
    )
    sketch: tuple[tuple[SheetPoint, ...], ...] = ()  # What its owners drew over its stars.


def keep(home: Home, game_name: str, constellation: Constellation) -> None:
    """Stored under the same name as its game's record."""
    home.store(f"{FOLDER}/{game_name}", constellation)


def newest(home: Home, count: int) -> dict[str, Constellation]:
    """By file name."""
    loaded = ((name, home.load(name, Constellation)) for name in home.names(FOLDER))
    return dict(islice(((name, found) for name, found in loaded if found), count))
