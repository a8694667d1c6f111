"""Drawing a lit, rounded die in any pose, and the flat face that stands for one in a line of text.

A rounded cube is eight balls, twelve rods and six squares. The light is a radial gradient on a ball, so
the rods' gradients and the squares' flat colours can be read from the same ramp, and meet without seams.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise, product

from pygame import FRect, Surface

from game.core.plane import Point, ahead
from game.physics import cube
from game.physics.cube import Turn, Vector
from game.ui import theme
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

TILT = 0.3  # The players look at the tray from a little in front of it.
_VIEW = cube.about(TILT, 0, 0)
_ROUND = 0.13
_FLAT = 0.5 - _ROUND
_LIGHT = (-0.36, -0.62)  # The brightest spot of a ball of radius 1.
_RAMP = ((0, "#FFFFFF"), (0.22, "#FAF4E6"), (0.45, "#E6DECD"), (0.7, "#9AA0BC"), (1, "#474E7C"))
_RAMP_REACH = 1.9
_PIP = "#20243A"
PIPS = {
    1: ((0, 0),),
    2: ((-1, 1), (1, -1)),
    3: ((-1, 1), (0, 0), (1, -1)),
    4: tuple(product((-1, 1), repeat=2)),
    5: (*product((-1, 1), repeat=2), (0, 0)),
    6: tuple(product((-1, 1), (-1, 0, 1))),
}
_FACE = _FLAT + 0.012  # Overlapping the rods closes the seam that antialiasing would leave.
_SQUARE = f'<rect x="{-_FACE}" y="{-_FACE}" width="{2 * _FACE}" height="{2 * _FACE}"'


def _ring(x: float, y: float, radius: float) -> str:
    """Return a circle as an SVG polygon, which looks as round at this size and rasterises far faster."""
    corners = (ahead((x, y), corner * math.tau / 12, radius) for corner in range(12))
    return "M" + " ".join(f"{x:.3f},{y:.3f}" for x, y in corners) + "Z"


_PIP_MARKS = {
    face: f'<path d="{"".join(_ring(x * 0.235, y * 0.245, 0.127 if face == 1 else 0.09) for x, y in pips)}"/>'
    for face, pips in PIPS.items()
}
_CORNER = f'<path d="{_ring(0, 0, 1.02)}" fill="url(#ball)"'
_STOPS = "".join(f'<stop offset="{at}" stop-color="{colour}"/>' for at, colour in _RAMP)
_BALL = (
    f'<defs><radialGradient id="ball" gradientUnits="userSpaceOnUse" cx="{_LIGHT[0]}" cy="{_LIGHT[1]}" '
    f'r="{_RAMP_REACH}">{_STOPS}</radialGradient></defs>'
)


def draw_die(canvas: Canvas, turn: Turn, edge: float, at: Point, opacity: float = 1) -> None:
    (sprite, corner), (x, y) = _rasterised(turn, edge, canvas.scale), canvas.to_pixel(at)
    canvas.put(sprite, (x + corner[0], y + corner[1]), opacity)


@lru_cache(maxsize=12)
def _rasterised(turn: Turn, edge: float, scale: float) -> tuple[Surface, tuple[int, int]]:
    """Return a die's pixels, and their corner's offset from its middle.

    They stay out of the canvas's cache, where a few throws' poses would push out every card and word.
    """
    art = die(turn, edge)
    area = art.pixels(scale)
    return art.render(scale, area), area.topleft


def die(turn: Turn, edge: float) -> Art:
    """Return a picture of a die in this orientation, centred on the origin."""
    axes = cube.axes(cube.compose(_VIEW, turn))
    # Take each axis at the end that faces the viewer.
    a, b, c = front = [(x, y, z) if z > 0 else (-x, -y, -z) for x, y, z in axes]
    parts = [_BALL]
    corners = {
        signs: tuple(_FLAT * (signs[0] * a[i] + signs[1] * b[i] + signs[2] * c[i]) for i in (0, 1))
        for signs in product((-1, 1), repeat=3)
    }
    for x, y in list(corners.values())[1:]:
        parts.append(f'{_CORNER} transform="translate({x:.3f} {y:.3f}) scale({_ROUND})"/>')
    for along in range(3):
        one, other = front[along - 2], front[along - 1]
        rim = _rim(one, other)
        for signs, start, end in (((1, -1), rim, one), ((-1, 1), other, _minus(rim)), ((1, 1), one, other)):
            p, q = (corners[_rolled((side, *signs), along)] for side in (-1, 1))
            parts.append(_rod(f"rod{len(parts)}", p, q, start, end))
    for axis, normal in enumerate(front):
        (ux, uy, _), (vx, vy, _), colour = axes[axis - 2], axes[axis - 1], _shade(normal)
        if normal[2] > 0.02:
            centre = f"{normal[0] / 2:.3f} {normal[1] / 2:.3f}"
            parts.append(
                f'<g transform="matrix({ux:.3f} {uy:.3f} {vx:.3f} {vy:.3f} {centre})" '
                f'fill="{_PIP}">{_SQUARE} fill="{colour}"/>'
                f"{_PIP_MARKS[cube.FACES[axis][axes[axis][2] <= 0]]}</g>"
            )
    width, height = (edge * (_ROUND + max(corner[i] for corner in corners.values())) for i in (0, 1))
    return Art().svg(
        f'<g transform="scale({edge:.2f})">{"".join(parts)}</g>', (-width, -height), (width, height)
    )


def draw_face(canvas: Canvas, face: int, at: Point, size: float, opacity: float = 1) -> None:
    canvas.paint(_flat_face(face, size), at, opacity)


def draw_dice(canvas: Canvas, dice: Sequence[int], left: Point, size: float = 36) -> None:
    for index, face in enumerate(dice):
        draw_face(canvas, face, (left[0] + size / 2 + index * (size + 5), left[1]), size)


@lru_cache(maxsize=64)
def _flat_face(face: int, size: float) -> Art:
    art = Art().box(FRect(-size / 2, -size / 2, size, size), size / 5, theme.WHITE, theme.FAINT_INK, 1.5)
    for x, y in PIPS[face]:
        art.disc((x * size / 4, y * size / 4), size * 0.095, _PIP)
    return art


def _rolled(signs: tuple[int, ...], places: int) -> tuple[int, ...]:
    return signs[3 - places :] + signs[: 3 - places]


def _minus(vector: Vector) -> Vector:
    return -vector[0], -vector[1], -vector[2]


def _rim(one: Vector, other: Vector) -> Vector:
    """Return the direction, between `one` and the back of `other`, in which a rod turns out of sight."""
    x, y = (p * other[2] - q * one[2] for p, q in zip(one[:2], other[:2], strict=True))
    size = math.hypot(x, y)
    return (x / size, y / size, 0) if size > 1e-6 else one


def _rod(name: str, p: tuple[float, ...], q: tuple[float, ...], start: Vector, end: Vector) -> str:
    """Return the SVG of the rounded edge from `p` to `q`, whose surface turns from `start` to `end`."""
    span = math.dist(p, q)
    if span < 0.01:
        return ""
    nx, ny = (p[1] - q[1]) / span, (q[0] - p[0]) / span
    near, far = start[0] * nx + start[1] * ny, end[0] * nx + end[1] * ny
    if abs(far - near) < 0.02:
        return ""
    x, y, z = (s + e for s, e in zip(start, end, strict=True))
    size = math.hypot(x, y, z)
    middle = x / size, y / size, z / size
    halfway = (middle[0] * nx + middle[1] * ny - near) / (far - near)
    # The rod is drawn a hair too wide, to close the seams that antialiasing leaves.
    arc = [
        (n[0] * _ROUND + nx * d, n[1] * _ROUND + ny * d)
        for n, d in ((start, (near - far) * 0.004), (middle, 0), (end, (far - near) * 0.004))
    ]
    outline = " ".join(
        f"{c[0] + dx:.3f},{c[1] + dy:.3f}" for c, way in ((p, arc), (q, arc[::-1])) for dx, dy in way
    )
    (x1, y1), (x2, y2) = ((p[0] + nx * at * _ROUND, p[1] + ny * at * _ROUND) for at in (near, far))
    return (
        f'<defs><linearGradient id="{name}" gradientUnits="userSpaceOnUse" x1="{x1:.4f}" y1="{y1:.4f}" '
        f'x2="{x2:.4f}" y2="{y2:.4f}"><stop offset="0" stop-color="{_shade(start)}"/>'
        f'<stop offset="{halfway:.2f}" stop-color="{_shade(middle)}"/>'
        f'<stop offset="1" stop-color="{_shade(end)}"/>'
        f'</linearGradient></defs><path d="M{outline}Z" fill="url(#{name})"/>'
    )


def _shade(normal: Vector) -> str:
    return _ramp(
        min(round(math.hypot(normal[0] - _LIGHT[0], normal[1] - _LIGHT[1]) / _RAMP_REACH * 200), 200)
    )


@lru_cache(maxsize=256)
def _ramp(step: int) -> str:
    (low, dim), (high, dimmer) = next(pair for pair in pairwise(_RAMP) if step / 200 <= pair[1][0])
    return theme.blend(dim, dimmer, (step / 200 - low) / (high - low))
