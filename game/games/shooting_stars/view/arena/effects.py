"""The small shows of a heat. Each is made of a few kept sprites, so that many can play at once."""

import math
from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect

from game.core.plane import Point, ahead, mix
from game.games.shooting_stars.view.arena import tokens
from game.sky_view.things.drawing import GOLDEN_ANGLE, sparkle
from game.ui import theme
from game.ui.motion import Beat, ease_out, part
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

_STEPS = 10
_SPARKS = 9


def draw_ripple(canvas: Canvas, at: Point, colour: str, share: float, reach: float) -> None:
    """Draw a ring that spreads from the edge of a token and fades."""
    radius = mix(tokens.RADIUS, tokens.RADIUS + reach, round(ease_out(share) * _STEPS) / _STEPS)
    canvas.paint(_hoop(round(radius), colour), at, 1 - part(share, 0.4, 1))


def ripple(at: Point, colour: str) -> Beat:
    return Beat(0.45, lambda canvas, share: draw_ripple(canvas, at, colour, share, 24), dizzy=True)


def draw_halo(canvas: Canvas, at: Point, colour: str) -> None:
    """Draw a still ring round a token, which picks it out when motion is reduced."""
    canvas.paint(_hoop(tokens.RADIUS + 16, colour), at)


def sparks(at: Point, colour: str, reach: float = 110, seconds: float = 0.6) -> Beat:
    def draw(canvas: Canvas, share: float) -> None:
        flown, size = ease_out(share), round(15 * (1 - share**2) / 3) * 3
        if share < 0.45:
            canvas.paint(_flash(int(share / 0.45 * 6)), at)
        for number in range(_SPARKS if size else 0):
            place = ahead(at, number * GOLDEN_ANGLE + at[0], reach * mix(0.6, 1, number / _SPARKS) * flown)
            canvas.paint(_spark(size, theme.GOLD if number % 3 else colour), place)

    return Beat(seconds, draw, dizzy=True)


def draw_viewfinder(canvas: Canvas, frame: FRect) -> None:
    """Draw the four corners of a camera's frame."""
    for x, y in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
        canvas.paint(_bracket(x, y), (frame.centerx + x * frame.w / 2, frame.centery + y * frame.h / 2))


def draw_comet_tail(canvas: Canvas, places: Sequence[Point], colour: str) -> None:
    """Draw sparks at up to five places, each smaller than the one before."""
    for number, place in enumerate(places):
        canvas.paint(_spark(24 - 4 * number, colour if number % 2 else theme.GOLD), place)


@lru_cache(maxsize=256)
def _hoop(radius: int, colour: str) -> Art:
    return Art().disc((0, 0), radius, None, theme.WHITE, 11).disc((0, 0), radius, None, colour, 6)


@lru_cache(maxsize=64)
def _spark(radius: int, colour: str) -> Art:
    return Art().shape(shapes.star_points((0, 0), radius, 4, 0.4), colour, theme.WHITE, 1.5)


@lru_cache(maxsize=6)
def _flash(step: int) -> Art:
    """Return one of six pictures of a flash, whose rays fly outwards as its heart shrinks."""
    near, far = 34 + 10 * step, 66 + 6 * step
    rays = [[ahead((0, 0), ray * math.tau / 10, end) for end in (near, far)] for ray in range(10)]
    art = Art().lines(rays, theme.WHITE, 10).lines(rays, theme.GOLD, 5.5)
    return art.shape(sparkle((0, 0), 54 - 9 * step, 0.4), theme.WHITE, theme.GOLD, 3)


@lru_cache(maxsize=4)
def _bracket(x: int, y: int) -> Art:
    corner = [(-x * 56, 0), (0, 0), (0, -y * 56)]
    return Art().line(corner, theme.WHITE, 15).line(corner, theme.INK, 8)
