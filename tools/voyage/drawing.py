"""A builder for one stop of the Voyage: first its picture, and then the course through it."""

import math
from collections import defaultdict
from itertools import zip_longest
from random import Random
from typing import Any, Self

import shapely
from msgspec.structs import replace

from game.core.plane import Line, Point, ahead, bearing, rounded
from game.games.stroke_star import entries
from game.sky.library.books import Challenge, Page, Rival
from game.sky.model import Paint, Sky, Star
from game.sky.outlines import largest, line_of, polygons, ring_of, softened
from game.sky.painting.pen import DARK, WHITE, Shape, box, curve, line, oval
from game.sky.painting.scenery import Scenery
from game.sky.things.shapes import Disc
from game.sky.things.winds import Wind

_SHEET = box(4, 4, 293, 206, 3)
_STAR = 6.0
_FINE = 0.1


class Drawing:
    def __init__(self, name: str, idea: str, tint: str, body: Shape, scenery: Scenery) -> None:
        self.name, self._idea, self._tint = name, idea, tint
        self.body = largest(softened(body, 1))
        self._parts: dict[str, list[Any]] = defaultdict(list)
        self.island(*map(shapely.Polygon, self.body.interiors))
        for colour, shape in scenery(Random(name)):
            self.behind(colour, shape)

    # The picture

    def paint(self, colour: str, *shapes: Shape) -> Self:
        self._parts["paints"] += [Paint(area, colour) for area in _areas(shapes, self.body.buffer(1))]
        return self

    def behind(self, colour: str, *shapes: Shape) -> Self:
        self._parts["paints"] += [Paint(area, colour, behind=True) for area in _areas(shapes, _SHEET)]
        return self

    def eye(self, x: float, y: float, size: float = 6) -> Self:
        self.paint(WHITE, oval(x, y, size)).paint(DARK, oval(x + size / 6, y, size * 0.55))
        return self.paint(WHITE, oval(x + size / 3, y - size / 4, size / 5))

    def doodle(self, *curves: str) -> Self:
        self._parts["doodles"] += map(curve, curves)
        return self

    # The course

    def island(self, *shapes: Shape) -> Self:
        self._parts["islands"] += _areas(shapes, _SHEET)
        return self

    def wall(self, *lines: str) -> Self:
        self._parts["walls"] += map(line, lines)
        return self

    def fence(self, *curves: str) -> Self:
        self._parts["walls"] += map(curve, curves)
        return self

    def band(self, *lines: str) -> Self:
        self._parts["bands"] += map(line, lines)
        return self

    def elbows(self, route: str, width: float) -> Self:
        """Add a band across each corner of the route, which bounces a stroke round that corner."""
        points = line(route)
        for before, at, after in zip(points, points[1:], points[2:], strict=False):
            inward = bearing(ahead(at, bearing(at, before), 1), ahead(at, bearing(at, after), 1))
            self._parts["bands"].append(
                tuple(rounded(ahead(at, inward, way * width * 0.62)) for way in (-1, 1))
            )
        return self

    def pipe(self, route: str, width: float, colour: str) -> Self:
        """Add a walled passage that is open at both ends, with a band at each corner."""
        middle = shapely.LineString(line(route))
        self.paint(colour, middle.buffer(width / 2, cap_style="flat"))
        for way in (-1, 1):
            side = middle.offset_curve(way * width / 2, 5) & self.body.buffer(-0.3)
            pieces = shapely.get_parts(shapely.line_merge(side))
            self._parts["walls"] += [
                line_of(shapely.get_coordinates(each)) for each in pieces if each.length > 3
            ]
        return self.elbows(route, width)

    def wax(self, *shapes: Shape) -> Self:
        self._parts["wax"] += _areas(shapes, self.body)
        return self

    def blot(self, *shapes: Shape) -> Self:
        self._parts["blots"] += _areas(shapes, self.body)
        return self

    def wind(self, degrees: float, *shapes: Shape) -> Self:
        self._parts["winds"] += [Wind(area, degrees) for area in _areas(shapes, self.body.buffer(-1))]
        return self

    def planets(self, places: str, radius: float) -> Self:
        self._parts["planets"] += [Disc(at, radius) for at in line(places)]
        return self

    def bumpers(self, places: str, radius: float) -> Self:
        self._parts["bumpers"] += [Disc(at, radius) for at in line(places)]
        return self

    def holes(self, *pairs: str) -> Self:
        self._parts["wormholes"] += map(line, pairs)
        return self

    # The pages that are played on the course

    def solo(self, start: str, star: str, stardust: str, medals: int = 0) -> Page:
        """Return a solo page, whose par is found later by playing.

        List `stardust` in a good order to collect.
        """
        [dot] = line(start)
        sky = replace(self.sky((dot, (dot[0] + 1, dot[1] + 1)), star), stardust=line(stardust))
        return Page(id=self.name, par=1, medals=medals, sky=sky)

    def race(self, rival: Rival, starts: str, star: str) -> Page:
        return Page(id=self.name, rival=rival, sky=self.sky(line(starts), star))

    def task(self, task: Challenge, rival: Rival, own: str, theirs: str, star: str) -> Page:
        """Return a page with a prepared position.

        `own` and `theirs` list the dots of the two paths so far.
        """
        log, passes = list[str](), ["pass"] * (task == "hold")
        for dots in zip_longest(line(theirs)[1:], line(own)[1:]):
            log += [*passes, *(entries.write("stroke", [dot]) for dot in dots if dot), *passes]
        sky = self.sky((line(own)[0], line(theirs)[0]), star)
        return Page(id=self.name, rival=replace(rival, pencil="HB"), task=task, log=tuple(log), sky=sky)

    def sky(self, starts: tuple[Point, ...], star: str) -> Sky:
        parts: dict[str, Any] = {key: tuple(each) for key, each in self._parts.items()}
        return Sky(
            format=2,
            name=self.name,
            idea=self._idea,
            tint=self._tint,
            starts=starts,
            star=Star(line(star)[0], _STAR),
            outline=ring_of(self.body, _FINE),
            **parts,
        )


def _areas(shapes: tuple[Shape, ...], within: Shape) -> list[Line]:
    parts = (part for shape in shapes for part in polygons(shape & within))
    return [ring_of(part, _FINE) for part in parts if part.area > math.pi / 4]
