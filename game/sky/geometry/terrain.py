"""A sky as geometry: what is solid, and from where the star can be reached."""

import math
from collections.abc import Sequence
from functools import cached_property, lru_cache
from itertools import pairwise

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.core.plane import Line, Point, ahead
from game.sky.model import Sky
from game.sky.things.kinds import HOLE_RADIUS

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]

NARROWEST_GAP = 3.0
_BERTH = NARROWEST_GAP / 2 - 1e-3  # A gap of exactly 3 mm is open.
LONGEST_FLICK = 60.0
SHORTEST_REACH = 50.0  # The least that any pencil reaches, at full pressure on bare paper.


def segments_of(lines: Sequence[Sequence[Point]]) -> Floats:
    """Return every straight piece of the lines, shaped (n, 2 ends, xy)."""
    return np.array([pair for line in lines for pair in pairwise(line)], dtype=float).reshape(-1, 2, 2)


def through_wormholes(leads_to_star: Flags, jumps: Sequence[tuple[Flags, Flags]]) -> Flags:
    """Return which open spaces lead to the star, directly or through wormholes.

    `leads_to_star` flags the spaces that touch the star, and `jumps` those at each end of each jump.
    """
    while more := [
        before for before, after in jumps if (after & leads_to_star).any() and (before & ~leads_to_star).any()
    ]:
        leads_to_star = leads_to_star | np.any(more, axis=0)
    return leads_to_star


class Terrain:
    """A sky's open area, solid lines and ink, as shapely geometry."""

    def __init__(self, sky: Sky) -> None:
        self.sky = sky
        solid_discs = (*sky.having("island"), *sky.having("kick"))
        discs = [shapely.Point(disc.at).buffer(disc.radius) for disc in solid_discs]
        islands = shapely.union_all([*map(shapely.Polygon, sky.islands), *discs])
        self.area = shapely.Polygon(sky.outline).difference(islands)
        shores = shapely.get_rings(shapely.get_parts(self.area))
        self.lines: list[Line] = [*(tuple(shore.coords) for shore in shores), *sky.walls]
        self.stops = segments_of(self.lines)  # The segments that stop the tip, which excludes bands.
        self.lines += sky.lines_having("rebound")
        self.solid = shapely.MultiLineString(self.lines)
        self.segments = np.concatenate([self.stops, segments_of(sky.lines_having("rebound"))])
        self.ink = shapely.union_all([shapely.Polygon(blot) for blot in sky.lines_having("trap")])
        shapely.prepare([self.area, self.solid, self.ink])

    def holds(self, point: Point) -> bool:
        return bool(shapely.intersects_xy(self.area, *point))

    def inked(self, point: Point) -> bool:
        return bool(shapely.intersects_xy(self.ink, *point))

    def reaches_star(self, dots: Sequence[Point], obstacles: Sequence[Line] = ()) -> list[bool]:
        """Whether each dot has a way at least 3 mm wide to the star, counting wormholes."""
        obstacle_lines = shapely.MultiLineString(obstacles)
        spaces = shapely.get_parts(self.open.difference(obstacle_lines.buffer(_BERTH)))
        star = self.sky.star
        leads_to_star = shapely.dwithin(spaces, shapely.Point(star.at), star.radius + _BERTH)
        holes = shapely.points(np.reshape(self.sky.having("jump"), (-1, 2, 1, 2)))
        joined = [ends.any(axis=0) for ends in shapely.dwithin(spaces, holes, HOLE_RADIUS + _BERTH)]
        leads_to_star = through_wormholes(leads_to_star, [(pair, pair) for pair in joined])
        return [bool(leads_to_star[self._spaces_of(dot, spaces, obstacle_lines)].any()) for dot in dots]

    @cached_property
    def open(self) -> BaseGeometry:
        """The area in which the middle of a 3 mm disc can lie."""
        # Lines are buffered in short runs, because buffering a long scribble whole takes quadratic time.
        runs = [line[at : at + 33] for line in self.lines for at in range(0, len(line) - 1, 32)]
        return self.area.difference(
            shapely.union_all([shapely.LineString(run).buffer(_BERTH) for run in runs])
        )

    def _spaces_of(self, dot: Point, spaces: NDArray[np.object_], obstacle_lines: BaseGeometry) -> list[int]:
        """Return the indices of the open spaces that a dot is in or, from a tight corner, can flick into."""
        centre = shapely.Point(dot)
        around = np.flatnonzero(shapely.dwithin(spaces, centre, _BERTH))
        if around.size or not spaces.size:
            return list(around)
        solid = shapely.GeometryCollection([self.solid, obstacle_lines])
        found = set()
        for degrees in range(0, 360, 2):
            ray = shapely.LineString([dot, ahead(dot, math.radians(degrees), LONGEST_FLICK)])
            entries = np.nan_to_num(shapely.distance(centre, shapely.intersection(ray, spaces)), nan=math.inf)
            first = int(entries.argmin())
            if entries[first] < math.inf:
                flick = shapely.LineString([dot, ray.interpolate(entries[first])])
                if not solid.intersects(flick):
                    found.add(first)
        return list(found)


_handed_over: dict[Sky, Terrain] = {}


def hand_over(terrain: Terrain) -> None:
    """Leave a terrain that another thread built for `terrain_of` to return.

    That thread must not use the terrain again, because shapely's prepared shapes cannot be shared.
    """
    _handed_over.clear()
    _handed_over[terrain.sky] = terrain


@lru_cache(maxsize=4)
def terrain_of(sky: Sky) -> Terrain:
    return _handed_over.pop(sky, None) or Terrain(sky)
