"""The check that a pencil, whose tip has a width, can really get from a dot to the star.

The rules' own test, `Terrain.reaches_star`, is more lenient at both ends, and stored games depend on it.
"""

import math

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely.geometry.base import BaseGeometry

from game.core.plane import Point
from game.sky.geometry.terrain import LONGEST_FLICK, NARROWEST_GAP, Flags, Floats, Terrain, through_wormholes
from game.sky.sliding import tip
from game.sky.sliding.contacts import ways_out
from game.sky.things.kinds import HOLE_RADIUS

_HALF_GAP = NARROWEST_GAP / 2
_LEEWAY = _HALF_GAP - tip.BERTH  # The tip is free anywhere this near to open space.
_BITE = 0.05  # A star that can only be grazed is never hit.
_CLEAR_OF_A_HOLE = HOLE_RADIUS + 1
ROUNDING = 0.02  # Rounding in a game's log moves a point by less than this.


def pencil_reaches_star(terrain: Terrain) -> list[bool]:
    """Whether a pencil can get to the star from each starting dot."""
    sky, spaces = terrain.sky, shapely.get_parts(terrain.open)
    leads_to_star = shapely.dwithin(spaces, shapely.Point(sky.star.at), sky.star.radius + _HALF_GAP)
    leads_to_star[leads_to_star] = [touches_star(terrain, space) for space in spaces[leads_to_star]]
    jumps = [
        (shapely.dwithin(spaces, shapely.Point(hole), HOLE_RADIUS), _gets_into(terrain, twin, spaces))
        for pair in sky.having("jump")
        for hole, twin in (pair, pair[::-1])
    ]
    leads_to_star = through_wormholes(leads_to_star, jumps)
    return [bool(_gets_into(terrain, dot, spaces[leads_to_star]).any()) for dot in sky.starts]


def can_leave_hole(hole: Point, solids: Floats) -> bool:
    """Whether a dot that comes out of a wormhole can get clear of it, as it must to go on or back."""
    near = tip.within(solids, hole, _CLEAR_OF_A_HOLE + tip.BERTH)
    if not len(near):
        return True
    if len(tip.within(near, hole, tip.BERTH)):  # The dot would come out wedged.
        return False
    return any(math.dist(hole, end) > HOLE_RADIUS + 0.5 for end in ways_out(hole, _CLEAR_OF_A_HOLE, near))


def touches_star(terrain: Terrain, space: BaseGeometry) -> bool:
    star = terrain.sky.star
    centre, radius = shapely.Point(star.at), max(star.radius - _BITE, 0)
    if space.dwithin(centre, radius + _LEEWAY):
        return True
    # The tip may still get there through a gap or into a corner, from where the space comes nearest.
    doorstep = shapely.get_coordinates(shapely.shortest_line(space, centre)).tolist()[0]
    return bool(shapely.dwithin(_flicks(terrain, tuple(doorstep), 2 * NARROWEST_GAP), centre, radius))


def _gets_into(terrain: Terrain, dot: Point, spaces: NDArray[np.object_]) -> Flags:
    """Whether a dot is in, or can flick into, each of these open spaces."""
    if terrain.open.dwithin(shapely.Point(dot), _LEEWAY):
        return np.asarray(shapely.dwithin(spaces, shapely.Point(dot), _LEEWAY))
    shapely.prepare(flicks := _flicks(terrain, dot, LONGEST_FLICK))
    return np.asarray(shapely.intersects(flicks, spaces))


def _flicks(terrain: Terrain, dot: Point, reach: float) -> BaseGeometry:
    return shapely.MultiLineString([(dot, end) for end in ways_out(dot, reach, terrain.segments)])
