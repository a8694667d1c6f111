"""Placing things where they matter to a race: on its shortest way, or just far enough off it to tempt."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from game.core.plane import Line, Point, ahead, bearing, rounded
from game.sky.geometry.course import Lattice
from game.sky.geometry.terrain import Floats
from game.sky.model import KINDS, Sky
from game.sky.outlines import largest
from game.sky.things import patches
from game.sky.things.kinds import HOLE_RADIUS, Key, Scatter

# These lengths are in millimetres.
_CLEAR_START, _CLEAR_FINISH = 44.0, 24.0
_SHORTCUT = 22.0  # About what a wormhole saves.
_LEAST_PATCH = 700.0  # In square millimetres.
_SPECK, _FEATURE = 50.0, 260.0  # A paint with an area between these, such as an eye, is left uncovered.
SCATTERS: dict[Key, Scatter] = {key: kind.scatter for key, kind in KINDS.items() if kind.scatter}


def furnished(
    lattice: Lattice, to_go: Floats, dots: Line, kinds: Sequence[Key], luck: Random
) -> tuple[Sky, BaseGeometry]:
    """Return the sky with these dots and the things that fit along the way, and the area left free."""
    sky, course = replace(lattice.terrain.sky, starts=dots), _Course(lattice, to_go, dots, luck)
    for key in sorted(kinds, key=lambda key: SCATTERS[key].turn):
        kind, things = KINDS[key], list(getattr(sky, key))
        count = luck.randint(SCATTERS[key].fewest, SCATTERS[key].most)
        if len(course.routes) > 1 and kind.role != "jump":
            count += 1
        for stretch in range(count):
            course.routes.reverse()
            course.route = course.routes[0]
            tries = (
                kind.scattered(course, course.station((stretch + luck.random()) / count)) for _ in range(5)
            )
            if thing := next(filter(None, tries), None):
                things.append(thing)
                course.placed[key] += 1
        sky = replace(sky, **{key: tuple(things)})
    return sky, course.free


class _Course:
    """The `Route` that kinds of thing are scattered along, and the room that is still free beside it."""

    def __init__(self, lattice: Lattice, to_go: Floats, dots: Line, luck: Random) -> None:
        sky, self.lattice, self.to_go, self.luck = lattice.terrain.sky, lattice, to_go, luck
        self.come = lattice.ways_from(dots[1])
        self.route = self._through(lattice.nearest(dots[1]))
        self.routes = [self.route, *self._second_route()]
        self.free: BaseGeometry = lattice.terrain.area
        self.placed: Counter[Key] = Counter()
        self._first_helps = luck.random() < 0.5
        self._take(shapely.MultiPoint(dots), _CLEAR_START - 18)
        self._take(shapely.Point(sky.star.at), _CLEAR_FINISH - 10)
        self._take(shapely.MultiLineString(sky.walls), 1)
        painted = (shapely.Polygon(paint.area).convex_hull for paint in sky.paints if not paint.behind)
        self._take(shapely.union_all([each for each in painted if _SPECK < each.area < _FEATURE]), 0.5)
        for kind, things in sky.things:
            self._take(shapely.union_all([kind.extent(thing) for thing in things]), 3)

    def station(self, share: float) -> float:
        return _CLEAR_START + share * (self.route.length - _CLEAR_START - _CLEAR_FINISH)

    def helps(self, key: Key) -> bool:
        return self._first_helps == (self.placed[key] % 2 == 0)

    def line(self, along: float, offsets: Sequence[float], half: float) -> Line | None:
        heading = self.heading(along)
        for at in self._beside(along, offsets):
            ends = tuple(rounded(ahead(at, heading, way * half)) for way in (-1, 1))
            if self._holds(line := shapely.LineString(ends), 4) and self.route.distance(line) > 8:
                self._take(line, 7)
                return ends
        return None

    def shortcut(self) -> tuple[Point, Point] | None:
        """Return the holes of a wormhole that lies off the route and saves a little of it, or None."""
        lattice, to_go, come = self.lattice, self.to_go, self.come
        roomy = np.flatnonzero(
            (lattice.room > 8) & (come > _CLEAR_START + 20) & (to_go > 55) & (come + to_go < math.inf)
        )
        roomy = np.array(self.luck.sample(roomy.tolist(), min(len(roomy), 120)), int)
        spots = shapely.points(lattice.places[roomy])
        aside = np.asarray(shapely.distance(self.route, spots))
        clear = np.asarray(
            shapely.contains(self.free, spots) & ~shapely.dwithin(self.free.boundary, spots, 7)
        )
        if not (ends := roomy[clear & (aside > 8)]).size:
            return None
        saved = (come + to_go).min() - come[ends, None] - to_go[ends]
        apart = np.linalg.norm(lattice.places[ends, None] - lattice.places[ends], axis=2)
        misfit = np.abs(saved - _SHORTCUT) + np.maximum(90 - apart, 0) / 2
        hole, twin = (
            lattice.place(int(ends[end])) for end in np.unravel_index(misfit.argmin(), misfit.shape)
        )
        if misfit.min() > _SHORTCUT * 0.7:
            return None
        self._take(shapely.MultiPoint([hole, twin]), 2 * HOLE_RADIUS)
        return hole, twin

    def _second_route(self) -> Iterator[BaseGeometry]:
        """Yield a route that keeps well away from the shortest and is not much longer, if there is one."""
        lattice, to_go = self.lattice, self.to_go
        lengths, aside = self.come + to_go, shapely.distance(self.route, shapely.points(lattice.places))
        lengths = np.where((aside > 55) & (np.minimum(self.come, to_go) > 80), lengths, math.inf)
        if lengths[place := int(lengths.argmin())] < 1.35 * self.route.length:
            yield self._through(place)

    def _through(self, place: int) -> BaseGeometry:
        """Return the shortest route that passes a place of the lattice."""
        back, on = (self.lattice.route(place, ways)[0] for ways in (self.come, self.to_go))
        return shapely.simplify(shapely.LineString([*reversed(back), *on]), 4)

    def _at(self, along: float) -> Point:
        at = self.route.interpolate(max(along, 0))
        return at.x, at.y

    def heading(self, along: float) -> float:
        return bearing(self._at(along - 25), self._at(along + 25))

    def _sides(self, along: float) -> tuple[float, float]:
        """Return the two right angles off the route, in radians. The outside of a bend is first."""
        bend = math.sin(bearing(self._at(along - 25), self._at(along)) - self.heading(along))
        outside = math.copysign(math.pi / 2, bend if abs(bend) > 0.03 else self.luck.uniform(-1, 1))
        return outside, -outside

    def _beside(self, along: float, offsets: Sequence[float]) -> Iterator[Point]:
        at, heading, sides = self._at(along), self.heading(along), self._sides(along)
        return (ahead(at, heading + side, offset) for offset in offsets for side in sides)

    def spot(self, along: float, offsets: Sequence[float], room: float, taken: float) -> Point | None:
        for at in self._beside(along, offsets):
            if self._holds(spot := shapely.Point(at), room):
                self._take(spot, taken)
                return rounded(at)
        return None

    def patch(self, along: float, offsets: Sequence[float], half: float, brush: float) -> Line | None:
        """Reserve and return the candidate patch that its surroundings cut off least, or None."""
        stations = np.linspace(along - half, along + half, 7).tolist()
        spine = [(self._at(each), self.heading(each)) for each in stations]
        lines = [
            shapely.LineString([ahead(at, heading + side, offset) for at, heading in spine])
            for offset in offsets
            for side in self._sides(along)
        ]
        fits = [line.buffer(brush + 2, quad_segs=5).intersection(self.free) for line in lines]
        best = max(enumerate(map(largest, fits)), key=lambda each: each[1].area * 0.97 ** each[0])[1]
        patch = largest(best.buffer(-8).buffer(6))
        if patch.area < _LEAST_PATCH or patch.interiors:
            return None
        self._take(patch, 3)
        return patches.edge_of(patch)

    def _holds(self, shape: BaseGeometry, room: float) -> bool:
        return self.free.contains(shape) and not self.free.boundary.dwithin(shape, room)

    def _take(self, shape: BaseGeometry, room: float) -> None:
        self.free = self.free.difference(shape.buffer(room, quad_segs=4))
