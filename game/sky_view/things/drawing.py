"""Shapes, layers and sprites that the looks of several things share, in design units."""

import cmath
import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import TypeVar

import shapely
from pygame import FRect

from game.core.plane import Line, Point, ahead, mix
from game.sky_view import scribbles
from game.sky_view.sheet import Sheet
from game.ui.motion import ease_out
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

_T = TypeVar("_T")

MOST_MOVING = 16  # The most things of each kind that are animated.
APART = 0.618  # Each animation begins this much of a cycle after the last, so that none keep time.
GOLDEN_ANGLE = 2.4  # The golden angle, which spreads any number of sparks evenly.
_SPARK_TURN = 0.2  # A spark turns in steps of this many radians, so that its sprites are few.
_PASSES = 3  # A thing's line is drawn about this many times over.


def fine_arc(centre: Point, radius: float, start: float, end: float) -> Line:
    """Return an arc with enough points to stay smooth when it is enlarged."""
    return tuple(ahead(centre, mix(start, end, step / 24), radius) for step in range(25))


def placed(shape: Iterable[Point], at: Point, size: float, angle: float = 0) -> Line:
    """Return a shape that was drawn round the origin, scaled, turned and moved to `at`."""
    turn, origin = cmath.rect(size, angle), complex(*at)
    return tuple((spot.real, spot.imag) for spot in (origin + complex(*point) * turn for point in shape))


def circle(at: Point, radius: float) -> Line:
    return shapes.arc(at, radius, 0, math.tau)


def sparkle(at: Point, radius: float, turn: float = 0) -> Line:
    """Return a four-pointed star with hollow sides."""
    curve = [(math.cos(angle), math.sin(angle)) for angle in (math.tau * step / 32 for step in range(32))]
    return placed(
        [(0.85 * x**3 * abs(x) + 0.15 * x, 0.85 * y**3 * abs(y) + 0.15 * y) for x, y in curve],
        at,
        radius,
        turn,
    )


def rings(sheet: Sheet, areas: Sequence[Line]) -> tuple[list[Line], bool]:
    """Return areas as closed rings on the stage, and whether they are too much to draw finely."""
    return [sheet.inked((*area, area[0])) for area in areas], crowded(sheet, areas)


def crowded(sheet: Sheet, lines: Sequence[Line]) -> bool:
    return sheet.is_too_dense([*lines] * _PASSES)


def draw_edges(
    canvas: Canvas,
    rings: Sequence[Line],
    colour: str,
    width: float,
    dash: Point | None = None,
    *,
    rough: bool,
) -> None:
    if rough:
        scribbles.draw_lines(canvas, rings, colour, width)
    else:
        canvas.paint(Art().lines(seen(canvas, rings), colour, width, dash=dash))


def window_of(canvas: Canvas) -> FRect:
    """Return the part of the stage that the canvas shows, with a margin for the width of a line."""
    clip = canvas.surface.get_clip()
    return FRect(canvas.to_stage(clip.topleft), (clip.w / canvas.scale, clip.h / canvas.scale)).inflate(
        40, 40
    )


def seen(canvas: Canvas, lines: Iterable[Line]) -> list[Line]:
    window, whole = window_of(canvas), shapely.MultiLineString([line for line in lines if len(line) > 1])
    parts = shapely.get_parts(shapely.clip_by_rect(whole, *window.topleft, *window.bottomright))
    return [tuple(map(tuple, shapely.get_coordinates(part).tolist())) for part in parts]


def sparks(
    centre: Point,
    nib: float,
    count: int,
    reach: float,
    colours: tuple[str, str],
    canvas: Canvas,
    share: float,
) -> None:
    """Draw a frame of a burst of sparks. `reach` is in nibs, and `colours` are the fill and the edge."""
    for number in range(count):
        at = ahead(centre, number * GOLDEN_ANGLE, nib * reach * mix(0.4, 1, number / count) * ease_out(share))
        size = nib * (2.4 + number % 3 * 0.8) * math.sin(math.pi * share**0.5)
        canvas.paint(_spark(round(size), round(share * 2 / _SPARK_TURN) * _SPARK_TURN, *colours), at)


@lru_cache(maxsize=512)
def _spark(radius: int, turn: float, fill: str, edge: str) -> Art:
    return Art().shape(sparkle((0, 0), radius, turn), fill, edge, radius * 0.1)


def flash(cycles: float, number: float) -> float:
    """Return a brightness that swells to 1 and fades in a cycle's first half, and is then negative."""
    return math.sin(math.tau * (cycles + number * APART))


def few(many: Sequence[_T]) -> Sequence[_T]:
    return many[:: math.ceil(len(many) / MOST_MOVING) or 1]


def stepped(size: float) -> float:
    """Return a size rounded to steps of 4%, so that a moving view does not make new sprites every frame."""
    return 1.04 ** round(math.log(max(size, 0.01), 1.04))


@lru_cache(maxsize=128)
def glint(radius: int, colour: str, turn: float = 0) -> Art:
    return Art().shape(sparkle((0, 0), radius, turn), colour)
