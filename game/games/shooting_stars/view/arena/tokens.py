"""A player's dot in a heat, as a face in a ring that fills as the pencil sharpens, and the finish."""

import math
from functools import lru_cache

from game.core.plane import Point, ahead
from game.games.shooting_stars.view.arena.trails import HAVEN
from game.ui import theme
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.theme import SeatStyle

FACE_RADIUS = 34
RADIUS = 45  # The radius of a whole token, with its ring.
_RING, _RING_WIDTH = 38, 9
_STEPS = 30  # A ring fills in steps, so that its sprites are kept.
_CHEQUERS = 16
_TOP = -math.pi / 2
_TETHER_STEP = 4  # A tether ends under its face, so its length can be rounded and its sprite kept.


def draw_ring(canvas: Canvas, at: Point, style: SeatStyle, sharpness: float, *, sheltered: bool) -> None:
    """Draw what lies under a face. The pencil is ready when `sharpness` is 1."""
    if sheltered:
        canvas.paint(_SHELTER, at)
    canvas.paint(_ring(style.on_paper, int(sharpness * _STEPS)), at)


def draw_badge(canvas: Canvas, at: Point, style: SeatStyle) -> None:
    canvas.paint(shapes.marker(style.shape, 9, style.on_paper, theme.WHITE), ahead(at, 2.4, _RING + 2))


def draw_tether(canvas: Canvas, face: Point, dot: Point, style: SeatStyle) -> None:
    """Draw the line from a face that was moved aside to where its dot really is."""
    if math.dist(face, dot) > RADIUS:
        x, y = (round((face[axis] - dot[axis]) / _TETHER_STEP) * _TETHER_STEP for axis in (0, 1))
        canvas.paint(_tether(x, y, style.on_paper), dot)
        draw_true_dot(canvas, face, dot, style)


def draw_true_dot(canvas: Canvas, face: Point, dot: Point, style: SeatStyle) -> None:
    """Mark a dot whose face has been moved right off it."""
    if math.dist(face, dot) > RADIUS - _RING_WIDTH:
        canvas.paint(shapes.marker(style.shape, 7, style.on_paper, theme.WHITE), dot)


def draw_finish(canvas: Canvas, star: Point, radius: float) -> None:
    """Draw the chequered ring that a stroke must touch to be home."""
    canvas.paint(_finish(radius), star)


@lru_cache(maxsize=2)
def _finish(radius: float) -> Art:
    art, step = Art().disc((0, 0), radius, None, theme.INK, 9), math.tau / _CHEQUERS
    for start in range(0, _CHEQUERS, 2):
        outer, inner = (
            shapes.arc((0, 0), radius + side, start * step, (start + 1) * step) for side in (3, -3)
        )
        art.shape([*outer, *reversed(inner)], theme.WHITE)
    return art


@lru_cache(maxsize=8 * (_STEPS + 1))
def _ring(colour: str, step: int) -> Art:
    art = Art().disc((0, 4), RADIUS + 1, theme.INK, opacity=0.22)
    if step == _STEPS:
        art.disc((0, 0), RADIUS + 3, theme.WHITE)
        return art.disc((0, 0), RADIUS, colour)
    art.disc((0, 0), RADIUS, theme.WHITE)
    art.disc((0, 0), _RING, None, theme.blend(colour, theme.WHITE, 0.76), _RING_WIDTH)
    return art.arc(_RING, _TOP, _TOP + math.tau * step / _STEPS, colour, _RING_WIDTH)


@lru_cache(maxsize=16)
def _tether(x: int, y: int, colour: str) -> Art:
    return Art().line([(0, 0), (x, y)], theme.WHITE, 7).line([(0, 0), (x, y)], colour, 3)


def _shelter() -> Art:
    art = (
        Art().disc((0, 0), RADIUS + 11, HAVEN, opacity=0.75).disc((0, 0), RADIUS + 11, None, theme.GOLD, 3.5)
    )
    for angle, size in ((-0.8, 13), (-0.3, 7), (-1.3, 7)):
        shapes.gold_star(art, ahead((0, 0), angle, RADIUS + 12), size)
    return art


_SHELTER = _shelter()
