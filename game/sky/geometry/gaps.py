"""Passages that look open on the sheet, and are too narrow to count."""

import numpy as np
import shapely
from numpy.typing import NDArray

from game.core.plane import Point
from game.sky.geometry.terrain import NARROWEST_GAP, Terrain
from game.sky.outlines import polygons

_SMALLEST_ROOM = 12.0  # In square millimetres. A smaller pocket is only the tip of a corner.
_MOST_PIECES = 60
_MOST_LINES = 1000
_MOST_INK = 40_000  # Millimetres.


def narrow_gaps(terrain: Terrain) -> list[Point]:
    """Return the middle of each gap that is too narrow to pass.

    A narrow gap lies between two solids that do not touch, or it parts the open space in two.
    None are sought among lines so many or so long that it would take many seconds.
    """
    if len(terrain.lines) > _MOST_LINES or terrain.solid.length > _MOST_INK:
        return []
    solids = np.array(polygons(terrain.solid.simplify(0.02).buffer(0.01, quad_segs=1))[:_MOST_PIECES])
    rooms = np.array([room for room in polygons(terrain.open) if room.area > _SMALLEST_ROOM][:_MOST_PIECES])
    links = [link for link in _links(solids) if link.length < NARROWEST_GAP - 0.05]
    links += [link for link in _links(rooms) if not terrain.solid.intersects(link)]
    gaps: list[shapely.Point] = []
    for middle in (link.centroid for link in links):
        if terrain.holds((middle.x, middle.y)) and all(middle.distance(gap) > 10 for gap in gaps):
            gaps.append(middle)
    return [(gap.x, gap.y) for gap in gaps]


def _links(shapes: NDArray[np.object_]) -> list[shapely.LineString]:
    shapely.prepare(shapes)
    first, second = np.triu_indices(len(shapes), 1)
    return list(shapely.shortest_line(shapes[first], shapes[second])) if len(first) else []
