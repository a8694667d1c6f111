"""Reading a drawing's lines as walls, as a maze needs."""

import shapely
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from game.sky.importing import masks
from game.sky.importing.ink import Drawing
from game.sky.importing.strokes import lines_in, strokes_of
from game.sky.outlines import filled, largest, polygons

MOST_WALLS = 300
_BOLDEST_PEN = 7  # Half its width in pixels. A broader mark is an island.
_WIDEST_ENTRANCE = 40  # Half its width in pixels.
# These lengths are in millimetres.
SHORTEST_WALL = 4.0
_DOOR = 24.0
_BERTH = 2.0  # Half the narrowest way between two walls that needs no door beside it.
_SMALLEST_ROOM = 300.0  # In square millimetres.


def floor_of(drawing: Drawing, subject: shapely.Polygon) -> shapely.Polygon:
    """Return the area inside a maze's outer wall, in pixels, with entrances shut and blots as holes."""
    parts = [figure for figure in drawing.figures if figure.distance(subject) < 2 * _WIDEST_ENTRANCE]
    swollen = shapely.union_all([part.buffer(_WIDEST_ENTRANCE, join_style="mitre") for part in parts])
    floor = largest(filled(swollen).buffer(-_WIDEST_ENTRANCE - _BOLDEST_PEN, join_style="mitre"))
    blots = masks.shapes_of(masks.opened(drawing.ink, _BOLDEST_PEN, _BOLDEST_PEN))
    return largest(floor.simplify(3.5).difference(shapely.union_all(blots)))


def lines_on(drawing: Drawing, floor: shapely.Polygon) -> list[shapely.LineString]:
    """Return the longest lines that are drawn on a floor, in pixels."""
    thin = drawing.ink & ~masks.opened(drawing.ink, _BOLDEST_PEN + 2, _BOLDEST_PEN + 2)
    strokes = strokes_of(shapely.union_all(masks.shapes_of(masks.closed(thin, 1))))
    reach = floor.buffer(2)
    longest = sorted(strokes, key=lambda line: -line.length)[:MOST_WALLS]
    return [line for stroke in longest for line in lines_in(stroke.intersection(reach))]


def with_doors(area: BaseGeometry, lines: list[shapely.LineString]) -> list[shapely.LineString]:
    """Return the lines as walls, in millimetres, with as few doors as join every room to the others."""
    barriers = shapely.union_all([line.buffer(_BERTH, quad_segs=3) for line in lines])
    rooms = [room for room in polygons(area.buffer(-_BERTH) - barriers) if room.area > _SMALLEST_ROOM]
    suite_of = list(range(len(rooms)))  # Rooms that doors have joined share a number.
    walls = []
    for line in lines:
        middle = line.length / 2
        centre = line.interpolate(middle)
        suites = {suite_of[n] for n, room in enumerate(rooms) if room.distance(centre) < _BERTH * 2}
        if len(suites) < 2:
            walls.append(line)
            continue
        suite_of = [min(suites) if suite in suites else suite for suite in suite_of]
        if line.length > _DOOR + 2 * SHORTEST_WALL:
            walls += lines_in(substring(line, 0, middle - _DOOR / 2))
            walls += lines_in(substring(line, middle + _DOOR / 2, line.length))
    return walls
