"""The figures that finished games of Stroke Star left in the household's sky."""

from collections.abc import Sequence
from itertools import islice
from typing import Annotated

from msgspec import Meta

from game.core.documents import Document
from game.core.records.record import Player
from game.sky.coordinates import SheetPoint
from game.storage import people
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
    sketch: tuple[tuple[SheetPoint, ...], ...] = ()  # What the players drew over the stars.
    finders: tuple[Player, ...] = ()  # The players whom `drawn_by` names. Older files have only the names.

    @classmethod
    def of(
        cls,
        name: str,
        figure: tuple[tuple[SheetPoint, ...], ...],
        finders: Sequence[Player],
        drawn: str,
        like: str | None,
    ) -> "Constellation":
        names = tuple(finder.name for finder in finders)
        return cls(cls.FORMAT, name, figure, names, drawn, like, finders=tuple(finders))


def finders_names(home: Home, constellation: Constellation) -> Sequence[str]:
    """Return the names that the finders have now. One who was removed keeps the name that was stored."""
    now = [(people.current(home, finder) or finder).name for finder in constellation.finders]
    return now or constellation.drawn_by


def keep(home: Home, game_name: str, constellation: Constellation) -> None:
    """Store a constellation under the same file name as its game's record."""
    home.store(f"{FOLDER}/{game_name}", constellation)


def newest(home: Home, count: int) -> dict[str, Constellation]:
    """Return the newest `count` constellations, by file name."""
    loaded = ((name, home.load(name, Constellation)) for name in home.names(FOLDER))
    return dict(islice(((name, found) for name, found in loaded if found), count))
