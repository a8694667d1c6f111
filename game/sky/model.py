"""A sky as its file holds it: millimetres, origin top left, y down."""

from functools import cached_property, lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from game.core import documents
from game.core.documents import Document
from game.core.errors import MalformedError
from game.core.plane import Line, Point, bounds
from game.core.words import _, ngettext

SKY_BYTES = 2 * 2**20
SKY_POINTS = 20_000
SKY_SIDE = 1000
A4 = (297.0, 210.0)
DOT_LETTERS = "AB"
TINTS: tuple[str, ...] = (
    "#6AA0DC",
    "#3FA39B",
    "#8AA145",
    "#D9B02E",
    "#E5813F",
    "#D9604C",
    "#C4629F",
    "#8A74C9",
)
TINTS += ("#14A9CC", "#27458F", "#3E9B63", "#9A6232", "#DB4A6B", "#9B4FC2", "#62667A")
FEWEST_POINTS = {"outline": 3, "islands": 3, "walls": 2, "doodles": 1}

Side = Annotated[float, Meta(gt=0, le=SKY_SIDE)]
Coordinate = Annotated[float, Meta(ge=-SKY_SIDE, le=SKY_SIDE)]
SheetPoint = tuple[Coordinate, Coordinate]
Spots = tuple[SheetPoint, ...]


class Star(Struct, frozen=True):
    at: SheetPoint
    radius: Side = 5.0


class Sky(Document, frozen=True, omit_defaults=True, kw_only=True, cache_hash=True, dict=True):
    FORMAT = 1

    format: int
    name: str
    idea: str = ""
    tint: Annotated[str, Meta(pattern=r"^#[0-9a-fA-F]{6}\Z")] = TINTS[0]
    size: tuple[Side, Side] = A4
    starts: tuple[SheetPoint, SheetPoint]
    star: Star
    outline: Spots
    islands: tuple[Spots, ...] = ()
    walls: tuple[Spots, ...] = ()
    doodles: tuple[Spots, ...] = ()

    @cached_property
    def sheet(self) -> tuple[float, float, float, float]:
        """The paper's bounds, grown to hold an outline that runs over its edge."""
        return _sheet(self.size, self.outline)

    def document(self) -> dict[str, Any]:
        document: dict[str, Any] = msgspec.to_builtins(self)
        return document


@lru_cache(maxsize=2)  # Most edits leave the outline alone.
def _sheet(size: Point, outline: Line) -> tuple[float, float, float, float]:
    return bounds(((0, 0), size, *outline))


def read_sky(document: Any, place: str = "") -> Sky:
    """A well-formed sky without repeated points. Whether it is playable is `checks`' question."""
    sky = documents.typed(document, Sky, place)
    prefix = f"{place}." if place else ""
    if (count := count_points(sky)) > SKY_POINTS:
        words = ngettext(
            "the sky has {n:,} point and the limit is {limit:,}",
            "the sky has {n:,} points and the limit is {limit:,}",
            count,
            limit=SKY_POINTS,
        )
        raise MalformedError(words)

    def tidy(kind: str, line: Line, index: str = "") -> Line:
        if not (tidied := without_repeats(kind, line)):
            cause = ngettext(
                "needs at least {n} point", "needs at least {n} different points", FEWEST_POINTS[kind]
            )
            raise MalformedError(f"{prefix}{kind}{index}: {cause}")
        return tidied

    sky = replace(
        sky,
        outline=tidy("outline", sky.outline),
        islands=tuple(tidy("islands", line, f"[{i}]") for i, line in enumerate(sky.islands)),
        walls=tuple(tidy("walls", line, f"[{i}]") for i, line in enumerate(sky.walls)),
        doodles=tuple(tidy("doodles", line) for line in sky.doodles if line),
    )
    left, top, right, bottom = bounds(sky.outline)
    if max(right - left, bottom - top) > SKY_SIDE:
        cause = _("larger than the limit of {limit:,} mm a side", limit=SKY_SIDE)
        raise MalformedError(f"{prefix}outline: {cause}")
    return sky


def count_points(sky: Sky) -> int:
    return sum(map(len, (sky.outline, *sky.islands, *sky.walls, *sky.doodles)))


def without_repeats(kind: str, line: Line) -> Line:
    """Empty if too little is left for a line of this kind."""
    line = tuple(map(itemgetter(0), groupby(line)))
    if len(set(line[:9])) < 3 and len(set(line)) < FEWEST_POINTS[kind]:
        return ()
    return line[:-1] if kind in ("outline", "islands") and line[0] == line[-1] else line
