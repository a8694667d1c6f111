"""Moving, turning, scaling and mirroring parts. A thing's heading turns with it, and its radius grows."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

import numpy as np
from msgspec.structs import replace

from game.core.errors import IllegalError
from game.core.plane import Point
from game.core.words import _
from game.editor.parts import (
    MANY,
    OUTLINE,
    Part,
    added,
    array_of,
    points_of,
    thing_of,
    with_more,
    with_points,
)
from game.sky.geometry.terrain import Floats
from game.sky.model import KINDS, Sky, without_repeats
from game.sky.outlines import line_of
from game.sky.picture import FURTHEST_CORNER, Picture

Mirror = Literal["across", "down"] | None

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
    for part in parts:
        if part.grip == "heading":
            angle = math.radians(grip_value(sky, part))
            x, y = (math.cos(angle), math.sin(angle)) @ transform.matrix
            sky = with_grip_value(sky, part, math.degrees(math.atan2(y, x)))
        elif part.grip == "radius" and not math.isclose(growth, 1):
            sky = with_grip_value(sky, part, grip_value(sky, part) * growth)
    if sky.picture and OUTLINE in parts:  # The picture is the face of the sticker that the outline cuts out.
        return replace(sky, picture=_moved(sky.picture, transform))
    return sky


def _moved(picture: Picture, transform: Transform) -> Picture:
    corners = transform.apply(array_of(picture.corners))
    if np.abs(corners).max() > FURTHEST_CORNER:
        raise IllegalError(_("That is too far off the sheet"))
    return replace(picture, corners=line_of(corners))


def copied(sky: Sky, parts: Sequence[Part], transform: Transform) -> tuple[Sky, list[Part]]:
    """Return the sky with transformed copies of parts, and the copies. A hole is copied with its twin."""
    fuller = sky
    for kind in MANY:
        each = KINDS[kind].parts_each if kind in KINDS else 1
        if numbers := sorted({part.number // each for part in parts if part.kind == kind}):
            fuller = with_more(fuller, kind, [getattr(sky, kind)[number] for number in numbers])
    copies = added(sky, fuller)
    return transformed(fuller, copies, transform), copies


def grip_value(sky: Sky, part: Part) -> float:
    """Return the heading or the radius that a thing's knob sets."""
    return KINDS[part.kind].grip_value(thing_of(sky, part))


def with_grip_value(sky: Sky, part: Part, value: float) -> Sky:
    things = list(getattr(sky, part.kind))
    things[part.number] = KINDS[part.kind].with_grip_value(things[part.number], value)
    return replace(sky, **{part.kind: tuple(things)})
