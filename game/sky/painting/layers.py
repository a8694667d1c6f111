"""A sky's paints as a stack, from the backdrop up. Paints are named by their place in `Sky.paints`."""

from collections.abc import Iterable, Sequence

import shapely
from msgspec.structs import replace
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from game.core.plane import Point, bounds
from game.sky.model import Paint, Sky
from game.sky.painting.areas import areas_of, shape_of

_BORDER = 4.0  # Scenery leaves this much paper bare round the sheet, in millimetres.
_EYE = 600.0  # A paint of up to this many square millimetres may be an eye.


def paper_of(size: Point) -> BaseGeometry:
    """Return the part of a sheet that scenery may cover."""
    return shapely.box(0, 0, *size).buffer(-_BORDER - 3).buffer(3, 6)


def is_behind(sky: Sky, at: Point) -> bool:
    """Whether paint that is put on at this point is scenery, because the point is outside the outline."""
    return not shape_of(sky.outline).intersects(shapely.Point(at))


def ground_of(sky: Sky, *, behind: bool) -> BaseGeometry:
    """Return where scenery shows, or where the other paints do."""
    return paper_of(sky.size) - shape_of(sky.outline) if behind else shape_of(sky.outline)


def group_of(sky: Sky, number: int) -> range:
    """Return the paints that are joined to one, with itself: a whole sticker, or the backdrop."""
    first, last = number, number + 1
    while first and sky.paints[first].joined:
        first -= 1
    while last < len(sky.paints) and sky.paints[last].joined:
        last += 1
    return range(first, last)


def backdrop_of(sky: Sky) -> range:
    """Return the paints of the backdrop. It is the first group, if that is scenery as large as the sheet."""
    if not (sky.paints and sky.paints[0].behind):
        return range(0)
    left, top, right, bottom = bounds(sky.paints[0].area)
    spans = right - left > sky.size[0] - 3 * _BORDER and bottom - top > sky.size[1] - 3 * _BORDER
    return group_of(sky, 0) if spans else range(0)


def paint_at(sky: Sky, at: Point) -> int | None:
    """Return the paint that shows at a point."""
    behind, spot = is_behind(sky, at), shapely.Point(at)
    layer = (number for number, paint in reversed(list(enumerate(sky.paints))) if paint.behind == behind)
    return next((number for number in layer if shape_of(sky.paints[number].area).intersects(spot)), None)


def joined(layers: Iterable[tuple[str, BaseGeometry]], *, behind: bool) -> tuple[Paint, ...]:
    """Return coloured shapes as one group of paints."""
    areas = [(area, colour) for colour, shape in layers for area in areas_of(shape)]
    return tuple(Paint(area, colour, behind, number > 0) for number, (area, colour) in enumerate(areas))


def with_backdrop(sky: Sky, layers: Iterable[tuple[str, BaseGeometry]], drawn_on: Point) -> Sky:
    """Return the sky with another backdrop, which was drawn on a sheet of size `drawn_on`.

    It is scaled until it covers the sky's sheet, and keeps its ground at the bottom.
    """
    (width, height), paper = sky.size, paper_of(sky.size)
    scale = max((sky.size[axis] - 2 * _BORDER) / (drawn_on[axis] - 2 * _BORDER) for axis in (0, 1))
    shift = (width - drawn_on[0] * scale) / 2, height - _BORDER - (drawn_on[1] - _BORDER) * scale
    fitted = (
        (colour, affinity.affine_transform(shape, (scale, 0, 0, scale, *shift)) & paper)
        for colour, shape in layers
    )
    return replace(sky, paints=joined(fitted, behind=True) + sky.paints[len(backdrop_of(sky)) :])


def resized(sky: Sky, size: Point) -> Sky:
    """Return the sky on a sheet of another size, with its backdrop fitted to that."""
    count = len(backdrop_of(sky))
    layers = [(paint.colour, shape_of(paint.area)) for paint in sky.paints[:count]]
    return with_backdrop(replace(sky, size=size, paints=sky.paints[count:]), layers, sky.size)


def in_sight(sky: Sky, numbers: Iterable[int]) -> Sky:
    """Return the sky with these paints brought to the other side of the outline, if they lie wholly there."""
    paints, inside = list(sky.paints), shape_of(sky.outline)
    for group in {group_of(sky, number) for number in numbers} - {backdrop_of(sky)}:
        whole = shapely.union_all([shape_of(paints[number].area) for number in group])
        if inside.covers(whole) or inside.disjoint(whole):
            for number in group:
                paints[number] = replace(paints[number], behind=inside.disjoint(whole))
    return replace(sky, paints=tuple(paints))


def grouped(sky: Sky) -> Sky:
    """Return a sky that has no groups, with its scenery joined as a backdrop and each eye as a sticker."""
    if not backdrop_of(sky) or any(paint.joined for paint in sky.paints):
        return sky
    paints = [sky.paints[0]]
    head, in_backdrop = shape_of(paints[0].area), True
    for paint in sky.paints[1:]:
        in_backdrop &= paint.behind
        shape = shape_of(paint.area)
        follows = in_backdrop or (head.area < _EYE and head.covers(shape))
        paints.append(replace(paint, joined=follows))
        head = head if follows else shape
    return replace(sky, paints=tuple(paints))


def rubbed(sky: Sky, smear: BaseGeometry) -> Sky:
    """Return the sky without some of the paint under an eraser's smear.

    Only the topmost colour comes off, so that what lies under it is spared. A sticker goes whole, and the
    backdrop stays.
    """
    seen = {behind: smear & ground_of(sky, behind=behind) for behind in (False, True)}
    touched = [
        number
        for number, paint in enumerate(sky.paints)
        if seen[paint.behind].intersects(shape_of(paint.area))
    ]
    backdrop = backdrop_of(sky)
    if not (touched := [number for number in touched if number not in backdrop]):
        return sky
    paints: list[Sequence[Paint]] = [[paint] for paint in sky.paints]
    top = touched[-1]
    for number in touched:
        paint, group = sky.paints[number], group_of(sky, number)
        if len(group) > 1 and len(group_of(sky, top)) > 1:
            paints[group.start : group.stop] = [[]] * len(group)
        elif len(group) == len(group_of(sky, top)) == 1 and paint.colour == sky.paints[top].colour:
            paints[number] = [replace(paint, area=area) for area in areas_of(shape_of(paint.area) - smear)]
    return replace(sky, paints=tuple(paint for pieces in paints for paint in pieces))
