"""The short dotted line that shows each player's aim, bent by the things on the paper."""

import math
from bisect import bisect
from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from game.core.plane import Line, Point, ahead, bearing, length, split
from game.flicking.pencils import Aim, HeldPencil
from game.games.shooting_stars.view.arena import tokens
from game.sky.sliding.ground import ground_of
from game.sky.sliding.rays import Rays, cast
from game.sky_view.sheet import Sheet
from game.ui import theme
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

_SHOWN = 0.55  # The share of a flick's reach that its line shows, beyond the face.
_RAYS = 360  # The number of directions that are told apart.
_SECTOR = 20  # This many neighbouring rays are cast together, which costs little more than one.
_TRACES_A_FRAME = 3
_LONGEST = 260  # Over wax a line would not be short, so it is cut off at this many design units.
_STRIDE = 4.0
_HEAD_ANGLES = 72
_RISKS = 0.3, 0.5  # From these chances of a skip, the arrowhead crackles in gold and then in red.
_CRACKLES = [
    Art().shape(shapes.star_points((0, 0), radius, 9, 0.6), colour, theme.WHITE, 2)
    for radius, colour in ((27, theme.GOLD), (34, theme.ALARM))
]


class Aiming(NamedTuple):
    dot: Point
    aim: Aim
    offset: Point  # How far the face is drawn from the dot, in design units.


class _Wish(NamedTuple):
    """What an aim line depends on, rounded so that a steady aim keeps its line."""

    dot: Point
    ray: int
    reach: int  # In half millimetres.
    risk: int  # How many of `_RISKS` the chance of a skip has passed.
    hidden: int  # The length of the line's start that the player's own face covers, in design units.


class _Traced(NamedTuple):
    wish: _Wish
    shafts: list[Art]
    tip: Point
    heading: int  # The arrowhead's direction, in steps of `_HEAD_ANGLES` to a turn.


class AimLines:
    """Every seat's aim line. A line is traced only when its aim moves, and a frame casts few rays."""

    def __init__(
        self, sheet: Sheet, hands: list[HeldPencil], colours: list[str], people: Collection[int]
    ) -> None:
        self._people = people
        self._sheet, self._hands, self._colours = sheet, hands, colours
        self._ground = ground_of(sheet.sky, ())
        self._sectors: list[dict[tuple[Point, int], Rays]] = [{} for _ in hands]
        self._traced: dict[int, _Traced] = {}
        self._order = list(range(len(hands)))  # The seat that has waited longest for its line comes first.

    def follow(self, aims: Mapping[int, Aiming], *, may_cast: bool) -> None:
        """Bring a few of the lines up to date. A frame that casts rays, or may not, traces only one."""
        self._traced = {
            seat: traced
            for seat, traced in self._traced.items()
            if seat in aims and traced.wish.dot == aims[seat].dot
        }
        traces = 0
        for seat in [seat for seat in self._order if seat in aims]:
            dot, aim, offset = aims[seat]
            angle = self._hands[seat].lane(self._ground, dot, aim).angle
            ray = round(angle / math.tau * _RAYS) % _RAYS
            risk = bisect(_RISKS, self._hands[seat].skip_chance(aim.pressure))
            wish = _Wish(dot, ray, round(2 * self._reach(seat, aim.pressure)), risk, _hidden(angle, offset))
            if seat in self._traced and self._traced[seat].wish == wish:
                continue
            if traces >= (_TRACES_A_FRAME if may_cast else 1):
                break
            if (dot, ray // _SECTOR) not in self._sectors[seat]:
                if not may_cast or traces:
                    continue
                may_cast = False
                self._cast(seat, dot, ray // _SECTOR)
            self._traced[seat] = self._trace(seat, wish)
            traces += 1
            self._order.remove(seat)
            self._order.append(seat)

    def draw_shafts(self, canvas: Canvas) -> None:
        for traced in self._traced.values():
            for shaft in traced.shafts:
                canvas.paint(shaft)

    def draw_arrowhead(self, canvas: Canvas, seat: int, *, ready: bool) -> None:
        """Draw the end of a seat's line, if it has one. It is hollow until the pencil is ready."""
        if traced := self._traced.get(seat):
            if traced.wish.risk and seat in self._people:
                canvas.paint(_CRACKLES[traced.wish.risk - 1], traced.tip)
            canvas.paint(_arrowhead(traced.heading, self._colours[seat], ready=ready), traced.tip)

    def _reach(self, seat: int, pressure: float) -> float:
        return tokens.RADIUS / self._sheet.mm + _SHOWN * self._hands[seat].reach(pressure)

    def _cast(self, seat: int, dot: Point, sector: int) -> None:
        angles = (sector * _SECTOR + np.arange(_SECTOR)) * math.tau / _RAYS
        kept = {key: rays for key, rays in self._sectors[seat].items() if key[0] == dot}
        rays = cast(self._ground, dot, angles, self._reach(seat, 1) + 1, _STRIDE)
        self._sectors[seat] = kept | {(dot, sector): rays}

    def _trace(self, seat: int, wish: _Wish) -> _Traced:
        rays = self._sectors[seat][wish.dot, wish.ray // _SECTOR]
        legs = [self._sheet.line(leg) for leg in rays.legs(wish.ray % _SECTOR, wish.reach / 2)]
        if length(legs[0]) > _LONGEST:
            legs = [split(legs[0], _LONGEST)[0]]
        tip = legs[-1][-1]
        behind = next((point for point in reversed(legs[-1]) if math.dist(point, tip) > 1), None)
        heading = bearing(behind, tip) if behind else wish.ray * math.tau / _RAYS
        legs[0] = split(legs[0], wish.hidden)[1]
        shafts = [_shaft(leg, self._colours[seat], bold=seat in self._people) for leg in legs if len(leg) > 1]
        return _Traced(wish, shafts, tip, round(heading / math.tau * _HEAD_ANGLES))


def _hidden(angle: float, offset: Point) -> int:
    """Return how far a line from the dot runs before it leaves the face, or 0 if the face is off the dot."""
    radius, along = tokens.RADIUS + 6, offset[0] * math.cos(angle) + offset[1] * math.sin(angle)
    if (apart := math.hypot(*offset)) >= radius:
        return 0
    return round(along + math.sqrt(radius**2 - apart**2 + along**2))


def _shaft(line: Line, colour: str, *, bold: bool) -> Art:
    if not bold:
        return Art().line(line, colour, 4.5, opacity=0.7, dash=(0.5, 13))
    return Art().line(line, theme.WHITE, 12, opacity=0.85).line(line, colour, 6.5, dash=(0.5, 13))


@lru_cache(maxsize=256)
def _arrowhead(heading: int, colour: str, *, ready: bool) -> Art:
    angle = heading * math.tau / _HEAD_ANGLES
    corners = [ahead((0, 0), angle + turn, size) for turn, size in ((0, 15), (2.15, 15), (-2.15, 15))]
    art = Art().shape(corners, theme.WHITE, theme.WHITE, 9)
    return art.shape(corners, colour if ready else theme.WHITE, colour, 3.5)
