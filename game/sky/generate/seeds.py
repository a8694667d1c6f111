"""Skies to start from: a blank sheet, any shape, or a constellation."""

from collections.abc import Sequence

import numpy as np
import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from game.core.plane import Line, Point, bounds
from game.sky.generate.stamps import stamped
from game.sky.geometry.course import with_a_course
from game.sky.model import A4, Sky, Star, without_repeats
from game.sky.outlines import FINE, largest, line_of, ring_of, softened

UNNAMED = "My sky"
ROUND_A_CONSTELLATION = "Drawn round a constellation of our own."
MARGIN = 16.0  # This keeps a sky inside a printer's margins, on Letter as on A4.
SMALLEST_ISLAND = 12.0  # In square millimetres.
_ROAD, _CLEARING = 13.0, 21.0


def frame(size: Point) -> Line:
    """Return the default outline, for a sheet on which none has been drawn."""
    return stamped("box", (MARGIN / 2, MARGIN / 2), (size[0] - MARGIN / 2, size[1] - MARGIN / 2))


def blank(size: Point = A4) -> Sky:
    def place(across: float, down: float) -> Point:
        return float(round(size[0] * across)), float(round(size[1] * down))

    starts, star = (place(0.15, 0.42), place(0.15, 0.58)), Star(place(0.85, 0.5))
    return Sky(format=Sky.FORMAT, name=UNNAMED, size=size, starts=starts, star=star, outline=frame(size))


def shores(shape: BaseGeometry, fine: float = FINE) -> tuple[Line, tuple[Line, ...]]:
    """Return the outline of a shape's largest part, and that part's holes as islands."""
    land = largest(shape)
    holes = [ring for ring in land.interiors if shapely.Polygon(ring).area >= SMALLEST_ISLAND]
    return ring_of(land, fine), tuple(filter(None, (ring_of(hole, fine) for hole in holes)))


def fitting(box: tuple[float, float, float, float], size: Point, margin: float) -> tuple[float, Point]:
    """Return the scale, and the shift to apply after it, that make a box fill a sheet."""
    left, top, right, bottom = box
    scale = min((size[0] - 2 * margin) / max(right - left, 1), (size[1] - 2 * margin) / max(bottom - top, 1))
    return scale, ((size[0] - (left + right) * scale) / 2, (size[1] - (top + bottom) * scale) / 2)


def sparkle(at: Point, radius: float) -> Line:
    """Return a small four-pointed star, as a doodle."""
    angles = np.arange(9) * np.pi / 4
    radii = np.resize([radius, radius * 0.3], 9)
    return line_of(np.stack([np.sin(angles), np.cos(angles)], axis=1) * radii[:, None] + at)


def from_constellation(name: str, figure: Sequence[Line]) -> Sky:
    """Return a sky with a clearing round each star of a figure, and a road along each of its lines."""
    scale, shift = fitting(bounds(point for line in figure for point in line), A4, MARGIN + _CLEARING)
    lines = [line_of(np.array(line) * scale + shift) for line in figure]
    stars = list(dict.fromkeys(point for line in lines for point in line))
    paths = [shapely.LineString([line[0], *line]) for line in lines]
    bridges = [shapely.shortest_line(paths[0], path) for path in paths[1:]]
    roads = shapely.union_all([path.buffer(_ROAD) for path in paths + bridges])
    clearings = shapely.MultiPoint(stars).buffer(_CLEARING if len(stars) > 1 else 80)
    outline, islands = shores(softened(roads.union(clearings), 5))
    doodles = [without_repeats("doodles", line) for line in lines] + [sparkle(star, 4) for star in stars]
    sky = replace(blank(), outline=outline, islands=islands, doodles=tuple(doodles), tint="#6A70C8")
    return with_a_course(replace(sky, name=name, idea=ROUND_A_CONSTELLATION))
