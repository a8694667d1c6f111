"""The ways in which a picture's ink can be interpreted as a sky. Everything here is in pixels."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from game.core.errors import RefusedError
from game.core.words import _
from game.sky.importing.ink import Ink, body_of
from game.sky.importing.strokes import lines_in, strokes_of
from game.sky.outlines import filled, largest, polygons

Way = Literal["shape", "inside", "within"]

# These widths are shares of the longer side of the shape.
_FINE_LINE = 0.022  # A mark narrower than this is a line, whatever the pen.
_BOLDEST_PEN = 0.19
_NARROWEST_SKY = 0.045


class Reading(NamedTuple):
    """One interpretation of a picture's ink as an outline, islands and lines."""

    way: Way
    outline: shapely.Polygon
    islands: list[shapely.Polygon]
    lines: list[shapely.LineString]  # The lines within the sky.
    ornaments: list[shapely.LineString]  # The lines on the islands, or outside the sky.


def readings_of(ink: Ink) -> list[Reading]:
    """Return the possible readings of the ink, the likeliest first."""
    readings = list(_plain_readings(ink))
    first = readings[0]
    island = max(first.islands, key=lambda each: each.area, default=shapely.Polygon())
    others = sum(each.area for each in first.islands) - island.area
    if island.area < max(first.outline.area * 0.12, others * 3):
        return readings
    # One large thing has a background of its own: a frame, a badge, or a sheet that lies on a table.
    hole = first.way == "shape" and ink.shape.intersection(island).area < island.area / 2
    inner = island.difference(ink.shape) if hole else ink.shape.intersection(island.buffer(1))
    try:
        within = next(_plain_readings(Ink(inner, ink.seams.intersection(island.buffer(-6)))))
    except RefusedError:
        return readings
    oblong = first.outline.area > shapely.oriented_envelope(first.outline).area * 0.88
    fine = ink.shape.difference(island).area < first.outline.area * 0.1
    framed = oblong and (ink.photo or not hole) and (first.way == "shape" or fine)
    within = within._replace(way="within")
    if framed:
        return [within, first]
    return readings if hole and any(each.way == "inside" for each in readings) else [*readings, within]


def _plain_readings(ink: Ink) -> Iterator[Reading]:
    body = body_of(ink.shape)
    if body.is_empty:
        raise RefusedError(_("there is no shape in it to trace"))
    left, top, right, bottom = body.bounds
    size = max(right - left, bottom - top)
    hollow = _opened(body.difference(ink.shape), 1.5)
    share = hollow.area / body.area
    pen, steady = _pen(body, hollow) if share > 0.1 else (size, False)
    drawn = pen < size * _BOLDEST_PEN and (share > 0.45 or steady)
    solid = _opened(body.intersection(ink.shape), size * _NARROWEST_SKY / 2).area > body.area * 0.15
    if not drawn and not solid:
        raise RefusedError(_("its line does not close into a shape"))
    if drawn and share > 0.3:
        yield _inside(ink, body, pen, size)
    if solid and (not drawn or pen > size * _NARROWEST_SKY or share <= 0.3):
        yield _shape(ink, body, hollow, size)
    if drawn and share <= 0.3:
        yield _inside(ink, body, pen, size)


def _pen(body: shapely.Polygon, hollow: BaseGeometry) -> tuple[float, bool]:
    """Return the width of a shape's rim, and whether it is that wide nearly all the way round."""
    rim = shapely.line_interpolate_point(body.exterior, np.linspace(0, 1, 200), normalized=True)
    widths = np.asarray(shapely.distance(rim, hollow))
    pen = float(np.percentile(widths, 45))
    return pen, bool((np.abs(widths - pen) < pen * 0.25 + 1).mean() > 0.65)


def _inside(ink: Ink, body: shapely.Polygon, pen: float, size: float) -> Reading:
    """Return the reading in which the ink is a line drawn round the sky."""
    reach = max(pen * 0.85, size * _FINE_LINE / 2)
    inside = largest(_opened(body.buffer(-pen - 1), 1.5))
    if inside.is_empty:
        raise RefusedError(_("its line does not close into a shape"))
    rim = body.exterior.buffer(pen / 2 + 1)
    loose = shapely.union_all(
        [part for part in polygons(ink.shape) if inside.intersects(part) and not rim.intersects(part)]
    )
    land = shapely.union_all(
        [_land(loose, reach, inside.area / 2), _opened(ink.shape, reach).intersection(body)]
    )
    # The tip of a sharp corner is still the rim, but a whisker or a handle is not.
    tips = inside.buffer(pen * 2.5 + 12)
    outer = polygons(ink.shape.difference(inside.buffer(pen * 1.2 + 3)))
    beyond = shapely.MultiPolygon(
        [part for part in outer if not (tips.contains(part) and rim.intersects(part))]
    )
    strokes = strokes_of(ink.shape.intersection(body).difference(_opened(ink.shape, reach * 1.5)))
    return _reading(
        "inside", inside, land, strokes, _sketch(beyond, reach) + _details(ink.shape, land, pen, reach)
    )


def _shape(ink: Ink, body: shapely.Polygon, hollow: BaseGeometry, size: float) -> Reading:
    """Return the reading in which the inked area is itself the sky."""
    reach, core = size * _FINE_LINE / 2, body.buffer(-4)
    holes = shapely.union_all(
        [part for part in polygons(body.difference(ink.shape)) if part.intersects(core)]
    )
    seams = [part for part in polygons(ink.seams) if body.intersects(part)]
    patches = [filled(part) for part in seams if filled(part).area < body.area * 0.6]
    marks = shapely.union_all([holes, *seams, *patches])
    land = shapely.union_all([_land(marks, reach, body.area * 0.6), _opened(hollow, reach)])
    land = shapely.union_all(
        [land, *(hole for hole in polygons(holes) if _opened(hole, reach).area > hole.area * 0.6)]
    )
    # A coloured rim leaves a seam just inside the outline, which would make a useless wall.
    rim, strokes, hems = body.exterior.buffer(reach * 3), [], []
    for stroke in strokes_of(marks.difference(land.buffer(1))):
        if rim.intersection(stroke).length > stroke.length * 0.8:
            hems.append(stroke)
        else:
            strokes.append(stroke)
    details = _sketch(ink.shape.intersection(filled(holes).buffer(-2)), reach)
    return _reading(
        "shape", body, land, strokes, _sketch(ink.shape.difference(body.buffer(3)), reach) + details + hems
    )


def _land(marks: BaseGeometry, reach: float, most: float) -> BaseGeometry:
    """Return the marks that become islands: blots, dots and filled loops, without trailing lines."""
    land: list[BaseGeometry] = []
    for mark in polygons(marks):
        whole = filled(mark)
        thick = _opened(whole, reach)
        if whole.area > most:
            continue
        compact = (
            whole.area > 1.2 * shapely.minimum_bounding_radius(whole) ** 2
            and whole.area > whole.convex_hull.area * 0.85
        )
        land.append(whole if compact or thick.area > whole.area * 0.93 else thick)
    return shapely.union_all(land)


def _details(ink: BaseGeometry, land: BaseGeometry, pen: float, reach: float) -> list[shapely.LineString]:
    """Return the lines that are drawn on the islands."""
    inland = ink.intersection(land.buffer(-pen - 3))
    blots = shapely.union_all(
        [blot for blot in polygons(_opened(ink, reach)) if not land.buffer(-2).contains(blot)]
    )
    return _sketch(inland.difference(blots.buffer(2)), reach)


def _sketch(ink: BaseGeometry, reach: float) -> list[shapely.LineString]:
    """Return lines round the ink's broad parts, and along its narrow parts."""
    broad = [part for part in polygons(ink) if _opened(part, reach).area > part.area / 2]
    rings = [shapely.LineString(ring.coords) for part in broad for ring in (part.exterior, *part.interiors)]
    return rings + strokes_of(ink.difference(shapely.union_all(broad)))


def _reading(
    way: Way,
    whole: shapely.Polygon,
    land: BaseGeometry,
    strokes: list[shapely.LineString],
    ornaments: list[shapely.LineString],
) -> Reading:
    # Land at the edge is a bay in the outline, unless it would cut the sky in two.
    water = whole.difference(land)
    if filled(largest(water)).area < filled(water).area * 0.8:
        shore = [part for part in polygons(land) if not whole.contains(part)]
        strokes = strokes + [
            line for part in shore for line in lines_in(part.boundary.intersection(whole.buffer(-2)))
        ]
        water = whole.difference(shapely.union_all([part for part in polygons(land) if whole.contains(part)]))
    sky = largest(water) or whole
    islands = [shapely.Polygon(ring) for ring in sky.interiors]
    lines = [line for stroke in strokes for line in lines_in(stroke.intersection(sky))]
    return Reading(way, shapely.Polygon(sky.exterior), islands, lines, ornaments)


def _opened(shape: BaseGeometry, radius: float) -> BaseGeometry:
    """Return the parts of a shape that are wider than twice the radius (a morphological opening)."""
    # Simplify first, because the steps between pixels make buffering slow.
    core = shape.simplify(radius / 25).buffer(-radius, quad_segs=4)
    return core.buffer(radius * 1.1, quad_segs=4).intersection(shape)
