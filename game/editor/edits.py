"""What can be done to a sky. Each edit returns a new one, or raises a RefusedError."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import shapely
from msgspec.structs import replace

from game.core.errors import IllegalError
from game.core.plane import Line, Point, ahead, bearing, rounded
from game.core.words import _
from game.editor.parts import (
    OUTLINE,
    LineKind,
    Part,
    array_of,
    parts_of,
    shapes_of,
    with_lines,
    with_points,
    within_limits,
)
from game.editor.transforms import Mirror, Transform, folding, transformed
from game.sky.checks import faults_of_lines
from game.sky.generate import seeds
from game.sky.geometry.course import with_a_course
from game.sky.model import Sky, Star
from game.sky.outlines import enclosed, line_of, polygons
from game.sky.painting import layers
from game.sky.things.kinds import HOLE_RADIUS

STAR_SIZES = (3.0, 15.0)
_SMALLEST_OUTLINE = 1200.0  # In square millimetres: room for two dots and a star.
_SMALLEST_SHAPE = 4.0
_DOTS_APART = 8.0
_RUBBED_IN_PART: tuple[LineKind, ...] = ("walls", "doodles")


class Edit(NamedTuple):
    """The result of an edit: the new sky, and a remark for the user."""

    sky: Sky
    remark: str = ""  # This is set if the result is not quite what was asked for.


def is_blank(sky: Sky) -> bool:
    return len(sky.outline) == 4 and sky.outline == seeds.frame(sky.size)


def reflected(sky: Sky, line: Line, mirror: Mirror) -> Line:
    return line_of(folding(sky, mirror).apply(array_of(line)))


def drawn(sky: Sky, kind: LineKind, line: Line, mirror: Mirror = None) -> Edit:
    lines = [line, reflected(sky, line, mirror)] if mirror else [line]
    if kind in ("walls", "doodles"):
        return Edit(with_lines(sky, kind, lines))
    shapes = [enclosed(ring) for ring in lines]
    if shapes[0].area < _SMALLEST_SHAPE:
        raise IllegalError(_("Draw a loop, all the way round"))
    if mirror and shapes[0].distance(shapes[1]) < 1:
        shapes = polygons(
            shapely.union_all(shapes).buffer(0.6, join_style="mitre").buffer(-0.6, join_style="mitre")
        )
        lines = [seeds.shores(shape)[0] for shape in shapes]
    if kind == "islands":
        return Edit(with_lines(sky, kind, lines))
    return _outlined(sky, lines, shapes)


def _outlined(sky: Sky, rings: list[Line], shapes: list[shapely.Polygon]) -> Edit:
    """Apply a loop drawn as an outline.

    A sky has one outline, so a second loop joins it, replaces it, or becomes an island or a doodle.
    """
    old, new = enclosed(sky.outline), shapely.union_all(shapes)
    if not is_blank(sky):
        if old.contains(new):
            return Edit(with_lines(sky, "islands", rings), _("A loop inside the sky is an island"))
        if old.intersects(new) and not new.contains(old):
            outline, holes = seeds.shores(old.union(new), 0.005)
            return Edit(with_lines(with_points(sky, {OUTLINE: outline}), "islands", holes))
        if new.area < old.area:
            doodles = [(*ring, ring[0]) for ring in rings]
            return Edit(with_lines(sky, "doodles", doodles), _("A loop outside the sky is a doodle"))
    if shapes[0].area < _SMALLEST_OUTLINE:
        raise IllegalError(_("Draw it bigger: the race goes on inside it"))
    sky = with_points(sky, {OUTLINE: rings[0]})
    sky = layers.in_sight(sky, [number for number, paint in enumerate(sky.paints) if not paint.behind])
    planned = replanned(sky)
    fewer = len(planned.starts) < len(sky.starts)
    return Edit(planned, _("The race is set out afresh. Dots has new places for C and D.") if fewer else "")


def replanned(sky: Sky) -> Sky:
    """Return the sky with its dots and star placed afresh, unless the user's places for them still fit."""
    unplaced = seeds.blank(sky.size)
    untouched = (sky.starts, sky.star.at) == (unplaced.starts, unplaced.star.at)
    if faults_of_lines(sky):
        return sky
    inside = shapely.contains_xy(shapely.Polygon(sky.outline), [*sky.starts, sky.star.at])
    return with_a_course(sky) if untouched or not np.all(inside) else sky


def with_dot(sky: Sky, number: int, at: Point) -> Sky:
    """Return the sky with a dot moved to `at`, or added there if `number` is the next unused one."""
    return replace(sky, starts=(*sky.starts[:number], at, *sky.starts[number + 1 :]))


def remixed(sky: Sky) -> Sky:
    """Return a copy of a sky made ready for editing, with its paints in groups and both its dots in sight.

    A stop that is played alone keeps dot B under dot A.
    """
    sky, (first, second, *_rest) = layers.grouped(sky), sky.starts
    if math.dist(first, second) > _DOTS_APART / 4:
        return sky
    solids = [shape for part, shape in shapes_of(sky).items() if not part.is_marker and _acts(part)]
    across = bearing(first, sky.star.at) + math.pi / 2
    for turn in (0, 4, 1, 3, 5, 7, 2, 6):
        place = rounded(ahead(first, across + turn * math.pi / 4, _DOTS_APART))
        if not shapely.dwithin(solids, shapely.LineString([first, place]), 2).any():
            return with_dot(sky, 1, place)
    return sky


def _acts(part: Part) -> bool:
    return part.kind not in ("doodles", "paints") and not _lies_under(part)


def deleted(sky: Sky, parts: Sequence[Part]) -> Sky:
    return with_points(sky, dict.fromkeys(parts, ()))


def rubbed(sky: Sky, path: Sequence[Point], radius: float) -> Edit:
    """Erase along a path. Walls and doodles lose what it passed over, and anything else goes whole.

    Wax and winds lie under other things, so they go only if nothing on them does. Paint lies under
    those, and the outline goes last.
    """
    smear = shapely.LineString([path[0], *path]).buffer(radius, quad_segs=4)
    shapely.prepare(smear)
    shapes = shapes_of(sky)
    erasable = (part for part in shapes if not part.needed and part.kind != "paints")
    touched = [part for part in erasable if _touches(smear, shapes[part], part)]
    if touched in ([], [OUTLINE]) and (cleaned := layers.rubbed(sky, smear)) is not sky:
        return Edit(within_limits(cleaned))
    if not touched:
        return Edit(sky)
    if touched == [OUTLINE] and not is_blank(sky):
        return Edit(deleted(sky, touched), _("The outline is gone. Draw another, or Undo."))
    touched = [part for part in touched if part != OUTLINE]
    rest = deleted(sky, [part for part in touched if not _lies_under(part)] or touched)
    for kind in _RUBBED_IN_PART:
        left = (shapely.line_merge(shapes[part].difference(smear)) for part in touched if part.kind == kind)
        pieces = [piece for each in left for piece in shapely.get_parts(each) if piece.length > 0.5]
        rest = with_lines(rest, kind, [line_of(shapely.get_coordinates(piece)) for piece in pieces])
    return Edit(rest)


def _lies_under(part: Part) -> bool:
    """Whether a part is an area that only acts on the tip, as wax does."""
    return bool(part.thing and part.shape == "area" and not part.thing.role)


def _touches(smear: shapely.Polygon, shape: shapely.LineString, part: Part) -> bool:
    if not shape.length:
        return smear.dwithin(shapely.Point(shape.coords[0]), HOLE_RADIUS if part.shape == "pair" else 0)
    return smear.intersects(shapely.Polygon(shape) if part.filled else shape)


def with_star(sky: Sky, at: Point, radius: float) -> Sky:
    radius = min(max(round(radius * 2) / 2, STAR_SIZES[0]), STAR_SIZES[1])
    return replace(sky, star=Star(rounded(at), radius))


def on_paper(sky: Sky, size: Point) -> Sky:
    """Return the sky centred on a sheet of another size, and shrunk if it would not fit."""
    details = {key: getattr(sky, key) for key in ("name", "name_typed", "idea", "maker", "tint")}
    if sky == replace(seeds.blank(sky.size), **details):
        return replace(seeds.blank(size), **details)
    left, top, right, bottom = shapely.total_bounds(list(shapes_of(sky).values())).tolist()
    scale = min(seeds.fitting((left, top, right, bottom), size, seeds.MARGIN / 2)[0], 1)
    middle = (left + right) / 2, (top + bottom) / 2
    moved = transformed(sky, parts_of(sky), Transform(np.eye(2) * scale, middle, np.array(size) / 2 - middle))
    outline = seeds.frame(size) if is_blank(sky) else moved.outline
    return within_limits(replace(layers.resized(moved, size), outline=outline))
