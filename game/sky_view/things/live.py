"""What is drawn of the things on the paper in every frame, from kept sprites: stardust, icons and motion."""

import math
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING, TypeVar

from pygame import FRect

from game.core.plane import Point, ahead
from game.sky.model import Sky
from game.sky.things.kinds import DUST_RADIUS, HOLE_RADIUS, Key
from game.sky_view.things import icons, looks, spots
from game.sky_view.things.layers import ARROW
from game.ui import theme
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

if TYPE_CHECKING:
    from game.sky_view.sheet import Sheet

_T = TypeVar("_T")
_Mote = tuple[Art, Point, float]  # A sprite, its place in the sky, and its opacity.

_MOST_MOVING = 16  # Of each kind.
_LARGEST_MM = 16.0  # Zoomed in further, small sprites grow no larger.
_SWIRL_FRAMES = 20
_APART = 0.618  # Each begins this much of a cycle after the last, so that none keep time.


def draw_stardust(canvas: Canvas, sheet: "Sheet", points: Iterable[Point]) -> None:
    art = _stardust(max(_stepped(min(sheet.mm, _LARGEST_MM) * DUST_RADIUS * 0.85), 4))
    for point in points:
        canvas.paint(art, sheet.at(point))


def draw_icon(canvas: Canvas, key: Key, rect: FRect) -> None:
    """An emblem, as large as fits. It reads on night and on paper."""
    canvas.paint(icons.icon(key, min(rect.size) / 2), rect.center)


def draw_motion(canvas: Canvas, sheet: "Sheet", seconds: float, stardust: Iterable[Point]) -> None:
    """Over the baked sheet, as it is at this many seconds."""
    sky, mm = sheet.sky, _stepped(min(sheet.mm, _LARGEST_MM))
    for motes in (
        _streaks(sky, mm, seconds),
        _glints(sky, mm, seconds),
        _moons(sky, mm, seconds),
        _swirls(sky, _stepped(sheet.mm), seconds),
        _twinkles(stardust, mm, seconds),
    ):
        for art, at, opacity in motes:
            canvas.paint(art, sheet.at(at), opacity)


def _streaks(sky: Sky, mm: float, seconds: float) -> Iterator[_Mote]:
    for number, spot in enumerate(_few(_gusts(sky))):
        share = (seconds / 1.5 + number * _APART) % 1
        beside = ahead(spot.at, spot.angle + math.pi / 2, spot.size * 0.45)
        art = _streak(_stepped(spot.size * mm), round(math.degrees(spot.angle) / 3) * 3)
        yield art, ahead(beside, spot.angle, spot.size * (2 * share - 1)), math.sin(math.pi * share)


def _glints(sky: Sky, mm: float, seconds: float) -> Iterator[_Mote]:
    wax, blots = _shiny(sky)
    for number, spot in enumerate(_few(wax)):
        if (flash := _flash(seconds / 2.8, number)) > 0:
            yield _glint(round(mm * 3.4 * flash), "#FFFFFF"), spot.at, 1
    for number, spot in enumerate(_few(blots)):
        turn = seconds * 0.9 + number
        at = ahead(spot.at, 0.8 + 0.7 * math.sin(turn), spot.size * 0.35)
        yield _gleam(_stepped(min(spot.size, 10) * mm * 0.6)), at, 0.65 + 0.35 * math.sin(turn * 1.7)


def _moons(sky: Sky, mm: float, seconds: float) -> Iterator[_Mote]:
    for number, planet in enumerate(_few(sky.planets)):
        angle = seconds * 3 / math.sqrt(planet.radius + 2) + number * _APART * math.tau
        for behind in (3, 2, 1, 0):
            at = ahead(planet.at, angle - behind * 0.11, planet.radius * 1.75)
            yield _moon(mm * (0.55 - 0.08 * behind if behind else 0.95)), at, 1 - behind * 0.25


def _swirls(sky: Sky, mm: float, seconds: float) -> Iterator[_Mote]:
    art = _swirl(HOLE_RADIUS * mm, int(seconds * 24) % _SWIRL_FRAMES)
    for hole in _few(sky.holes):
        yield art, hole, 0.75


def _twinkles(stardust: Iterable[Point], mm: float, seconds: float) -> Iterator[_Mote]:
    for at in islice(stardust, _MOST_MOVING):
        # Timed by its place, so that gathering one does not jolt the others.
        if (flash := _flash(seconds / 2.2, at[0] + at[1] * 0.37)) > 0:
            yield _glint(round(mm * 3.6 * flash), theme.WHITE, math.pi / 4), at, 1


def _flash(cycles: float, number: float) -> float:
    """Swells to 1 and dies in the first half of each cycle. It is negative in the second."""
    return math.sin(math.tau * (cycles + number * _APART))


def _few(many: Sequence[_T]) -> Sequence[_T]:
    return many[:: math.ceil(len(many) / _MOST_MOVING) or 1]


def _stepped(size: float) -> float:
    """In steps of 4%, so that a moving view does not make new sprites in every frame."""
    return 1.04 ** round(math.log(max(size, 0.01), 1.04))


# A sky keeps its hash, where its lines would be hashed afresh in every frame.
@lru_cache(maxsize=2)
def _gusts(sky: Sky) -> Sequence[spots.Spot]:
    return spots.in_winds(sky.winds, sky.outline, ARROW)


@lru_cache(maxsize=2)
def _shiny(sky: Sky) -> tuple[Sequence[spots.Spot], Sequence[spots.Spot]]:
    return spots.in_wax(sky.wax, sky.outline), spots.in_blots(sky.blots, sky.outline)


@lru_cache(maxsize=8)
def _stardust(radius: float) -> Art:
    return looks.stardust(Art(), (0, 0), radius)


@lru_cache(maxsize=64)
def _streak(size: float, degrees: int) -> Art:
    line = looks.placed(((-0.55, 0), (0.45, 0)), (0, 0), size, math.radians(degrees))
    art = shapes.tapered(Art(), line, theme.blend(looks.WIND, looks.PALE_WIND, 0.45), 0, size * 0.12)
    return art.disc(line[1], size * 0.085, theme.WHITE, looks.WIND, size * 0.03)


@lru_cache(maxsize=128)
def _glint(radius: int, colour: str, turn: float = 0) -> Art:
    return Art().shape(looks.sparkle((0, 0), radius, turn), colour)


@lru_cache(maxsize=32)
def _gleam(radius: float) -> Art:
    return Art().glow((0, 0), radius, looks.WET_BLOT, 0.8)


@lru_cache(maxsize=16)
def _moon(radius: float) -> Art:
    return Art().disc((0, 0), radius, theme.WHITE, looks.PULL, radius * 0.35)


@lru_cache(maxsize=2 * _SWIRL_FRAMES)
def _swirl(radius: float, frame: int) -> Art:
    return looks.swirl(radius, math.tau / 3 * frame / _SWIRL_FRAMES, theme.MIST)
