"""A sky as parts that can be pointed at and given new points."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import chain
from typing import Any, Literal, NamedTuple

import numpy as np
import shapely
from msgspec.structs import replace
from numpy.typing import NDArray

from game.core.errors import IllegalError
from game.core.plane import Line, Point
from game.core.words import _, ngettext
from game.sky.coordinates import SKY_SIDE
from game.sky.generate import seeds
from game.sky.geometry.terrain import Floats
from game.sky.model import FEWEST_POINTS, KINDS, MOST_PAINTS, SKY_POINTS, Sky, count_points, without_repeats
from game.sky.painting import layers
from game.sky.painting.areas import shape_of
from game.sky.things import kinds

LineKind = Literal["outline", "islands", "walls", "doodles"]
Kind = str  # A LineKind, the key of a kind of thing, "paints", "starts" or "star".
MANY: tuple[Kind, ...] = ("islands", "walls", "doodles", *KINDS, "paints")
# A click passes over a paint that covers more of the sky than this, so that a box can be dragged on it.
_LARGEST_PICKED = 1 / 3


class Part(NamedTuple):
    """A reference to one line, marker or thing of a sky."""

    kind: Kind
    number: int = 0  # Each end of a pair is a part of its own.

    @property
    def thing(self) -> kinds.Kind[Any] | None:
        """The kind of thing that this is a part of, if it is one."""
        return KINDS.get(self.kind)

    @property
    def shape(self) -> kinds.Shape | None:
        return self.thing.shape if self.thing else None

    @property
    def grip(self) -> str | None:
        return self.thing.grip if self.thing else None

    @property
    def is_marker(self) -> bool:
        return self.kind in ("starts", "star") or self.shape in ("point", "pair")

    @property
    def closed(self) -> bool:
        return FEWEST_POINTS.get(self.kind) == 3

    @property
    def is_line(self) -> bool:
        return self.kind in FEWEST_POINTS

    @property
    def filled(self) -> bool:
        return self.kind == "islands" or self.shape in ("disc", "area")

    @property
    def needed(self) -> bool:
        return self.kind == "star" or (self.kind == "starts" and self.number < 2)

    @property
    def twin(self) -> "Part":
        """A hole's twin, or the dot that mirrors this one."""
        return Part(self.kind, self.number ^ 1)


OUTLINE, STAR = Part("outline"), Part("star")


def parts_of(sky: Sky) -> list[Part]:
    return list(_every_line(sky))


def points_of(sky: Sky, part: Part) -> Line:
    """Return a part's points. A disc has only its centre."""
    return lines_of(sky, part.kind)[part.number]


def lines_of(sky: Sky, kind: Kind) -> Sequence[Line]:
    match kind:
        case "outline":
            return [sky.outline]
        case "star":
            return [(sky.star.at,)]
        case "starts":
            return [(at,) for at in sky.starts]
        case "paints":
            return [paint.area for paint in sky.paints]
    if kind in KINDS:
        return KINDS[kind].parts(getattr(sky, kind))
    lines: Sequence[Line] = getattr(sky, kind)
    return lines


def _every_line(sky: Sky) -> dict[Part, Line]:
    """Return every part's points. The backdrop belongs to the sheet, and is no part."""
    kinds: tuple[Kind, ...] = ("starts", "star", *MANY, "outline")
    lines = {Part(kind, n): line for kind in kinds for n, line in enumerate(lines_of(sky, kind))}
    for number in layers.backdrop_of(sky):
        del lines[Part("paints", number)]
    return lines


def whole_of(sky: Sky, part: Part) -> list[Part]:
    """Return the parts that are selected together with one: all the paints of a sticker, or only itself."""
    if part.kind != "paints":
        return [part]
    return [Part("paints", number) for number in layers.group_of(sky, part.number)]


def array_of(line: Sequence[Point]) -> Floats:
    return np.fromiter(chain.from_iterable(line), float, 2 * len(line)).reshape(-1, 2)


def with_points(sky: Sky, changes: Mapping[Part, Line]) -> Sky:
    """Return the sky with new points for some parts.

    A part left with too few points is removed, and a hole takes its twin along. Needed parts always stay.
    """
    tidy = {
        part: without_repeats(part.kind, line) if part.is_line else line
        for part, line in changes.items()
        if line or not part.needed
    }
    fields = {
        kind: _field(sky, kind, [tidy.get(Part(kind, n), line) for n, line in enumerate(lines_of(sky, kind))])
        for kind in {part.kind for part in tidy}
    }
    changed = replace(sky, **fields)
    moved = [part.number for part in tidy if part.kind == "paints"]
    if moved and OUTLINE not in tidy and len(changed.paints) == len(sky.paints):
        changed = layers.in_sight(changed, moved)
    return within_limits(changed, changes.values())


def _field(sky: Sky, kind: Kind, lines: list[Line]) -> object:
    """Return the value of the sky's field that holds these lines. This is the inverse of `lines_of`."""
    match kind:
        case "outline":
            return lines[0] or seeds.frame(sky.size)
        case "star":
            return replace(sky.star, at=lines[0][0])
        case "starts":
            return tuple(chain.from_iterable(lines))
        case "paints":
            return tuple(replace(old, area=line) for old, line in zip(sky.paints, lines, strict=True) if line)
    if kind in KINDS:
        return KINDS[kind].with_parts(getattr(sky, kind), lines)
    return tuple(filter(None, lines))


def with_lines(sky: Sky, kind: Kind, lines: Sequence[Line]) -> Sky:
    return with_more(sky, kind, list(filter(None, (without_repeats(kind, line) for line in lines))))


def with_more(sky: Sky, kind: Kind, more: Sequence[object]) -> Sky:
    """Return the sky with more items of a kind, which are given as the sky's file holds them."""
    fuller = replace(sky, **{kind: (*getattr(sky, kind), *more)})
    return within_limits(fuller, lines_of(fuller, kind)[len(lines_of(sky, kind)) :])


def added(sky: Sky, fuller: Sky) -> list[Part]:
    counts = {kind: (len(lines_of(sky, kind)), len(lines_of(fuller, kind))) for kind in MANY}
    return [Part(kind, number) for kind in MANY for number in range(*counts[kind])]


def within_limits(sky: Sky, new_lines: Iterable[Line] = ()) -> Sky:
    """Return the sky, or refuse it if its file would not open."""
    if (count := count_points(sky)) > SKY_POINTS:
        words = ngettext(
            "The sky has {n:,} point and the limit is {limit:,}",
            "The sky has {n:,} points and the limit is {limit:,}",
            count,
            limit=SKY_POINTS,
        )
        raise IllegalError(words)
    for key, most in ({key: kind.most for key, kind in KINDS.items()} | {"paints": MOST_PAINTS}).items():
        if len(getattr(sky, key)) > most:
            raise IllegalError(_("A sky has room for only {limit} of these", limit=most))
    for points in map(array_of, filter(None, new_lines)):
        if np.abs(points).max() > SKY_SIDE or np.ptp(points, axis=0).max() > SKY_SIDE:
            raise IllegalError(_("That is too far off the sheet"))
    return sky


# A cache keyed by each line's id(). An entry keeps its line alive, so that the id is not reused.
_shapes: dict[tuple[int, bool], tuple[Line, shapely.LineString]] = {}


@lru_cache(maxsize=2)
def shapes_of(sky: Sky) -> dict[Part, shapely.LineString]:
    """Return each part as a line, of no length for a marker. Only lines that have changed are remade."""
    known, shapes = _shapes.copy(), {}
    _shapes.clear()
    discs = {key for key, kind in KINDS.items() if kind.shape == "disc"}
    for part, line in _every_line(sky).items():
        if part.kind in discs:
            rim = shapely.Point(line[0]).buffer(radius_of(sky, part)).exterior
            shapes[part] = shapely.LineString(rim)
            continue
        key, ring = (id(line), part.closed), part.closed or len(line) < 2
        _shapes[key] = known.get(key) or (line, shapely.LineString(array_of(line + line[:ring])))
        shapes[part] = _shapes[key][1]
    return shapes


def _all_shapes(sky: Sky) -> NDArray[np.object_]:
    return np.array(list(shapes_of(sky).values()), dtype=object)


def radius_of(sky: Sky, part: Part) -> float:
    if part.thing:
        return part.thing.radius(thing_of(sky, part))
    return sky.star.radius if part == STAR else 0


def thing_of(sky: Sky, part: Part) -> Any:
    """Return the thing that a part belongs to, as the sky's file holds it."""
    return getattr(sky, part.kind)[part.number // KINDS[part.kind].parts_each]


def part_at(sky: Sky, at: Point, reach: float, *, lines_only: bool = False) -> Part | None:
    """Return the part at a point: a marker, else the nearest line, else a shape or a paint round it."""
    shapes, spot = shapes_of(sky), shapely.Point(at)
    gaps = dict(zip(shapes, np.asarray(shapely.distance(_all_shapes(sky), spot)).tolist(), strict=True))
    near = {
        part: gap - max(radius_of(sky, part), reach) if part.is_marker else gap
        for part, gap in gaps.items()
        if part.kind != "paints" and (part.is_line or not lines_only)
    }
    if near[nearest := min(near, key=near.__getitem__)] <= reach:
        return nearest
    areas = {part: shapely.Polygon(shapes[part]) for part in near if part.filled and not lines_only}
    holding = {part: area.area for part, area in areas.items() if area.contains(spot)}
    return min(holding, key=holding.__getitem__, default=None) or (None if lines_only else _paint_at(sky, at))


def _paint_at(sky: Sky, at: Point) -> Part | None:
    number = layers.paint_at(sky, at)
    if number is None or number in layers.backdrop_of(sky):
        return None
    small = shape_of(sky.paints[number].area).area < shape_of(sky.outline).area * _LARGEST_PICKED
    return Part("paints", layers.group_of(sky, number).start) if small else None


def parts_within(sky: Sky, corner: Point, opposite: Point) -> list[Part]:
    inside = np.asarray(shapely.covers(shapely.box(*corner, *opposite), _all_shapes(sky)))
    held = dict(zip(parts_of(sky), inside, strict=True))
    return [part for part in held if all(held[each] for each in whole_of(sky, part))]


def box_round(sky: Sky, parts: Iterable[Part]) -> tuple[Point, Point]:
    shapes = shapes_of(sky)
    left, top, right, bottom = shapely.total_bounds([shapes[part] for part in parts]).tolist()
    return (left, top), (right, bottom)
