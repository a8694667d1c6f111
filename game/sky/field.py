"""Starting dots for a field of up to eight who set off at once: fair, and as far apart as can be.

Dots are fair if it takes the same reach to get from each to the star, with the help of the things on the way.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations

import numpy as np
import shapely
from msgspec.structs import replace
from numpy.typing import NDArray

from game.core.errors import IllegalError
from game.core.plane import Line, Point, length, rounded
from game.core.words import _
from game.sky.checks import faults_of_course
from game.sky.geometry.terrain import Floats, Terrain
from game.sky.model import Sky
from game.sky.ways import DOTS_APART, Ways, is_clear, moved_to, ways_of

_FAIR = 1.05  # A sky's own dots are kept if the longest way is at most this many times the shortest.
_ELBOW_ROOM = 20.0  # Dots this far apart have room for their faces.
_FROM_LINES = 4.0
_HUDDLED = 2.0  # The least gap from a dot to a line or to another dot.
_NEARER = 0.04  # Each attempt sets the dots this share of the way nearer to the star.
_TRIES_A_DOT = 6
_FURTHEST_LEVELLED = 45.0
_SHORTEST_RACE, _LONGEST_RACE = 170.0, 380.0
_LANE = 11.0  # The width that each player needs, on average along the course.
_NECK, _NECK_EACH = 16.0, 3.0  # The width that the narrowest place needs, and how much more for each player.
_SLICE = 8.0  # A width is measured over this much of the way.


@lru_cache(maxsize=16)
def with_dots_for(sky: Sky, count: int) -> Sky:
    """Return the sky with `count` fair dots: its own if they will do, and otherwise a fresh row.

    Where no fair ones fit, its own are kept. Raise IllegalError if those are too few.
    """
    ways, own = ways_of(sky), sky.starts[:count]
    lengths = [ways.priced_way(dot) for dot in own]
    if len(own) == count and narrowest_gap(own) >= DOTS_APART and max(lengths) <= min(lengths) * _FAIR:
        return replace(sky, starts=own)
    for dots in _layouts(ways, max(lengths), count):
        if dots and not faults_of_course(Terrain(fuller := replace(sky, starts=dots))):
            return fuller
    if len(own) == count:
        return replace(sky, starts=own)
    raise IllegalError(_("this sky has no room for {count} fair dots", count=count))


def suits_a_field(sky: Sky, count: int) -> bool:
    """Whether `count` players have a race of a good length on the sky, with room to pass each other."""
    try:
        dots = with_dots_for(sky, count).starts
    except IllegalError:
        return False
    ways = ways_of(sky)
    if not _SHORTEST_RACE <= ways.priced_way(dots[0]) <= _LONGEST_RACE or narrowest_gap(dots) < DOTS_APART:
        return False
    way = min(map(ways.way, dots))
    # Every field bunches up near the star, so the last stretch may be narrow.
    widths = [_width_at(ways, left) for left in np.linspace(way / 3, way, 12).tolist()]
    return min(widths) >= _NECK + count * _NECK_EACH and float(np.mean(widths)) >= count * _LANE


def _width_at(ways: Ways, way: float) -> float:
    """Return how much open paper lies across the course at one distance from the star."""
    places = np.count_nonzero(np.abs(ways.rough - way) < _SLICE / 2)
    return float(places * ways.lattice.spacing**2 / _SLICE)


def fair_row(ways: Ways, way: float, count: int, from_lines: float = _FROM_LINES) -> Line:
    """Return `count` well-spread dots whose priced ways are all `way`, or () if they do not fit."""
    places = _places_at(ways, way, from_lines)
    row = _spread(places, count)
    return _fair_dots_near(row, ways, way, places, min(_narrowest_gap_in(row) * 0.7, DOTS_APART))


def with_level_dots(sky: Sky) -> Sky:
    """Return the sky with fair dots near its own or, failing that, wherever `with_dots_for` finds them."""
    ways = ways_of(sky)
    lengths = [ways.priced_way(dot) for dot in sky.starts]
    for way in sorted(filter(math.isfinite, lengths), reverse=True):
        places = _places_at(ways, way, _FROM_LINES)
        dots = _fair_dots_near(np.array(sky.starts), ways, way, places, DOTS_APART)
        near = dots and max(map(math.dist, dots, sky.starts)) < _FURTHEST_LEVELLED
        if near and not faults_of_course(Terrain(level := replace(sky, starts=dots))):
            return level
    return with_dots_for(sky, len(sky.starts))


def _fair_dots_near(row: Floats, ways: Ways, way: float, places: Floats, gap: float) -> Line:
    """Return a dot among the places for each point of the row, or () if one does not fit."""
    dots = list[Point]()
    for wanted in row:
        nearby = places[np.hypot(*(places - wanted).T).argsort(kind="stable")[:_TRIES_A_DOT]]
        # Where every millimetre costs the same, a dot can be moved to the exact distance.
        moved = (rounded((x, y)) if ways.forces else moved_to(ways, (x, y), way) for x, y in nearby.tolist())
        if not (dot := next((at for at in moved if at and is_clear(ways.sky, tuple(dots), at, gap)), None)):
            return ()
        dots.append(dot)
    return tuple(dots)


def narrowest_gap(dots: Line) -> float:
    return min((math.dist(*pair) for pair in combinations(dots, 2)), default=math.inf)


def dot_further_along(sky: Sky, seat: int, share: float) -> Point:
    """Return a dot about `share` of the way from a seat's own dot to the star, clear of things and dots.

    If there is no room there it is less far along, and at worst it is the seat's own dot.
    """
    ways, own = ways_of(sky), sky.starts[seat]
    legs, others = ways.route(own), (*sky.starts[:seat], *sky.starts[seat + 1 :])
    lattice, whole = ways.lattice, sum(map(length, legs))
    for gone in np.arange(share * whole, 0, -_FROM_LINES):
        on_the_way = _point_along(legs, gone)
        # The shortest way grazes corners, so a dot is looked for beside it, where there is more room.
        gaps = lattice.gaps(on_the_way)
        cost = gaps + lattice.cramp_penalty(_FROM_LINES)
        for place in cost.argsort(kind="stable")[:_TRIES_A_DOT]:
            dot = lattice.place(place)
            near = cost[place] < _ELBOW_ROOM and ways.sees(on_the_way, [dot])[0]
            if near and is_clear(sky, others, dot) and ways.way(dot) < whole:
                return dot
    return own


def _point_along(legs: list[Line], gone: float) -> Point:
    for leg in legs:
        if gone <= length(leg):
            break
        gone -= length(leg)
    point = shapely.LineString(leg).interpolate(gone)
    return rounded((point.x, point.y))


def _layouts(ways: Ways, longest: float, count: int) -> Iterator[Line]:
    """Yield rows of dots, the best first, and at last a huddle for a passage that is too narrow for a row."""
    if longest == math.inf:
        return
    for way in _promising_ways(ways, longest, count):
        yield fair_row(ways, way, count)
    level = (ways.priced <= longest) & (ways.priced * _FAIR > longest)
    huddle = _spread(ways.lattice.places[level & (ways.lattice.cramp_penalty(_HUDDLED) == 0)], count)
    if _narrowest_gap_in(huddle) >= _HUDDLED:
        yield tuple(rounded((x, y)) for x, y in huddle.tolist())


def _promising_ways(ways: Ways, longest: float, count: int) -> list[float]:
    """Return the lengths of way at which a row may fit, with the best blend of length and room first."""
    worth = {}
    for share in np.arange(1, 0.2, -_NEARER).tolist():
        row = _spread(_places_at(ways, longest * share, _FROM_LINES), count)
        if len(row):
            worth[longest * share] = share * math.sqrt(min(_narrowest_gap_in(row), _ELBOW_ROOM))
    return sorted(worth, key=lambda way: -worth[way])


def _narrowest_gap_in(row: Floats) -> float:
    return narrowest_gap(tuple((x, y) for x, y in row.tolist()))


def _places_at(ways: Ways, way: float, from_lines: float) -> Floats:
    """Return the roomy places that are about `way` from the star."""
    lattice = ways.lattice
    near = np.abs(ways.priced - way) < lattice.spacing * 0.7
    places: Floats = lattice.places[near & (lattice.cramp_penalty(from_lines) == 0)]
    return places


def _spread(places: Floats, count: int) -> Floats:
    """Return `count` of the places, about as far apart as they can be, or none if there are too few."""
    if len(places) < count:
        return places[:0]
    gaps = np.linalg.norm(places[:, None] - places, axis=2)
    chosen, low, high = list[int](), 0.0, float(gaps.max())
    while high - low > 0.5:
        gap = (low + high) / 2
        if len(row := _row_with_gap(gaps, gap, count)) == count:
            chosen, low = row, gap
        else:
            high = gap
    return places[chosen]


def _row_with_gap(gaps: Floats, gap: float, count: int) -> list[int]:
    """Walk from one end of the places, taking each one that is at least `gap` from all taken so far."""
    from_the_end = gaps[gaps.max(axis=0).argmax()]
    free: NDArray[np.bool_] = np.ones(len(gaps), bool)
    row = list[int]()
    while free.any() and len(row) < count:
        row.append(int(np.where(free, from_the_end, np.inf).argmin()))
        free &= gaps[row[-1]] >= gap
    return row
