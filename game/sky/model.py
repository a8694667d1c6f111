"""A sky as its file holds it: millimetres, origin top left, y down."""

from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import groupby
from operator import itemgetter
from typing import Annotated, Any, get_type_hints

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import force_setattr, replace

from game.core import documents
from game.core.documents import Document
from game.core.errors import MalformedError
from game.core.plane import Line, Point, bounds
from game.core.words import Verbatim, _, ngettext
from game.sky.coordinates import SKY_SIDE, SheetPoint, Side, Spots
from game.sky.picture import Picture, check_picture
from game.sky.things.bands import Bands
from game.sky.things.blots import Blots
from game.sky.things.bumpers import Bumpers
from game.sky.things.kinds import Key, Kind, Role
from game.sky.things.planets import Planets
from game.sky.things.shapes import Disc, Pair
from game.sky.things.stardust import Stardust
from game.sky.things.wax import Wax
from game.sky.things.winds import Wind, Winds
from game.sky.things.wormholes import Wormholes

SKY_BYTES = 2 * 2**20
SKY_POINTS = 20_000
MOST_PAINTS = 1000
A4 = (297.0, 210.0)
DOT_LETTERS = "ABCDEFGH"
DOTS_IN_TURNS = 4  # A race in turns uses no more. The other dots are for a field that flicks at once.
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
_FEWEST_IN_LINES = {"outline": 3, "islands": 3, "walls": 2, "doodles": 1, "paints": 3}

Colour = Annotated[str, Meta(pattern=documents.COLOUR)]


class Star(Struct, frozen=True):
    at: SheetPoint
    radius: Side = 5.0


class Paint(Struct, frozen=True, omit_defaults=True):
    """A patch of colour, only for looks."""

    area: Annotated[Spots, Meta(min_length=3)]
    colour: Colour
    # Whether it is scenery that the sky covers. Otherwise it shows only within the outline.
    behind: bool = False
    # Whether the editor treats it as one with the paint before it, as the layers of a sticker are.
    joined: bool = False


class Sky(Document, frozen=True, omit_defaults=True, kw_only=True, cache_hash=True, dict=True):
    FORMAT = 2
    EARLIER_FORMATS = (1,)

    format: int
    name: str
    name_typed: bool = False  # Whether a player gave the name, so that it is never translated.
    idea: str = ""
    maker: str = ""
    tint: Colour = TINTS[0]
    size: tuple[Side, Side] = A4
    starts: Annotated[Spots, Meta(min_length=2, max_length=len(DOT_LETTERS))]
    star: Star
    outline: Spots
    islands: tuple[Spots, ...] = ()
    walls: tuple[Spots, ...] = ()
    doodles: tuple[Spots, ...] = ()
    # A field that is annotated with a kind of thing registers that kind in KINDS.
    bands: Annotated[tuple[Spots, ...], Bands()] = ()
    wax: Annotated[tuple[Spots, ...], Wax()] = ()
    winds: Annotated[tuple[Wind, ...], Winds()] = ()
    planets: Annotated[tuple[Disc, ...], Planets()] = ()
    blots: Annotated[tuple[Spots, ...], Blots()] = ()
    wormholes: Annotated[tuple[Pair, ...], Wormholes()] = ()
    stardust: Annotated[Spots, Stardust()] = ()
    bumpers: Annotated[tuple[Disc, ...], Bumpers()] = ()
    paints: Annotated[tuple[Paint, ...], Meta(max_length=MOST_PAINTS)] = ()
    picture: Picture | None = None

    def __post_init__(self) -> None:
        if self.name_typed:
            force_setattr(self, "name", Verbatim(self.name))

    def called(self, name: str) -> "Sky":
        """Return the sky under a name that a player has entered. An unchanged name stays the game's own."""
        return self if name == self.name else replace(self, name=name, name_typed=True)

    @property
    def kinds(self) -> list[Key]:
        """The keys of the kinds of thing that lie on this sky."""
        return [key for key in KINDS if getattr(self, key)]

    @property
    def things(self) -> list[tuple[Kind[Any], tuple[Any, ...]]]:
        """Each kind that lies on this sky, with its things."""
        return [(kind, things) for key, kind in KINDS.items() if (things := getattr(self, key))]

    def having(self, role: Role) -> tuple[Any, ...]:
        """Return the things of every kind that has a role."""
        return sum((getattr(self, key) for key, kind in KINDS.items() if kind.role == role), ())

    def lines_having(self, role: Role) -> list[Line]:
        """Return the points of each part of the things that have a role."""
        return [part for kind, things in self.things if kind.role == role for part in kind.parts(things)]

    @cached_property
    def holes(self) -> Line:
        return tuple(hole for pair in self.having("jump") for hole in pair)

    @cached_property
    def sheet(self) -> tuple[float, float, float, float]:
        """The paper's bounds, grown to hold an outline that runs over its edge."""
        return _sheet(self.size, self.outline)

    def document(self) -> dict[str, Any]:
        document: dict[str, Any] = msgspec.to_builtins(self, enc_hook=documents.plain_text)
        return document


KINDS: dict[Key, Kind[Any]] = {
    key: note
    for key, annotation in get_type_hints(Sky, include_extras=True).items()
    for note in getattr(annotation, "__metadata__", ())
    if isinstance(note, Kind)
}
FEWEST_POINTS = _FEWEST_IN_LINES | {
    key: kind.fewest_points for key, kind in KINDS.items() if kind.fewest_points
}
LATER_KEYS = (*KINDS, "paints", "picture")  # Format 1 does not know these keys.


@lru_cache(maxsize=2)  # Most edits leave the outline alone.
def _sheet(size: Point, outline: Line) -> tuple[float, float, float, float]:
    return bounds(((0, 0), size, *outline))


def unused_keys(document: Any) -> dict[str, Any]:
    """Return what a format 1 file holds under keys that need format 2. Other files give nothing."""
    if not isinstance(document, dict) or document.get("format") != 1:
        return {}
    return {key: document[key] for key in LATER_KEYS if document.get(key) not in (None, [])}


def read_sky(document: Any, place: str = "") -> Sky:
    """Return the sky in a document, without repeated points. `checks` decides whether it is playable."""
    prefix = f"{place}." if place else ""
    first_format = isinstance(document, dict) and document.get("format") == 1
    if first_format:
        document = {key: value for key, value in document.items() if key not in LATER_KEYS}
    sky = documents.typed(document, Sky, place)
    if first_format and len(sky.starts) > 2:
        raise MalformedError(f"{prefix}starts: " + _("more than two dots need format 2"))
    if sky.picture:
        check_picture(sky.picture, f"{prefix}picture")
    for key, kind in KINDS.items():
        if (count := len(getattr(sky, key))) > kind.most:
            cause = _("there are {count:,} and the limit is {limit:,}", count=count, limit=kind.most)
            raise MalformedError(f"{prefix}{key}: {cause}")
    if (count := count_points(sky)) > SKY_POINTS:
        words = ngettext(
            "the sky has {n:,} point and the limit is {limit:,}",
            "the sky has {n:,} points and the limit is {limit:,}",
            count,
            limit=SKY_POINTS,
        )
        raise MalformedError(words)

    def tidy(kind: str, line: Line, place: str) -> Line:
        if not (tidied := without_repeats(kind, line)):
            cause = ngettext(
                "needs at least {n} point", "needs at least {n} different points", FEWEST_POINTS[kind]
            )
            raise MalformedError(f"{prefix}{place}: {cause}")
        return tidied

    def tidy_all(kind: str) -> tuple[Line, ...]:
        return tuple(tidy(kind, line, f"{kind}[{i}]") for i, line in enumerate(getattr(sky, kind)))

    def tidy_things(kind: Kind[Any], things: Sequence[Any]) -> tuple[Any, ...]:
        parts = [tidy(kind.key, line, kind.place_of(i)) for i, line in enumerate(kind.parts(things))]
        return kind.with_parts(things, parts)

    sky = replace(
        sky,
        format=Sky.FORMAT,
        outline=tidy("outline", sky.outline, "outline"),
        **{kind: tidy_all(kind) for kind in ("islands", "walls")},
        **{kind.key: tidy_things(kind, things) for kind, things in sky.things if kind.fewest_points},
        doodles=tuple(tidy("doodles", line, "doodles") for line in sky.doodles if line),
    )
    left, top, right, bottom = bounds(sky.outline)
    if max(right - left, bottom - top) > SKY_SIDE:
        cause = _("larger than the limit of {limit:,} mm a side", limit=SKY_SIDE)
        raise MalformedError(f"{prefix}outline: {cause}")
    return sky


def count_points(sky: Sky) -> int:
    things = (line for kind, things in sky.things if kind.fewest_points for line in kind.parts(things))
    paints = (paint.area for paint in sky.paints)
    return sum(map(len, (sky.outline, *sky.islands, *sky.walls, *sky.doodles, *things, *paints)))


def without_repeats(kind: str, line: Line) -> Line:
    """Return a line without repeated points, or () if too few are left for a line of this kind."""
    line = tuple(map(itemgetter(0), groupby(line)))
    if len(set(line[:9])) < 3 and len(set(line)) < FEWEST_POINTS[kind]:
        return ()
    return line[:-1] if FEWEST_POINTS[kind] == 3 and line[0] == line[-1] else line
