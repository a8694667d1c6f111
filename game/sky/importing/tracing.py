"""Laying a drawing on the sheet as a playable sky, which keeps the picture."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely
from msgspec.structs import replace
from PIL import Image
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from game.core.errors import RefusedError
from game.core.plane import Line, Point
from game.core.words import _
from game.sky.checks import faults_of_course, faults_of_lines
from game.sky.generate import seeds
from game.sky.geometry.course import Lattice, with_a_course
from game.sky.geometry.terrain import Terrain
from game.sky.importing import mazes, sticker
from game.sky.importing.ink import Drawing
from game.sky.importing.sticker import Way, Wishes
from game.sky.model import Sky, without_repeats
from game.sky.outlines import line_of, smoothed
from game.sky.picture import picture_from

# These lengths are in millimetres.
_MARGINS = (4.0, 7.0, 12.0)  # A wider margin is taken only if the subject is too thin for a race.
_SHORTEST_RACE = 100.0
_PIXELS_IN_A_MILLIMETRE = 5
_LEAST_WHOLE = 0.75  # The whole drawing is kept if that leaves the subject this share of its greatest size.


class Tracing(NamedTuple):
    """A playable sky made from a drawing."""

    sky: Sky
    way: Way  # How it was cut, which is the whole sheet if the way that was wished for made no race.
    shape: shapely.Polygon  # The sky, in the drawing's pixels.


class _Placing(NamedTuple):
    """The transform from a drawing's pixels to the sheet's millimetres."""

    scale: float
    shift: Point

    def on_sheet(self, shape: BaseGeometry) -> BaseGeometry:
        return affinity.affine_transform(shape, [self.scale, 0, 0, self.scale, *self.shift])


def trace(drawing: Drawing, name: str, wishes: Wishes) -> Tracing:
    """Return a drawing as a sky. Raise RefusedError only if the brush has left no room for a race."""
    blank = replace(seeds.blank(), name=name or seeds.UNNAMED)
    for way, whole in _cuts(drawing, wishes, blank.size):
        if (shape := sticker.brushed(whole, wishes.dabs)).is_empty:
            continue
        placing = _placing(drawing, shape, way, blank.size)
        outline, islands = seeds.shores(placing.on_sheet(shape), 0.12)
        sky = replace(blank, outline=outline, islands=islands)
        if not outline or faults_of_lines(sky):
            continue
        if way == "walls":
            sky = replace(sky, walls=_walls(sky, mazes.lines_on(drawing, shape), placing))
        if not faults_of_lines(sky) and _is_a_race(sky := with_a_course(sky, _places(sky))):
            picture = picture_from(_cropped(drawing, placing, sky.size), (0, 0, *sky.size))
            return Tracing(replace(sky, picture=picture), way, shape)
    raise RefusedError(_("That would leave too little room for a race."))


def _cuts(drawing: Drawing, wishes: Wishes, size: Point) -> Iterator[tuple[Way, shapely.Polygon]]:
    """Yield the shapes to try, from the one that was wished for to the whole sheet."""
    subject = sticker.subject_of(drawing, wishes.subject)
    if wishes.way == "walls":
        yield "walls", mazes.floor_of(drawing, subject or drawing.page)
    if subject and wishes.way != "sheet":
        for margin in _MARGINS:
            yield "sticker", sticker.cut_round(drawing, subject, margin)
        if wishes.dabs:
            return
    scale, shift = seeds.fitting(drawing.page.bounds, size, 0)
    yield "sheet", shapely.Polygon((np.array(seeds.frame(size)) - shift) / scale)


def _placing(drawing: Drawing, shape: shapely.Polygon, way: Way, size: Point) -> _Placing:
    """Return the placing that shows all that is drawn or, if that makes the sky small, the sky alone."""
    if way == "sheet":
        return _Placing(*seeds.fitting(drawing.page.bounds, size, 0))
    close = _Placing(*seeds.fitting(shape.bounds, size, seeds.MARGIN * 0.75))
    rows, columns = np.nonzero(drawing.ink)
    room = seeds.MARGIN * 0.75 / close.scale
    inked = shapely.box(columns.min(), rows.min(), columns.max(), rows.max()).buffer(room) & drawing.page
    wide = _Placing(*seeds.fitting((inked | shape.envelope.buffer(room)).bounds, size, 0))
    return wide if wide.scale > close.scale * _LEAST_WHOLE else close


def _cropped(drawing: Drawing, placing: _Placing, size: Point) -> Image.Image:
    """Return the part of the picture that lies on the sheet, with bare paper where it does not reach."""
    pixels = round(size[0] * _PIXELS_IN_A_MILLIMETRE), round(size[1] * _PIXELS_IN_A_MILLIMETRE)
    zoom = drawing.picture.width / drawing.size[0] / placing.scale
    step, (x, y) = zoom / _PIXELS_IN_A_MILLIMETRE, placing.shift
    terms = step, 0, -x * zoom, 0, step, -y * zoom
    return drawing.picture.transform(
        pixels, Image.Transform.AFFINE, terms, Image.Resampling.BILINEAR, fillcolor=drawing.ground
    )


def _walls(sky: Sky, strokes: list[shapely.LineString], placing: _Placing) -> tuple[Line, ...]:
    def steadied(stroke: shapely.LineString) -> shapely.LineString:
        points = line_of(shapely.get_coordinates(placing.on_sheet(stroke)))
        even = shapely.LineString(smoothed(points, max(placing.scale * 1.6, 0.5), closed=False))
        return shapely.LineString(shapely.get_coordinates(even.simplify(0.2)))

    long = [stroke for stroke in strokes if stroke.length * placing.scale >= mazes.SHORTEST_WALL]
    walls = mazes.with_doors(Terrain(sky).area, [steadied(each) for each in long])
    lines = (without_repeats("walls", line_of(shapely.get_coordinates(wall))) for wall in walls)
    return tuple(filter(None, lines))


def _is_a_race(sky: Sky) -> bool:
    lattice = Lattice(sky, _places(sky))
    if not len(lattice.places) or faults_of_course(Terrain(sky)):
        return False
    ways = lattice.ways_from(sky.star.at)
    return all(ways[lattice.nearest(dot)] >= _SHORTEST_RACE for dot in sky.starts)


def _places(sky: Sky) -> int:
    """Return how many places to try for the dots. A maze's corridors need a finer lattice."""
    return 9000 if sky.walls else 2500
