"""The night sky behind everything, and the ivory paper on top of it."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise, product
from random import Random

import pygame
from pygame import FRect, Rect, Surface

from game.core.plane import Line, Point, clamp
from game.ui import theme
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.render.draws import blittable, is_opaque

_STARS_PER_SCREEN = 190
_GRAIN = 192


def night(canvas: Canvas) -> None:
    canvas.layer("night", _paint_night)


def milky_way(canvas: Canvas) -> None:
    canvas.layer("milky way", _paint_milky_way)


def paper(canvas: Canvas, rect: FRect, radius: float = 12) -> None:
    """Draw a sheet of paper with its grain and its shadow. This is slow, so bake it into a layer."""
    canvas.shadow(rect)
    parchment(canvas, rect, radius)


def parchment(canvas: Canvas, rect: FRect, radius: float) -> None:
    cloth(canvas, rect, radius, theme.blend(theme.PAPER, theme.WHITE, 0.4), theme.PAPER_EDGE, 2.2)


def cloth(canvas: Canvas, rect: FRect, radius: float, middle: str, rim: str, sharpness: float = 1.2) -> None:
    """Draw a grainy surface, lit in its middle."""
    area, glow = canvas.to_pixels(rect), _glow(middle, rim, 0.5, sharpness)
    corner = min(round(radius * canvas.scale), min(area.size) // 2)
    in_place = canvas.frame is None and canvas.clip.contains(area) and is_opaque(canvas.surface)
    sheet = canvas.surface.subsurface(area) if in_place else Surface(area.size, pygame.SRCALPHA)
    squares = {
        (right, low): Rect(right * (area.w - corner), low * (area.h - corner), corner, corner)
        for right, low in product((0, 1), repeat=2)
        if corner
    }
    under = {key: sheet.subsurface(square).copy() for key, square in squares.items()}
    pygame.transform.smoothscale(glow.convert(sheet), area.size, sheet)
    grain(sheet)
    disc = (
        Art().disc((corner, corner), corner, "#FFFFFF").render(1, Rect(0, 0, 2 * corner + 1, 2 * corner + 1))
    )
    for (right, low), square in squares.items():
        rounded = blittable(sheet.subsurface(square))
        rounded.blit(disc, (-right * corner, -low * corner), special_flags=pygame.BLEND_RGBA_MULT)
        sheet.fill((0, 0, 0, 0), square)
        sheet.blit(under[right, low], square)
        sheet.blit(rounded, square, special_flags=pygame.BLEND_PREMULTIPLIED)
    if not in_place:
        canvas.put(sheet, area.topleft)


def grain(surface: Surface) -> None:
    """Add a fine noise, which roughens paper and hides the bands in a dark gradient."""
    places = [(x, y) for x in range(0, surface.width, _GRAIN) for y in range(0, surface.height, _GRAIN)]
    surface.fblits([(_noise(), place) for place in places], pygame.BLEND_RGB_SUB)


def starlight(canvas: Canvas, at: Point, size: float, opacity: float = 1) -> None:
    """Draw one star of a constellation."""
    canvas.paint(_starlight(size), at, opacity)


@lru_cache(maxsize=16)
def _starlight(size: float) -> Art:
    art = Art().glow((0, 0), size * 5.5, theme.GOLD, 0.6)
    art.shape(shapes.star_points((0, 0), size * 2.6, 4, 0.2), theme.WHITE, opacity=0.85)
    return art.disc((0, 0), size * 0.85, theme.WHITE)


def constellation(canvas: Canvas, figure: Sequence[Line], size: float, opacity: float = 1) -> None:
    for line in figure:
        for pair in pairwise(line):
            canvas.paint(Art().line(pair, theme.MIST, size * 0.4, opacity=0.7 * opacity))
    for line in figure:
        for number, point in enumerate(line):
            starlight(canvas, point, size * (1, 0.7, 0.85)[number % 3], opacity)


def _paint_night(canvas: Canvas) -> None:
    surface = canvas.surface
    pygame.transform.smoothscale(
        _glow(theme.DUSK, theme.NIGHT, 0.28, 1.1).convert(surface), surface.size, surface
    )
    grain(surface)
    for star, (across, down), opacity in _stars():
        at = canvas.to_stage((across * surface.width, down * surface.height))
        # The top of the stage is where titles stand, and a star there reads as punctuation.
        if not (0 < at[1] < 125 and 0 < at[0] < 700):
            canvas.paint(star, at, opacity)


def _paint_milky_way(canvas: Canvas) -> None:
    night(canvas)
    surface, rng = canvas.surface, Random(11)
    surface.blit(
        pygame.transform.smoothscale(_haze().convert(surface), surface.size),
        special_flags=pygame.BLEND_RGB_ADD,
    )
    grain(surface)
    speck = Art().disc((0, 0), 0.9, "#EEF1FF")
    for _ in range(900):
        across = rng.random()
        at = across * surface.width, (_band(across) + rng.gauss(0, 0.09)) * surface.height
        canvas.paint(speck, canvas.to_stage(at), rng.uniform(0.15, 0.7))


def _band(across: float) -> float:
    """Return how far down the screen the middle of the Milky Way lies, as a share of the height."""
    return 0.86 - 0.66 * across + 0.05 * math.sin(across * 5)


@cache
def _haze() -> Surface:
    """Return a tiny Milky Way, to be enlarged: violet to sea green, with a dark rift along it."""
    haze = Surface((96, 54))
    for x, y in product(range(96), range(54)):
        off = y / 53 - _band(x / 95)
        clouds = 0.8 + 0.14 * math.sin(x / 5 + 2 * math.sin(y / 4)) + 0.08 * math.sin(x / 2.3 - y / 2.9)
        rift = 1 - 0.5 * math.exp(-(((off - 0.02 * math.sin(x / 6)) / 0.03) ** 2))
        tint = pygame.Color("#4A2668").lerp("#14485A", x / 95)
        haze.set_at(
            (x, y), pygame.Color(0, 0, 0).lerp(tint, clamp(math.exp(-((off / 0.2) ** 2)) * clouds * rift))
        )
    return haze


@cache
def _stars() -> list[tuple[Art, Point, float]]:
    rng, looks = (
        Random(7),
        [Art().disc((0, 0), radius, "#DDE3FF") for radius in (0.8, 0.8, 1.1, 1.1, 1.5)],
    )
    looks.append(Art().glow((0, 0), 9, "#AAB8FF", 0.5).disc((0, 0), 1.8, theme.WHITE))
    return [
        (rng.choice(looks), (rng.random(), rng.random()), rng.uniform(0.15, 0.7))
        for _ in range(_STARS_PER_SCREEN)
    ]


@cache
def _glow(middle: str, rim: str, height: float, sharpness: float) -> Surface:
    """Return a tiny round gradient, to be enlarged."""
    tile, inner = Surface((16, 16), pygame.SRCALPHA), pygame.Color(middle)
    for x in range(16):
        for y in range(16):
            away = math.hypot(x / 15 - 0.5, y / 15 - height) / math.hypot(0.5, 1 - height)
            tile.set_at((x, y), inner.lerp(rim, clamp(away**sharpness)))
    return tile


@cache
def _noise() -> Surface:
    speckle = Random(3).randbytes(_GRAIN * _GRAIN)
    noise = pygame.image.frombytes(speckle, (_GRAIN, _GRAIN), "P")
    noise.set_palette([(level // 64,) * 3 for level in range(256)])
    tile = Surface(noise.size, pygame.SRCALPHA)
    tile.blit(noise)
    return tile
