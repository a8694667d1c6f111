"""Winds, which bend a stroke and carry it further downwind. sky/sliding/force_field.py applies the force."""

import cmath
import math
from collections.abc import Sequence
from typing import Annotated

import numpy as np
from msgspec import Meta, Struct

from game.core.plane import Line, ahead, between, bounds
from game.core.words import N_
from game.sky.coordinates import Spots
from game.sky.things.kinds import Scatter
from game.sky.things.shapes import (
    SAMPLE_BOX,
    AreaKind,
)
from game.sky.things.surroundings import Forces, Pen, Route

_TURN = 1 / 20  # Radians a millimetre, for a tip that runs straight across the wind.
_PRINTED = "#14756F"


class Wind(Struct, frozen=True):
    area: Spots
    towards: Annotated[float, Meta(ge=-3600, le=3600)]  # Degrees: 0 to the right, 90 down.


class Winds(AreaKind[Wind]):
    key = "winds"
    name = N_("Wind")
    help = N_("A stroke bends with the wind, and goes far along it.")
    laying_help = N_("Drag the way that the wind blows")
    print_help = N_("It cannot bend a real stroke, so ignore it.")
    crosses_itself = N_("The edge of this wind crosses itself")
    most = 100
    sample = Wind(SAMPLE_BOX, 0)
    scatter = Scatter(turn=3, fewest=2, most=2)
    brush = 14.0
    points_key = ".area"
    grip = "heading"
    grip_help = N_("Drag the arrow to point the wind")

    def parts(self, things: Sequence[Wind]) -> Sequence[Line]:
        return [wind.area for wind in things]

    def with_parts(self, things: Sequence[Wind], parts: Sequence[Line]) -> tuple[Wind, ...]:
        return tuple(Wind(area, wind.towards) for wind, area in zip(things, parts, strict=True) if area)

    def made(self, area: Line, degrees: float) -> Wind:
        return Wind(area, degrees)

    def grip_value(self, thing: Wind) -> float:
        return thing.towards

    def with_grip_value(self, thing: Wind, value: float) -> Wind:
        return Wind(thing.area, round(float(value), 1) % 360)

    def add_forces(self, forces: Forces, things: Sequence[Wind]) -> None:
        wind = forces.summed([(each.area, cmath.rect(1, math.radians(each.towards))) for each in things])
        wind /= np.maximum(abs(wind), 1)
        forces.pull += wind * _TURN
        forces.tailwind += wind

    def scattered(self, route: Route, along: float) -> Wind | None:
        """Lay in turn a tailwind beside the route, and a wind that blows across it."""
        tailwind = route.helps(self.key)
        offsets, half = ((20, 12, 4), 28) if tailwind else ((4, 10), 16)
        if not (area := route.patch(along, offsets, half, self.brush + 3)):
            return None
        veer = 0 if tailwind else route.luck.choice((-100, 100))
        return Wind(area, round(math.degrees(route.heading(along)) + veer) % 360)

    def print(self, pen: Pen, things: Sequence[Wind]) -> None:
        for wind in things:
            angle, box = math.radians(wind.towards), bounds(wind.area)
            for at in pen.spread(wind.area, 9, 3) or [between(box[:2], box[2:], 0.5)]:
                tip = ahead(at, angle, 2.8)
                head = ahead(tip, angle + 2.6, 2), tip, ahead(tip, angle - 2.6, 2)
                pen.lines([(ahead(tip, angle, -5.6), tip), head], 0.3, _PRINTED)
        pen.rings(self.parts(things), 0.25, _PRINTED, dash=(1.4, 1.2))
