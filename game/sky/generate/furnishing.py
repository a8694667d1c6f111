"""Laying things where they matter to a race: on its shortest way, or just far enough off it to tempt."""

import math
from collections.abc import Callable, Iterator, Sequence
from random import Random

import numpy as np
import shapely
from msgspec.structs import replace
from shapely.geometry.base import BaseGeometry

from game.core.plane import Line, Point, ahead, bearing, rounded
from game.sky.geometry.course import Lattice
from game.sky.geometry.outlines import largest
from game.sky.geometry.terrain import Floats
from game.sky.model import Planet, Sky, Wind
from game.sky.things import patches
from game.sky.things.kinds import HOLE_RADIUS, Key

# In millimetres.
_CLEAR_START, _CLEAR_FINISH = 44.0, 24.0
_SHORTCUT = 22.0  # About what a wormhole saves.
_LEAST_PATCH = 700.0  # Square ones.
_WANTED: dict[Key, tuple[int, int]] = {  # In the order in which they claim their room.
    "planets": (2, 2),
    "wormholes": (1, 1),
    "winds": (2, 2),
    "wax": (2, 2),
    "bands": (3, 4),
    "blots": (3, 4),
    "stardust": (3, 4),
}


def furnished(
    lattice: Lattice, to_go: Floats, dots: Line, kinds: Sequence[Key], luck: Random
) -> tuple[Sky, BaseGeometry]:
    """The sky with these dots, and such things as fit on the way from them; and the room that is left."""
    sky, course = replace(lattice.terrain.sky, starts=dots), _Course(lattice, to_go, dots, luck)
    makers: dict[Key, Callable[[float], object]] = {
        "planets": course.planet,
        "wormholes": course.wormhole,
        "winds": course.wind,
        "wax": course.wax,
        "bands": course.band,
        "blots": course.blot,
        "stardust": course.dust,
    }
    for key in (key for key in _WANTED if key in kinds):
        count, things = luck.randint(*_WANTED[key]), []
        count += len(course.routes) > 1 and key != "wormholes"
        for stretch in range(count):
            course.routes.reverse()
            course.route = course.routes[0]
            tries = (makers[key](course.station((stretch + luck.random()) / count)) for _ in range(5))
            things += [thing] if (thing := next(filter(None, tries), None)) else []
        sky = replace(sky, **{key: tuple(things)})
    return sky, course.free


class _Course:
    """Each maker is given a distance along the way, and answers None if there is no room there."""

    def __init__(self, lattice: Lattice, to_go: Floats, dots: Line, luck: Random) -> None:
        sky, self.lattice, self.to_go, self.luck = lattice.terrain.sky, lattice, to_go, luck
        self.come = lattice.ways_from(dots[1])
        self.route = self._through(lattice.nearest(dots[1]))
        self.routes = [self.route, *self._second_route()]
        self.free: BaseGeometry = lattice.terrain.area
        self._tailwind = luck.random() < 0.5
        self._take(shapely.MultiPoint(dots), _CLEAR_START - 18)
        self._take(shapely.Point(sky.star.at), _CLEAR_FINISH - 10)
        self._take(shapely.MultiLineString(sky.walls), 1)

    def station(self, share: float) -> float:
        return _CLEAR_START + share * (self.route.length - _CLEAR_START - _CLEAR_FINISH)

    def planet(self, along: float) -> Planet | None:
        radius = self.luck.randint(6, 9)
        at = self._claim(along, (0, 10, 18, 26), radius + 11, radius + 12)
        return Planet(at, radius) if at else None

    def blot(self, along: float) -> Line | None:
        if not (at := self._claim(along, (0, 6, 12), 11, 13)):
            return None
        smear = ahead(at, self._heading(along) + math.pi / 2, self.luck.uniform(-4, 4))
        return patches.edge_of(patches.splat([at, smear], self.luck.uniform(6, 7.5)))

    def dust(self, along: float) -> Point | None:
        return self._claim(along, (self.luck.uniform(14, 24), 12), 6, 12)

    def band(self, along: float) -> Line | None:
        """Beside the way, for a bank shot round the bend."""
        heading, half = self._heading(along), self.luck.uniform(13, 19)
        for at in self._beside(along, (24, 18, 13)):
            band = tuple(rounded(ahead(at, heading, way * half)) for way in (-1, 1))
            if self._holds(line := shapely.LineString(band), 4) and self.route.distance(line) > 8:
                self._take(line, 7)
                return band
        return None

    def wax(self, along: float) -> Line | None:
        """On the outside, so that the longer way may be the quicker."""
        return self._patch(along, (20, 12, 4), 32, patches.WAX_BRUSH)

    def wind(self, along: float) -> Wind | None:
        """In turn one that helps, off the way, and one that blows across it."""
        offsets, half = ((20, 12, 4), 28) if self._tailwind else ((4, 10), 16)
        if not (area := self._patch(along, offsets, half, patches.WIND_BRUSH + 3)):
            return None
        veer = 0 if self._tailwind else self.luck.choice((-100, 100))
        self._tailwind = not self._tailwind
        return Wind(area, round(math.degrees(self._heading(along)) + veer) % 360)

    def wormhole(self, along: float) -> tuple[Point, Point] | None:
        """Both ends are off the way, and the jump saves a little of it."""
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
        if misfit.min() > 25:
            return None
        self._take(shapely.MultiPoint([hole, twin]), 2 * HOLE_RADIUS)
        return hole, twin

    def _second_route(self) -> Iterator[BaseGeometry]:
        """One that keeps well away from the shortest, and is not much longer."""
        lattice, to_go = self.lattice, self.to_go
        lengths, aside = self.come + to_go, shapely.distance(self.route, shapely.points(lattice.places))
        lengths = np.where((aside > 55) & (np.minimum(self.come, to_go) > 80), lengths, math.inf)
        if lengths[place := int(lengths.argmin())] < 1.35 * self.route.length:
            yield self._through(place)

    def _through(self, place: int) -> BaseGeometry:
        """The shortest route that passes a place of the lattice."""
        back, on = (self.lattice.route(place, ways)[0] for ways in (self.come, self.to_go))
        return shapely.simplify(shapely.LineString([*reversed(back), *on]), 4)

    def _at(self, along: float) -> Point:
        at = self.route.interpolate(max(along, 0))
        return at.x, at.y

    def _heading(self, along: float) -> float:
        return bearing(self._at(along - 25), self._at(along + 25))

    def _sides(self, along: float) -> tuple[float, float]:
        """As turns from the heading: the outside of the bend first, if there is one."""
        bend = math.sin(bearing(self._at(along - 25), self._at(along)) - self._heading(along))
        outside = math.copysign(math.pi / 2, bend if abs(bend) > 0.03 else self.luck.uniform(-1, 1))
        return outside, -outside

    def _beside(self, along: float, offsets: Sequence[float]) -> Iterator[Point]:
        at, heading, sides = self._at(along), self._heading(along), self._sides(along)
        return (ahead(at, heading + side, offset) for offset in offsets for side in sides)

    def _claim(self, along: float, offsets: Sequence[float], room: float, taken: float) -> Point | None:
        for at in self._beside(along, offsets):
            if self._holds(spot := shapely.Point(at), room):
                self._take(spot, taken)
                return rounded(at)
        return None

    def _patch(self, along: float, offsets: Sequence[float], half: float, brush: float) -> Line | None:
        """The one of those tried that is least cut off by whatever is round it."""
        stations = np.linspace(along - half, along + half, 7).tolist()
        spine = [(self._at(each), self._heading(each)) for each in stations]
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
