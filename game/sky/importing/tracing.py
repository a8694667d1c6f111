"""Tracing a picture into playable skies, one for each way in which it can be read."""

from collections.abc import Iterator
from typing import NamedTuple

import shapely
from msgspec.structs import replace
from PIL.Image import Image
from shapely import affinity
from shapely.geometry.base import BaseGeometry
from shapely.ops import substring

from game.core.errors import RefusedError
from game.core.plane import Line, Point
from game.core.words import _
from game.sky.checks import faults_of_course, faults_of_lines
from game.sky.generate import seeds
from game.sky.geometry.course import Lattice, with_a_course
from game.sky.geometry.terrain import Terrain
from game.sky.importing import ink
from game.sky.importing.readings import Reading, Way, readings_of
from game.sky.importing.strokes import lines_in
from game.sky.model import SKY_POINTS, Sky, without_repeats
from game.sky.outlines import enclosed, line_of, polygons, ring_of, smoothed

_MOST_ISLANDS = _MOST_WALLS = 60
_MOST_LINES = 400
# These lengths are in millimetres.
_SHORTEST_RACE = 100.0
_SHORTEST_WALL = 8.0
_DOOR = 24.0
_BERTH = 3.0  # Half the narrowest way between two walls that needs no door beside it.


class Tracing(NamedTuple):
    """A playable sky made from one reading of a picture."""

    way: Way
    sky: Sky
    corners: tuple[Point, Point]  # Where the whole picture lies on the sheet.


def trace(picture: Image, blank: Sky) -> list[Tracing]:
    """Return a picture's tracings, the likeliest first, or raise RefusedError if there are none.

    Each fills the sheet of `blank`, and takes its name.
    """
    picture = ink.enlarged(picture)
    readings = readings_of(ink.ink_of(picture))
    tracings = [tracing for reading in readings if (tracing := _on_sheet(reading, picture.size, blank))]
    if not tracings:
        raise RefusedError(_("its shape is too narrow for a race; try a bolder or a rounder one"))
    return tracings


def _on_sheet(reading: Reading, size: Point, blank: Sky) -> Tracing | None:
    scale, (x, y) = seeds.fitting(reading.outline.bounds, blank.size, seeds.MARGIN)
    tremor = max(scale * 1.6, 0.5)

    def placed(shape: BaseGeometry) -> BaseGeometry:
        return affinity.affine_transform(shape, [scale, 0, 0, scale, x, y])

    def shore(shape: shapely.Polygon) -> Line:
        return ring_of(enclosed(smoothed(_points(placed(shape.exterior)), tremor, closed=True)), 0.1)

    def stroke(line: shapely.LineString) -> shapely.LineString:
        even = shapely.LineString(smoothed(_points(placed(line)), tremor, closed=False))
        return shapely.LineString(_points(even.simplify(0.15)))

    if not (outline := shore(reading.outline)):
        return None
    islands = sorted(reading.islands, key=lambda island: -island.area)
    count = sum(island.area * scale**2 >= seeds.SMALLEST_ISLAND for island in islands[:_MOST_ISLANDS])
    sky = replace(blank, outline=outline, islands=tuple(filter(None, map(shore, islands[:count]))))
    specks = [shapely.LineString(island.exterior.coords) for island in islands[count:]]
    paper = shapely.Polygon(seeds.frame(blank.size))
    ornaments = [
        part for line in _longest(reading.ornaments + specks) for part in lines_in(stroke(line) & paper)
    ]
    lines = [stroke(line) for line in _longest(reading.lines)]
    for walls, doodles in (_with_doors(sky, lines), ([], lines)):
        drawn = _with_lines(_with_lines(sky, "walls", walls), "doodles", doodles + ornaments)
        if not faults_of_lines(drawn) and _is_a_race(raced := with_a_course(drawn)):
            return Tracing(reading.way, raced, ((x, y), (x + size[0] * scale, y + size[1] * scale)))
    return None


def _longest(lines: list[shapely.LineString]) -> list[shapely.LineString]:
    return sorted(lines, key=lambda line: -line.length)[:_MOST_LINES]


def _with_doors(
    sky: Sky, lines: list[shapely.LineString]
) -> tuple[list[shapely.LineString], list[shapely.LineString]]:
    """Split lines into walls and doodles. A wall that would shut off a room gets a doodled door."""
    count = sum(line.length >= _SHORTEST_WALL for line in lines[:_MOST_WALLS])
    barriers = shapely.union_all([line.buffer(_BERTH) for line in lines[:count]])
    rooms = polygons(Terrain(sky).area.buffer(-_BERTH).difference(barriers))
    walls, doodles = [], lines[count:]
    for line in lines[:count]:
        middle = line.length / 2
        door = substring(line, max(middle - _DOOR / 2, 0), middle + _DOOR / 2)
        if sum(room.distance(door) < _BERTH * 1.2 for room in rooms) < 2:
            walls.append(line)
        elif line.length < _DOOR + 2 * _SHORTEST_WALL:
            doodles.append(line)
        else:
            walls += lines_in(substring(line, 0, middle - _DOOR / 2))
            walls += lines_in(substring(line, middle + _DOOR / 2, line.length))
            doodles += lines_in(door)
    return walls, doodles


def _with_lines(sky: Sky, kind: str, lines: list[shapely.LineString]) -> Sky:
    def fitting() -> Iterator[Line]:
        room = SKY_POINTS - sum(map(len, (sky.outline, *sky.islands, *sky.walls)))
        for line in lines:
            points = without_repeats(kind, _points(line))
            if points and (room := room - len(points)) >= 0:
                yield points

    return replace(sky, **{kind: tuple(fitting())})


def _is_a_race(sky: Sky) -> bool:
    lattice = Lattice(sky)
    if not len(lattice.places) or faults_of_course(Terrain(sky)):
        return False
    ways = lattice.ways_from(sky.star.at)
    return all(ways[lattice.nearest(dot)] >= _SHORTEST_RACE for dot in sky.starts)


def _points(line: BaseGeometry) -> Line:
    return line_of(shapely.get_coordinates(line))
