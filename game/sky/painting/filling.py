"""Filling the region round a point with colour, as far as the lines and brush strokes that bound it."""

import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from game.core.errors import IllegalError
from game.core.plane import Point
from game.core.words import _
from game.sky.model import Paint, Sky
from game.sky.outlines import largest, polygons
from game.sky.painting import layers
from game.sky.painting.areas import areas_of, shape_of

_LEAK = 1.2  # Paint does not pass through a gap of up to twice this, in millimetres.
_TUCK = 0.15  # A fill reaches this far under whatever bounds it, so that no hairline shows.
_SPECK = 2.0  # In square millimetres.


def filled(sky: Sky, at: Point, colour: str) -> Sky:
    """Return the sky with the region round a point filled. A paint that no line divides is recoloured."""
    spot, behind = shapely.Point(at), layers.is_behind(sky, at)
    land = shapely.union_all([shape_of(island) for island in sky.islands])
    if not behind and land.intersects(spot):
        raise IllegalError(_("Islands take the sky’s own colour, which Details sets"))
    under, backdrop = layers.paint_at(sky, at), layers.backdrop_of(sky)
    ground = layers.ground_of(sky, behind=behind)
    if under is None or under in backdrop:
        place = len(backdrop)
    elif len(layers.group_of(sky, under)) > 1:
        return _recoloured(sky, under, colour)
    else:
        place, ground = under + 1, ground & shape_of(sky.paints[under].area)
    covers = shapely.union_all([land, *_loose_paints(sky, place, behind=behind)])
    pools = polygons(ground - _barriers(sky, covers))
    pool = min(pools, key=spot.distance, default=shapely.Polygon())
    undivided = all(other is pool or other.area < _SPECK for other in pools)
    # The open air round the sky may come in several pools, but only it reaches the paper's edge.
    in_the_open = behind and pool.dwithin(layers.paper_of(sky.size).boundary, _TUCK)
    if under is not None and (in_the_open if under in backdrop else undivided):
        return _recoloured(sky, under, colour)
    if in_the_open and under is None and not backdrop and pool.area > ground.area / 2:
        return layers.with_backdrop(sky, [(colour, layers.paper_of(sky.size))], sky.size)
    region = largest(pool.buffer(_LEAK + _TUCK, join_style="mitre", mitre_limit=4) & ground.buffer(_TUCK, 2))
    if not (areas := areas_of(_without_covered_holes(region, covers))):
        raise IllegalError(_("That is too small"))
    new = tuple(Paint(area, colour, behind) for area in areas)
    return replace(sky, paints=sky.paints[:place] + new + sky.paints[place:])


def _recoloured(sky: Sky, number: int, colour: str) -> Sky:
    """Return the sky with a new colour on one paint, and on those of its group that match it."""
    group, old = layers.group_of(sky, number), sky.paints[number].colour
    paints = (
        replace(paint, colour=colour) if each in group and paint.colour == old else paint
        for each, paint in enumerate(sky.paints)
    )
    return replace(sky, paints=tuple(paints))


def _loose_paints(sky: Sky, first: int, *, behind: bool) -> list[BaseGeometry]:
    """Return the shapes of a layer's paints from `first` up, without stickers, which a fill runs under."""
    return [
        shape_of(paint.area)
        for number, paint in enumerate(sky.paints[first:], first)
        if paint.behind == behind and len(layers.group_of(sky, number)) == 1
    ]


def _barriers(sky: Sky, covers: BaseGeometry) -> BaseGeometry:
    lines = [(*sky.outline, sky.outline[0]), *sky.walls, *sky.doodles]
    edges = [shapely.LineString(line).simplify(_TUCK / 2) for line in lines if len(line) > 1]
    return shapely.union_all(shapely.buffer([*edges, covers], _LEAK, quad_segs=3))


def _without_covered_holes(region: shapely.Polygon, covers: BaseGeometry) -> shapely.Polygon:
    """Close the holes that are hidden anyway, so that none is left when a brush stroke or an island moves."""
    if region.is_empty:
        return region
    holes = [hole for hole in region.interiors if (shapely.Polygon(hole) - covers).area > _SPECK]
    return shapely.Polygon(region.exterior, holes)
