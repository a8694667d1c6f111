"""The night sky behind everything, and the ivory paper on top of it."""

import math
from collections.abc import Sequence
from functools import cache
from itertools import pairwise, product
from random import Random

import pygame
from pygame import FRect, Surface

from game.core.plane import Line, Point, clamp
from game.ui import shapes, theme
from game.ui.art import Art
from game.ui.canvas import Canvas

_STARS_PER_SCREEN = 190
_GRAIN = 192


def night(canvas: Canvas) -> None:
    canvas.layer("night", _paint_night)


def paper(canvas: Canvas, rect: FRect, radius: float = 12) -> None:
    """A sheet with its grain and its shadow. Dear to draw, so bake it into a layer."""
    canvas.shadow(rect)
    parchment(canvas, rect, radius)


def parchment(canvas: Canvas, rect: FRect, radius: float) -> None:
    cloth(canvas, rect, radius, theme.blend(theme.PAPER, theme.WHITE, 0.4), theme.PAPER_EDGE, 2.2)


def cloth(canvas: Canvas, rect: FRect, radius: float, middle: str, rim: str, sharpness: float = 1.2) -> None:
    """A grainy surface, lit in its middle."""
    area = canvas.to_pixels(rect)
    sheet = pygame.transform.smoothscale(_glow(middle, rim, 0.5, sharpness), area.size)
    grain(sheet)
    corner = min(round(radius * canvas.scale), min(area.size) // 2)
    if corner:
        disc = (
            Art()
            .disc((corner, corner), corner, "#FFFFFF")
            .render(1, pygame.Rect(0, 0, 2 * corner, 2 * corner))
        )
        for right, low in product((0, 1), repeat=2):
            at = right * (area.w - corner), low * (area.h - corner)
            sheet.blit(disc, at, (right * corner, low * corner, corner, corner), pygame.BLEND_RGBA_MULT)
    canvas.put(sheet, area.topleft)


def grain(surface: Surface) -> None:
    """Roughens paper, and hides the bands in a dark gradient."""
    places = [(x, y) for x in range(0, surface.width, _GRAIN) for y in range(0, surface.height, _GRAIN)]
    surface.fblits([(_noise(), place) for place in places], pygame.BLEND_RGB_SUB)


def starlight(canvas: Canvas, at: Point, size: float, opacity: float = 1) -> None:
    """One star of a constellation."""
    art = Art().glow((0, 0), size * 5.5, theme.GOLD, 0.6)
    art.shape(shapes.star_points((0, 0), size * 2.6, 4, 0.2), theme.WHITE, opacity=0.85)
    canvas.paint(art.disc((0, 0), size * 0.85, theme.WHITE), at, opacity)


def constellation(canvas: Canvas, figure: Sequence[Line], size: float, opacity: float = 1) -> None:
    for line in figure:
        for pair in pairwise(line):
            canvas.paint(Art().line(pair, theme.MIST, size * 0.4, opacity=0.7 * opacity), keep=False)
    for line in figure:
        for number, point in enumerate(line):
            starlight(canvas, point, size * (1, 0.7, 0.85)[number % 3], opacity)


def _paint_night(canvas: Canvas) -> None:
    surface, scatter = canvas.surface, Random(7)
    surface.blit(pygame.transform.smoothscale(_glow(theme.DUSK, theme.NIGHT, 0.28, 1.1), surface.size))
    grain(surface)
    stars = [Art().disc((0, 0), radius, "#DDE3FF") for radius in (0.8, 0.8, 1.1, 1.1, 1.5)]
    stars.append(Art().glow((0, 0), 9, "#AAB8FF", 0.5).disc((0, 0), 1.8, theme.WHITE))
    for _ in range(_STARS_PER_SCREEN):
        at = canvas.to_stage((scatter.uniform(0, surface.width), scatter.uniform(0, surface.height)))
        # The top of the stage is where titles stand, and a star there reads as punctuation.
        if not (0 < at[1] < 125 and 0 < at[0] < 700):
            canvas.paint(scatter.choice(stars), at, scatter.uniform(0.15, 0.7))


@cache
def _glow(middle: str, rim: str, height: float, sharpness: float) -> Surface:
    """A tiny round gradient, to be enlarged."""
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
