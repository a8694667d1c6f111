"""The skies of "Surprise me": a playable one for every seed, from one of several families."""

import math
from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from random import Random

import numpy as np
import shapely
from msgspec.structs import replace
from numpy.typing import NDArray
from shapely import affinity
from shapely.geometry.base import BaseGeometry

from game.core.plane import Line, Point, ahead, bearing, between, rounded
from game.sky.checks import faults_of_course, faults_of_lines
from game.sky.generate import seeds
from game.sky.generate.furnishing import SCATTERS, furnished
from game.sky.generate.shape_families import FAMILIES, Family, island, pebble
from game.sky.geometry.course import Lattice, with_a_course
from game.sky.geometry.terrain import Floats, Terrain
from game.sky.model import A4, TINTS, Sky
from game.sky.outlines import largest, line_of
from game.sky.things.kinds import Key
from game.sky.ways import DOTS_APART, ways_of

_EXTRAS = {key for key, scatter in SCATTERS.items() if scatter.slight}
_YELLOW = TINTS[3]
_CHANNEL = 17.0  # Islands leave at least this much water round them.
_SHORTEST_RACE, _LONGEST_RACE = 180.0, 390.0
_DOTS_APART = 15.0
_FURTHEST_LEVELLED = 14.0
_LEVEL = 0.5  # How far a dot's way may be from the fair one.
_ROUGH = 0.4
_PLACES = 1400  # The size of the lattice. It can be coarse, as these skies have no narrow passages.


def surprise(seed: int) -> Sky:
    luck = Random(seed)
    family, first = luck.choice(FAMILIES), luck.choice([key for key in SCATTERS if key not in _EXTRAS])
    kinds = [first, *luck.sample([key for key in SCATTERS if key != first], luck.choice((0, 1, 1, 2, 2)))]
    while True:
        sky = _attempt(family, kinds, luck)
        if sky and not (faults_of_lines(sky) or faults_of_course(Terrain(sky))):
            return sky


def _attempt(family: Family, kinds: list[Key], luck: Random) -> Sky | None:
    bare, water = _bare(family, luck)
    lattice = Lattice(bare, _PLACES)
    to_go = lattice.ways_from(bare.star.at)
    if not (dots := _starting_line(lattice, to_go)):
        return None
    sky, room = furnished(lattice, to_go, dots, kinds, luck)
    if set(sky.kinds) <= _EXTRAS:
        return None
    terrain = Terrain(sky)
    if not (dots := _levelled(terrain, dots)) or _in_sight(terrain, dots).any():
        return None
    outline, islands = seeds.shores(water)
    sky = replace(sky, starts=dots)
    name = luck.choice(family.names)
    avoid_yellow = any(SCATTERS[key].lost_on_yellow for key in sky.kinds)
    tint = luck.choice([tint for tint in TINTS[:8] if not (avoid_yellow and tint == _YELLOW)])
    sky = replace(sky, name=name, idea=family.idea, tint=tint, doodles=_doodles(sky, room, luck))
    return replace(sky, outline=outline, islands=islands)


def _bare(family: Family, luck: Random) -> tuple[Sky, BaseGeometry]:
    """Return a sky without things, and its open area in full detail.

    The sky has its star, and rough shores that are quick to plan on.
    """
    water: BaseGeometry = affinity.scale(
        largest(family.water(luck)), luck.choice([-1, 1]), luck.choice([-1, 1])
    )
    left, top, right, bottom = water.bounds
    across, down = (A4[0] - 2 * seeds.MARGIN) / (right - left), (A4[1] - 2 * seeds.MARGIN) / (bottom - top)
    shift = seeds.MARGIN - left * across, seeds.MARGIN - top * down
    water = affinity.affine_transform(water, [across, 0, 0, down, *shift]).simplify(0.05)
    outline, islands = seeds.shores(water, _ROUGH)
    sky = with_a_course(replace(seeds.blank(), outline=outline, islands=islands), _PLACES)
    dot, star = between(sky.starts[0], sky.starts[1], 0.5), sky.star.at
    blocker = _blocking_island(dot, star, luck)
    if water.contains(shapely.LineString([dot, star]) | blocker.buffer(10, quad_segs=2)):
        water = water.difference(blocker)
    room = water.difference(shapely.MultiPoint(sky.starts).buffer(20) | shapely.Point(star).buffer(4))
    for _ in range(luck.choice(family.islands)):
        radius = luck.uniform(7, 15)
        if at := next(_spots(room, radius + _CHANNEL, luck), None):
            land = island(at, radius, luck)
            water, room = water.difference(land), room.difference(land)
    walls: list[Line] = []
    for _ in range(luck.choice(family.walls)):
        if at := next(_spots(room, 30, luck), None):
            walls.append(_arc(at, 17, luck.uniform(0, math.tau), 2.6))
            room = room.difference(shapely.LineString(walls[-1]).buffer(1, quad_segs=2))
    outline, islands = seeds.shores(water, _ROUGH)
    return replace(sky, outline=outline, islands=islands, walls=tuple(walls)), water


def _blocking_island(dot: Point, star: Point, luck: Random) -> BaseGeometry:
    """Return a long island that blocks the straight way from the dot to the star."""
    at = between(dot, star, luck.uniform(0.6, 0.74))
    land = affinity.scale(pebble(at, 12, luck), 1, luck.uniform(2.2, 2.7))
    return affinity.rotate(land, bearing(dot, star) + luck.uniform(-0.25, 0.25), use_radians=True)


def _starting_line(lattice: Lattice, to_go: Floats) -> Line:
    """Return four dots side by side, about equally far from the star, or () if they do not fit.

    They lie as far back as there is room.
    """
    far = np.where((to_go < _LONGEST_RACE) & (lattice.room > 8), to_go, 0)
    gaps = lattice.gaps(lattice.place(far.argmax()))
    for way in np.arange(far.max(), _SHORTEST_RACE, -5):
        level = np.flatnonzero((np.abs(to_go - way) < lattice.spacing * 0.6) & (lattice.room > 6.5))
        level = level[~_in_sight(lattice.terrain, lattice.places[level].tolist())]
        dots: list[Point] = []
        for at in map(lattice.place, level[gaps[level].argsort(kind="stable")]):
            if not dots or _DOTS_APART <= min(math.dist(at, dot) for dot in dots) < 2 * _DOTS_APART:
                dots.append(at)
        if len(dots) >= 4:
            end = max(dots[:4], key=lambda dot: math.dist(dot, dots[0]))
            a, c, b, d = sorted(dots[:4], key=lambda dot: math.dist(dot, end))
            return a, b, c, d  # Two players have more room between them.
    return ()


def _levelled(terrain: Terrain, dots: Line) -> Line:
    """Return the dots, each moved a little so that their ways to the star are equal, or () on failure."""
    way = ways_of(terrain.sky).way
    ways = list(map(way, dots))
    if not max(ways) - min(ways) < 2 * _FURTHEST_LEVELLED:
        return ()
    downhill = [
        math.atan2(way((x, y - 1)) - way((x, y + 1)), way((x - 1, y)) - way((x + 1, y))) for x, y in dots
    ]
    for fair in (sum(ways) / len(ways), min(ways)):
        moved = tuple(map(rounded, map(ahead, dots, downhill, (each - fair for each in ways))))
        roomy = all(map(terrain.holds, moved)) and not terrain.solid.dwithin(shapely.MultiPoint(moved), 4)
        apart = all(math.dist(*pair) > DOTS_APART for pair in combinations(moved, 2))
        if roomy and apart and all(abs(way(dot) - fair) < _LEVEL for dot in moved):
            return moved
    return ()


def _in_sight(terrain: Terrain, dots: Sequence[Point]) -> NDArray[np.bool_]:
    """Whether each dot has a straight way to the star, or very nearly."""
    star = terrain.sky.star
    rim = [ahead(star.at, step * math.tau / 12, star.radius * 1.4) for step in range(12)]
    sights = shapely.linestrings(np.reshape([(dot, at) for dot in dots for at in rim], (-1, 2, 2)))
    blocked = np.reshape(shapely.intersects(terrain.solid, sights), (len(dots), len(rim)))
    return np.asarray(~blocked.all(axis=1))


def _spots(area: BaseGeometry, room: float, luck: Random) -> Iterator[Point]:
    """Yield random places in the area with `room` round each. Only a fixed number are tried."""
    tries = np.array([(luck.uniform(0, A4[0]), luck.uniform(0, A4[1])) for _ in range(60)])
    edge, found = area.boundary, list[Point]()
    for x, y in tries[shapely.contains_xy(area, tries)].tolist():
        if all(math.dist((x, y), at) > 2.2 * room for at in found) and not edge.dwithin(
            shapely.Point(x, y), room
        ):
            found.append((x, y))
            yield x, y


def _doodles(sky: Sky, water: BaseGeometry, luck: Random) -> tuple[Line, ...]:
    """Return doodles of ripples inside the outline, and of stars outside it."""
    night = shapely.box(4, 4, A4[0] - 4, A4[1] - 4).difference(shapely.Polygon(sky.outline))
    along = np.linspace(-6, 6, 17)
    ripple = np.stack([along, np.sin(along * 1.05)], axis=1)
    ripples = [line_of(ripple + at) for at in islice(_spots(water, 11, luck), 5)]
    return (
        *ripples,
        *(seeds.sparkle(at, luck.uniform(2.2, 4.5)) for at in islice(_spots(night, 7, luck), 9)),
    )


def _arc(centre: Point, radius: float, start: float, sweep: float) -> Line:
    return line_of(np.array([ahead(centre, start + sweep * step / 16, radius) for step in range(17)]))
