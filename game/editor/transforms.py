"""Moving, turning, scaling and mirroring parts. A wind turns with its area, and a planet grows."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from msgspec.structs import replace

from game.core.errors import IllegalError
from game.core.plane import Point, clamp
from game.core.words import _
from game.editor.parts import MANY, Part, added, array_of, points_of, with_more, with_points
from game.sky.geometry.outlines import line_of
from game.sky.geometry.terrain import Floats
from game.sky.model import Sky, without_repeats

Mirror = Literal["across", "down"] | None

PLANET_SIZES = (3.0, 30.0)
TURN_STEP = 15  # Degrees.


class Transform(NamedTuple):
    matrix: Floats
    about: Floats | Point = (0, 0)
    shift: Floats | Point = (0, 0)

    def apply(self, points: Floats) -> Floats:
        return (points - self.about) @ self.matrix + self.about + self.shift


def shifting(by: Point) -> Transform:
    return Transform(np.eye(2), shift=by)


def turning(about: Floats, angle: float) -> Transform:
    cos, sin = math.cos(angle), math.sin(angle)
    return Transform(np.array([[cos, sin], [-sin, cos]]), about)


def folding(sky: Sky, mirror: Mirror) -> Transform:
    return Transform(np.diag([1.0, -1] if mirror == "down" else [-1.0, 1]), np.array(sky.size) / 2)


def transformed(sky: Sky, parts: Sequence[Part], transform: Transform) -> Sky:
    lines = {part: line_of(transform.apply(array_of(points_of(sky, part)))) for part in parts}
    for part, line in lines.items():
        if part.is_line and not without_repeats(part.kind, line):
            raise IllegalError(_("That is too small"))
    sky, growth = with_points(sky, lines), math.sqrt(abs(np.linalg.det(transform.matrix)))
    for kind, number in parts:
        if kind == "winds":
            angle = math.radians(sky.winds[number].towards)
            x, y = (math.cos(angle), math.sin(angle)) @ transform.matrix
            sky = with_wind(sky, number, math.degrees(math.atan2(y, x)))
        elif kind == "planets" and not math.isclose(growth, 1):
            sky = with_planet(sky, number, sky.planets[number].radius * growth)
    return sky


def copied(sky: Sky, parts: Sequence[Part], transform: Transform) -> tuple[Sky, list[Part]]:
    """The sky with copies, and the copies. A hole is copied with its twin."""
    fuller = sky
    for kind in MANY:
        each = 2 if kind == "wormholes" else 1
        if numbers := sorted({part.number // each for part in parts if part.kind == kind}):
            fuller = with_more(fuller, kind, [getattr(sky, kind)[number] for number in numbers])
    copies = added(sky, fuller)
    return transformed(fuller, copies, transform), copies


def with_wind(sky: Sky, number: int, towards: float) -> Sky:
    wind = replace(sky.winds[number], towards=round(float(towards), 1) % 360)
    return replace(sky, winds=(*sky.winds[:number], wind, *sky.winds[number + 1 :]))


def with_planet(sky: Sky, number: int, radius: float) -> Sky:
    planet = replace(sky.planets[number], radius=round(clamp(radius, *PLANET_SIZES), 1))
    return replace(sky, planets=(*sky.planets[:number], planet, *sky.planets[number + 1 :]))
