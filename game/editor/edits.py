"""What can be done to a sky. Each edit returns a new one, or raises a RefusedError."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

import numpy as np
import shapely
from msgspec.structs import replace

from game.core.errors import IllegalError
from game.core.plane import Line, Point, rounded
from game.core.words import _
from game.editor.parts import (
    MANY,
    OUTLINE,
    LineKind,
    Part,
    array_of,
    parts_of,
    points_of,
    shapes_of,
    with_lines,
    with_points,
)
from game.sky import seeds
from game.sky.checks import faults_of_lines
from game.sky.course import with_a_course
from game.sky.model import Sky, Star, without_repeats
from game.sky.outlines import enclosed, line_of, polygons
from game.sky.terrain import Floats

Mirror = Literal["across", "down"] | None

STAR_SIZES = (3.0, 15.0)
_SMALLEST_OUTLINE = 1200.0  # In square millimetres: room for two dots and a star.
_SMALLEST_SHAPE = 4.0


class Edit(NamedTuple):
    sky: Sky
    remark: str = ""  # If it is not quite what was asked for.


def is_blank(sky: Sky) -> bool:
    return len(sky.outline) == 4 and sky.outline == seeds.frame(sky.size)


def reflected(sky: Sky, line: Line, mirror: Mirror) -> Line:
    axis = mirror == "down"
    points = array_of(line)
    points[:, int(axis)] = sky.size[axis] - points[:, int(axis)]
    return line_of(points)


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
    """There is one outline, so a second loop joins it, replaces it, or becomes something else."""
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
    return Edit(replanned(sky))


def replanned(sky: Sky) -> Sky:
    """With the dots and the star placed afresh, unless someone has put them where they still fit."""
    unplaced = seeds.blank(sky.size)
    untouched = (sky.starts, sky.star.at) == (unplaced.starts, unplaced.star.at)
    if faults_of_lines(sky):
        return sky
    inside = shapely.contains_xy(shapely.Polygon(sky.outline), [*sky.starts, sky.star.at])
    return with_a_course(sky) if untouched or not np.all(inside) else sky


def reshaped(sky: Sky, changes: Mapping[Part, Floats]) -> Sky:
    lines = {part: line_of(points) for part, points in changes.items()}
    if any(
        part.is_line and not without_repeats(part.kind, line[:: len(line) // 50 + 1])
        for part, line in lines.items()
    ):
        raise IllegalError(_("That is too small"))
    return with_points(sky, lines)


def duplicated(sky: Sky, parts: Sequence[Part], shift: Point) -> tuple[Sky, list[Part]]:
    """The sky with copies, and the copies."""
    copies = []
    for kind in MANY:
        lines = [line_of(array_of(points_of(sky, part)) + shift) for part in parts if part.kind == kind]
        before, sky = len(getattr(sky, kind)), with_lines(sky, kind, lines)
        copies += [Part(kind, number) for number in range(before, len(getattr(sky, kind)))]
    return sky, copies


def deleted(sky: Sky, parts: Sequence[Part]) -> Sky:
    return with_points(sky, dict.fromkeys(parts, ()))


def rubbed(sky: Sky, path: Sequence[Point], radius: float) -> Edit:
    """Walls and doodles lose what the eraser passed over. An island goes whole."""
    smear = shapely.LineString([path[0], *path]).buffer(radius, quad_segs=4)
    shapely.prepare(smear)
    shapes = shapes_of(sky)
    touched = [part for part, shape in shapes.items() if part.is_line and _touches(smear, shape, part)]
    if not touched:
        return Edit(sky)
    if touched == [OUTLINE] and not is_blank(sky):
        return Edit(deleted(sky, touched), _("The outline is gone. Draw another, or Undo."))
    rest = deleted(sky, [part for part in touched if part != OUTLINE])
    for kind in MANY[1:]:
        left = (shapely.line_merge(shapes[part].difference(smear)) for part in touched if part.kind == kind)
        pieces = [piece for each in left for piece in shapely.get_parts(each) if piece.length > 0.5]
        rest = with_lines(rest, kind, [line_of(shapely.get_coordinates(piece)) for piece in pieces])
    return Edit(rest)


def _touches(smear: shapely.Polygon, shape: shapely.LineString, part: Part) -> bool:
    if not shape.length:
        return smear.contains(shapely.Point(shape.coords[0]))
    return smear.intersects(shapely.Polygon(shape) if part.kind == "islands" else shape)


def with_star(sky: Sky, at: Point, radius: float) -> Sky:
    radius = min(max(round(radius * 2) / 2, STAR_SIZES[0]), STAR_SIZES[1])
    return replace(sky, star=Star(rounded(at), radius))


def on_paper(sky: Sky, size: Point) -> Sky:
    """On a sheet of another size, with the drawing in its middle, and shrunk if it must be."""
    if sky == replace(seeds.blank(sky.size), name=sky.name, idea=sky.idea, tint=sky.tint):
        return replace(seeds.blank(size), name=sky.name, idea=sky.idea, tint=sky.tint)
    points = {part: array_of(points_of(sky, part)) for part in parts_of(sky)}
    left, top, right, bottom = shapely.total_bounds(list(shapes_of(sky).values())).tolist()
    scale = min(seeds.fitting((left, top, right, bottom), size, seeds.MARGIN / 2)[0], 1)
    middle = (left + right) / 2, (top + bottom) / 2
    moved = with_points(
        sky, {part: line_of((old - middle) * scale + np.array(size) / 2) for part, old in points.items()}
    )
    return replace(moved, size=size, outline=seeds.frame(size) if is_blank(sky) else moved.outline)
