"""A sky as parts that can be pointed at and given new points."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain
from typing import Literal, NamedTuple

import numpy as np
import shapely
from msgspec.structs import replace
from numpy.typing import NDArray

from game.core.errors import IllegalError
from game.core.plane import Line, Point
from game.core.words import _, ngettext
from game.sky import seeds
from game.sky.model import SKY_POINTS, SKY_SIDE, Sky, Star, count_points, without_repeats
from game.sky.terrain import Floats

LineKind = Literal["outline", "islands", "walls", "doodles"]
Kind = LineKind | Literal["starts", "star"]
MANY: tuple[LineKind, ...] = ("islands", "walls", "doodles")


class Part(NamedTuple):
    kind: Kind
    number: int = 0

    @property
    def closed(self) -> bool:
        return self.kind in ("outline", "islands")

    @property
    def is_line(self) -> bool:
        return self.kind not in ("starts", "star")


OUTLINE, STAR, DOTS = Part("outline"), Part("star"), (Part("starts", 0), Part("starts", 1))


def parts_of(sky: Sky) -> list[Part]:
    return [*DOTS, STAR, *(Part(kind, n) for kind in MANY for n in range(len(getattr(sky, kind)))), OUTLINE]


def points_of(sky: Sky, part: Part) -> Line:
    match part.kind:
        case "outline":
            return sky.outline
        case "star":
            return (sky.star.at,)
        case "starts":
            return (sky.starts[part.number],)
    line: Line = getattr(sky, part.kind)[part.number]
    return line


def array_of(line: Sequence[Point]) -> Floats:
    return np.fromiter(chain.from_iterable(line), float, 2 * len(line)).reshape(-1, 2)


def with_points(sky: Sky, changes: Mapping[Part, Line]) -> Sky:
    """A line left with too few points goes. The dots and the star always stay."""
    lines = {part: without_repeats(part.kind, line) for part, line in changes.items() if part.is_line}
    for kind in {part.kind for part in lines} - {"outline"}:
        kept = (lines.get(Part(kind, n), line) for n, line in enumerate(getattr(sky, kind)))
        sky = replace(sky, **{kind: tuple(filter(None, kept))})
    first, second, star = ((changes.get(part) or points_of(sky, part))[0] for part in (*DOTS, STAR))
    outline = lines.get(OUTLINE, sky.outline) or seeds.frame(sky.size)
    sky = replace(sky, outline=outline, starts=(first, second), star=Star(star, sky.star.radius))
    return _within_limits(sky, changes.values())


def with_lines(sky: Sky, kind: LineKind, lines: Sequence[Line]) -> Sky:
    added = filter(None, (without_repeats(kind, line) for line in lines))
    return _within_limits(replace(sky, **{kind: (*getattr(sky, kind), *added)}), lines)


def _within_limits(sky: Sky, new_lines: Iterable[Line]) -> Sky:
    if (count := count_points(sky)) > SKY_POINTS:
        words = ngettext(
            "The sky has {n:,} point and the limit is {limit:,}",
            "The sky has {n:,} points and the limit is {limit:,}",
            count,
            limit=SKY_POINTS,
        )
        raise IllegalError(words)
    for points in map(array_of, filter(None, new_lines)):
        if np.abs(points).max() > SKY_SIDE or np.ptp(points, axis=0).max() > SKY_SIDE:
            raise IllegalError(_("That is too far off the sheet"))
    return sky


# By the line's identity, which it keeps alive.
_shapes: dict[tuple[int, bool], tuple[Line, shapely.LineString]] = {}


@lru_cache(maxsize=2)
def shapes_of(sky: Sky) -> dict[Part, shapely.LineString]:
    """Each part as a line, which for a single point has no length. An edit remakes only those it changed."""
    known, shapes = _shapes.copy(), {}
    _shapes.clear()
    for part in parts_of(sky):
        line = points_of(sky, part)
        key, ring = (id(line), part.closed), part.closed or len(line) < 2
        _shapes[key] = known.get(key) or (line, shapely.LineString(array_of(line + line[:ring])))
        shapes[part] = _shapes[key][1]
    return shapes


def _all_shapes(sky: Sky) -> NDArray[np.object_]:
    return np.array(list(shapes_of(sky).values()), dtype=object)


def part_at(sky: Sky, at: Point, reach: float, *, lines_only: bool = False) -> Part | None:
    """The dots and the star come first, then the nearest line, then an island that holds the point."""
    parts, spot = parts_of(sky), shapely.Point(at)
    gaps = np.asarray(shapely.distance(_all_shapes(sky), spot))
    gaps[:3] = np.inf if lines_only else gaps[:3] - (reach, reach, max(sky.star.radius, reach))
    if gaps.min() <= reach:
        return parts[gaps.argmin()]
    islands = (part for part in reversed(parts) if part.kind == "islands" and not lines_only)
    return next((part for part in islands if shapely.Polygon(shapes_of(sky)[part]).contains(spot)), None)


def parts_within(sky: Sky, corner: Point, opposite: Point) -> list[Part]:
    inside = np.asarray(shapely.covers(shapely.box(*corner, *opposite), _all_shapes(sky)))
    return [part for part, held in zip(parts_of(sky), inside, strict=True) if held]


def box_round(sky: Sky, parts: Iterable[Part]) -> tuple[Point, Point]:
    left, top, right, bottom = shapely.total_bounds([shapes_of(sky)[part] for part in parts]).tolist()
    return (left, top), (right, bottom)
