"""Whether a pencil, whose tip has a width, can really get from a dot to the star.

The rules' own test, `Terrain.reaches_star`, is more lenient at both ends, and stored games depend on it.
"""

import shapely
from shapely.geometry.base import BaseGeometry

from game.core.plane import Point
from game.sky import tip
from game.sky.terrain import LONGEST_FLICK, NARROWEST_GAP, Terrain
from game.sky.things import HOLE_RADIUS

_HALF_GAP = NARROWEST_GAP / 2
_LEEWAY = _HALF_GAP - tip.BERTH  # The tip is free anywhere this near to open space.
_BITE = 0.05  # A star that can only be grazed is never hit.


def pencil_reaches_star(terrain: Terrain) -> list[bool]:
    """For each starting dot."""
    star, spaces = terrain.sky.star, shapely.get_parts(terrain.open)
    near = spaces[shapely.dwithin(spaces, shapely.Point(star.at), star.radius + _HALF_GAP)]
    starlit = [space for space in near if _touches_star(terrain, space)]
    jumps = [ends for pair in terrain.sky.wormholes for ends in (pair, pair[::-1])]
    while True:
        goals = shapely.MultiPolygon(starlit)
        shapely.prepare(goals)
        if not (onward := [(hole, twin) for hole, twin in jumps if _gets_into(terrain, twin, goals)]):
            return [_gets_into(terrain, dot, goals) for dot in terrain.sky.starts]
        holes = shapely.MultiPoint([hole for hole, _ in onward])
        starlit += [
            space for space in spaces[shapely.dwithin(spaces, holes, HOLE_RADIUS)] if space not in starlit
        ]
        jumps = [jump for jump in jumps if jump not in onward]


def _touches_star(terrain: Terrain, space: BaseGeometry) -> bool:
    star = terrain.sky.star
    centre, radius = shapely.Point(star.at), max(star.radius - _BITE, 0)
    if space.dwithin(centre, radius + _LEEWAY):
        return True
    # The tip may still get there through a gap or into a corner, from where the space comes nearest.
    doorstep = shapely.get_coordinates(shapely.shortest_line(space, centre)).tolist()[0]
    return bool(shapely.dwithin(_flicks(terrain, tuple(doorstep), 2 * NARROWEST_GAP), centre, radius))


def _gets_into(terrain: Terrain, dot: Point, goals: BaseGeometry) -> bool:
    if terrain.open.dwithin(shapely.Point(dot), _LEEWAY):
        return goals.dwithin(shapely.Point(dot), _LEEWAY)
    return goals.intersects(_flicks(terrain, dot, LONGEST_FLICK))


def _flicks(terrain: Terrain, dot: Point, reach: float) -> BaseGeometry:
    return shapely.MultiLineString([(dot, end) for end in tip.ways_out(dot, reach, terrain.segments)])
