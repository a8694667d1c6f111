"""The five shapes of a thing: point, disc, line, area and pair. The editor and the checks work on these."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Annotated, ClassVar, TypeVar

import shapely
from msgspec import Meta, Struct
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from game.core.plane import Line, Point, clamp
from game.core.words import Phrase
from game.sky.coordinates import SKY_SIDE, SheetPoint
from game.sky.outlines import smoothed
from game.sky.things import patches
from game.sky.things.kinds import DUST_RADIUS, HOLE_RADIUS, Kind

T = TypeVar("T")
Pair = tuple[SheetPoint, SheetPoint]

DISC_SIZES = (3.0, 30.0)  # The least and greatest radius that the editor gives, in millimetres.
SAMPLE_BOX: Line = ((-7, -4), (7, -4), (7, 4), (-7, 4))
_NEAR_A_LINE = 2.5


class Disc(Struct, frozen=True):
    at: SheetPoint
    radius: Annotated[float, Meta(ge=0.1, le=SKY_SIDE)]


class PointKind(Kind[Point]):
    shape = "point"
    sample = (0, 0)

    def parts(self, things: Sequence[Point]) -> Sequence[Line]:
        return [(at,) for at in things]

    def with_parts(self, things: Sequence[Point], parts: Sequence[Line]) -> tuple[Point, ...]:
        return tuple(part[0] for part in parts if part)

    def extent(self, thing: Point) -> BaseGeometry:
        return shapely.Point(thing).buffer(DUST_RADIUS)


class DiscKind(Kind[Disc]):
    shape = "disc"
    sample = Disc((0, 0), 3.5)
    grip = "radius"
    reach: ClassVar[float] = 1  # How far from its centre it is felt, in its own radii.

    def parts(self, things: Sequence[Disc]) -> Sequence[Line]:
        return [(disc.at,) for disc in things]

    def with_parts(self, things: Sequence[Disc], parts: Sequence[Line]) -> tuple[Disc, ...]:
        return tuple(replace(disc, at=part[0]) for disc, part in zip(things, parts, strict=True) if part)

    def extent(self, thing: Disc) -> BaseGeometry:
        return shapely.Point(thing.at).buffer(self.reach * thing.radius)

    def radius(self, thing: Disc) -> float:
        return thing.radius

    def grip_value(self, thing: Disc) -> float:
        return thing.radius

    def with_grip_value(self, thing: Disc, value: float) -> Disc:
        return replace(thing, radius=round(clamp(value, *DISC_SIZES), 1))


class OpenLineKind(Kind[Line]):
    shape = "line"
    fewest_points = 2
    sample = ((-6, 2), (6, -2))

    def parts(self, things: Sequence[Line]) -> Sequence[Line]:
        return things

    def with_parts(self, things: Sequence[Line], parts: Sequence[Line]) -> tuple[Line, ...]:
        return tuple(filter(None, parts))

    def extent(self, thing: Line) -> BaseGeometry:
        return shapely.LineString(thing).simplify(0.5).buffer(_NEAR_A_LINE)


class AreaKind(Kind[T]):
    shape = "area"
    fewest_points = 3
    brush: ClassVar[float] = 10.0  # The radius of the brush that the editor spreads it with.
    crosses_itself: ClassVar[Phrase]  # The editor's words for an edge that crosses itself.

    @abstractmethod
    def made(self, area: Line, degrees: float) -> T:
        """Return a new thing that covers an area, which was brushed towards `degrees`."""

    def brushed(self, path: Sequence[Point]) -> BaseGeometry:
        """Return the area that a drag in the editor covers."""
        return patches.swath(smoothed(path, 2, closed=False), self.brush)

    def extent(self, thing: T) -> BaseGeometry:
        return shapely.Polygon(self.parts([thing])[0])


class PlainAreaKind(AreaKind[Line]):
    """An area whose file holds nothing but its edge."""

    sample = SAMPLE_BOX

    def parts(self, things: Sequence[Line]) -> Sequence[Line]:
        return things

    def with_parts(self, things: Sequence[Line], parts: Sequence[Line]) -> tuple[Line, ...]:
        return tuple(filter(None, parts))

    def made(self, area: Line, degrees: float) -> Line:
        return area


class PairKind(Kind[Pair]):
    shape = "pair"
    parts_each = 2
    sample = ((0, 0), (0, 0))

    def parts(self, things: Sequence[Pair]) -> Sequence[Line]:
        return [(at,) for pair in things for at in pair]

    def with_parts(self, things: Sequence[Pair], parts: Sequence[Line]) -> tuple[Pair, ...]:
        return tuple((a[0], b[0]) for a, b in zip(parts[::2], parts[1::2], strict=True) if a and b)

    def extent(self, thing: Pair) -> BaseGeometry:
        return shapely.MultiPoint(thing).buffer(HOLE_RADIUS, quad_segs=16)

    def radius(self, thing: Pair) -> float:
        return HOLE_RADIUS
