"""A die as a cube in space: x to the right, y towards the players, z up. Turns are unit quaternions."""

import math
from typing import NamedTuple

Vector = tuple[float, float, float]
Turn = tuple[float, float, float, float]

UNTURNED: Turn = (1.0, 0.0, 0.0, 0.0)
# The faces at the positive and the negative end of the die's own x, y and z axes.
FACES = ((2, 5), (3, 4), (1, 6))


class Pose(NamedTuple):
    """A die's position and orientation.

    Lengths are in die edges from the tray's top left corner, and `height` is the gap under the die.
    """

    x: float
    y: float
    height: float = 0.0
    turn: Turn = UNTURNED


def compose(outer: Turn, inner: Turn) -> Turn:
    """Return the turn that applies `inner` and then `outer`."""
    (a, b, c, d), (w, x, y, z) = outer, inner
    return (
        a * w - b * x - c * y - d * z,
        a * x + b * w + c * z - d * y,
        a * y - b * z + c * w + d * x,
        a * z + b * y - c * x + d * w,
    )


def about(x: float, y: float, z: float) -> Turn:
    """Return the turn about this vector, by as many radians as the vector is long."""
    angle = math.hypot(x, y, z)
    scale = math.sin(angle / 2) / angle if angle else 0.0
    return math.cos(angle / 2), x * scale, y * scale, z * scale


def axes(turn: Turn) -> tuple[Vector, Vector, Vector]:
    """Return the directions in which the die's own three axes point after a turn."""
    w, x, y, z = turn
    return (
        (1 - 2 * (y * y + z * z), 2 * (x * y + w * z), 2 * (x * z - w * y)),
        (2 * (x * y - w * z), 1 - 2 * (x * x + z * z), 2 * (y * z + w * x)),
        (2 * (x * z + w * y), 2 * (y * z - w * x), 1 - 2 * (x * x + y * y)),
    )


def top(turn: Turn) -> tuple[int, Vector]:
    """Return the face that is most nearly on top, and the direction in which it points."""
    a, b, c = directions = axes(turn)
    heights = abs(a[2]), abs(b[2]), abs(c[2])
    axis = heights.index(max(heights))
    x, y, z = directions[axis]
    return (FACES[axis][0], (x, y, z)) if z > 0 else (FACES[axis][1], (-x, -y, -z))


def likeness(a: Turn, b: Turn) -> float:
    """Return the dot product of two turns, which is 1 or -1 when they are the same orientation."""
    return sum(p * q for p, q in zip(a, b, strict=True))


def glide(start: Pose, end: Pose, share: float) -> Pose:
    """Return the pose that is `share` of the way from `start` to `end`."""
    side = math.copysign(1, likeness(start.turn, end.turn))
    w, x, y, z = (p + (side * q - p) * share for p, q in zip(start.turn, end.turn, strict=True))
    size = math.hypot(w, x, y, z)
    across, down, height = (p + (q - p) * share for p, q in zip(start[:3], end[:3], strict=True))
    return Pose(across, down, height, (w / size, x / size, y / size, z / size))


_QUARTER = math.pi / 2
_EACH_FACE_UP = [about(_QUARTER * n, 0, 0) for n in range(4)] + [about(0, _QUARTER * n, 0) for n in (-1, 1)]
ROTATIONS = tuple(compose(about(0, 0, _QUARTER * n), turn) for turn in _EACH_FACE_UP for n in range(4))
"""The 24 ways to turn a cube onto itself."""


def showing(face: int, near: Turn = UNTURNED) -> Turn:
    """Return the turn closest to `near` that lies square to the table with `face` on top."""
    return max(
        (turn for turn in ROTATIONS if top(turn)[0] == face), key=lambda turn: abs(likeness(turn, near))
    )
