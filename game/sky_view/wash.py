"""Colour laid inside an outline: the sky's watercolour, and the grain of a crayon."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache, partial
from itertools import product

import numpy as np
import pygame
from pygame import Color, Rect, Surface

from game.core.plane import Line, bounds, mix
from game.sky.geometry.terrain import Floats
from game.sky_view import scribbles
from game.sky_view.sheet import Sheet
from game.ui import theme
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

_DEEPEST, _PALEST = 0.55, 0.86  # Luminance. Every seat's colour keeps a contrast of 3 against the deepest.
_RIM = 9  # How far the pigment pools from the outline, in nibs.
_BLUR = 5  # The width of the rim in cells of the wash, which is worked out coarsely and stretched.


@contextmanager
def inside(canvas: Canvas, sheet: Sheet, outline: Line, *, rough: bool) -> Iterator[Canvas]:
    """Wash the sky in its tint, and yield a canvas whose drawing is also cut to the outline."""
    with cut_out(canvas, outline, partial(_watercolour, sheet), rough=rough) as ground:
        yield ground


@contextmanager
def cut_out(
    canvas: Canvas, outline: Line, prime: Callable[[Canvas], Surface] | None = None, *, rough: bool
) -> Iterator[Canvas]:
    """Yield a canvas whose drawing is cut to the outline. `prime` makes its ground from the mask."""
    area = _area(canvas, [outline])
    mask = _mask(canvas, area, [outline], rough=rough)
    primed = prime(part_of(canvas, area, mask)) if prime and area else Surface(area.size, pygame.SRCALPHA)
    ground = part_of(canvas, area, primed)
    yield ground
    if area:
        ground.surface.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
        canvas.put(ground.surface, area.topleft)


def crayon(
    canvas: Canvas, sheet: Sheet, rings: Sequence[Line], colours: tuple[str, str], *, rough: bool
) -> None:
    """Fill rings with slanting, grainy crayon strokes that range from the first colour to the second."""
    if not (area := _area(canvas, rings)):
        return
    mask, side = _mask(canvas, area, rings, rough=rough), max(round(sheet.nib * canvas.scale * 64), 32)
    tile = pygame.image.frombytes(_crayon_tile(side, colours), (side, side), "BGRA").premul_alpha()
    x, y = canvas.to_pixel(sheet.rect.topleft)
    across, down = range((x - area.x) % -side, area.w, side), range((y - area.y) % -side, area.h, side)
    for corner in product(across, down):
        mask.blit(tile, corner, special_flags=pygame.BLEND_RGBA_MULT)
    canvas.put(mask, area.topleft)


def fill(canvas: Canvas, rings: Sequence[Line], colour: str, opacity: float = 1, *, rough: bool) -> None:
    """Fill rings with an even colour, however they overlap."""
    if area := _area(canvas, rings):
        canvas.put(_mask(canvas, area, rings, colour, rough=rough), area.topleft, opacity)


def _area(canvas: Canvas, rings: Sequence[Line]) -> Rect:
    if not rings:
        return Rect()
    left, top, right, bottom = bounds(point for ring in rings for point in ring)
    box = canvas.to_pixels(pygame.FRect(left, top, right - left, bottom - top))
    return box.inflate(4, 4).clip(canvas.clip)


def part_of(canvas: Canvas, area: Rect, surface: Surface) -> Canvas:
    return Canvas(
        surface, canvas.scale, (canvas.origin[0] - area.x, canvas.origin[1] - area.y), canvas.sprites
    )


def _mask(
    canvas: Canvas, area: Rect, rings: Sequence[Line], colour: str = "#FFFFFF", *, rough: bool
) -> Surface:
    if rough or not area:
        mask = Surface(area.size, pygame.SRCALPHA)
        for ring in rings:
            scribbles.fill(part_of(canvas, area, mask), ring, colour)
        return mask
    return (
        Art()
        .shapes(list(map(_anticlockwise, rings)), colour)
        .render(canvas.scale, area.move(-canvas.origin[0], -canvas.origin[1]))
    )


def _anticlockwise(ring: Line) -> Line:
    xs, ys = np.transpose(ring)
    return ring if xs @ np.roll(ys, 1) > ys @ np.roll(xs, 1) else ring[::-1]


def _watercolour(sheet: Sheet, canvas: Canvas) -> Surface:
    """Return the wash: deep at the top and pale below, with faint blooms, and pooled along the rim."""
    mask, cell = canvas.surface, max(sheet.nib * canvas.scale * _RIM / _BLUR, 1)
    size = max(round(mask.width / cell), 2), max(round(mask.height / cell), 2)
    wet = pygame.surfarray.array_alpha(
        pygame.transform.gaussian_blur(pygame.transform.smoothscale(mask, size), _BLUR)
    )
    (left, top), (right, bottom) = (sheet.under(canvas.to_stage(corner)) for corner in ((0, 0), mask.size))
    xs, ys = np.linspace(left, right, size[0])[:, None], np.linspace(top, bottom, size[1])
    _, highest, _, lowest = bounds(sheet.sky.outline)
    depth = 0.8 - 0.62 * (ys - highest) / max(lowest - highest, 1)
    blooms = np.sin(xs / 19 + 2 * np.sin(ys / 23)) * np.sin(ys / 13 + 2 * np.sin(xs / 31))
    depth = np.clip(depth + 0.07 * blooms + 1.1 * (1 - wet / 255), 0, 1)[..., None]
    pale, deep = (np.array(Color(pastel(sheet.sky.tint, light)), float) for light in (_PALEST, _DEEPEST))
    coarse = Surface(size, pygame.SRCALPHA)
    coarse.fill("white")
    pygame.surfarray.pixels3d(coarse)[:] = (pale + (deep - pale) * depth)[..., :3]
    return pygame.transform.smoothscale(coarse, mask.size)


@lru_cache(maxsize=64)
def pastel(tint: str, light: float) -> str:
    """Return the tint, watered down until its luminance is `light`."""
    hue, saturation, value, _ = Color(tint).hsva
    pigment = Color.from_hsva(hue, min(saturation, 58), mix(value, 95, 0.4), 100).hex[:7]
    shades = (theme.blend(pigment, theme.WHITE, step / 100) for step in range(101))
    return next(shade for shade in shades if luminance(np.array(Color(shade)[:3])) >= light)


def luminance(colours: Floats) -> Floats:
    """Return the relative luminance, as used for contrast, of RGB colours from 0 to 255."""
    light: Floats = ((colours / 255 + 0.055) / 1.055) ** 2.4 @ (0.2126, 0.7152, 0.0722)
    return light


@lru_cache(maxsize=4)
def _crayon_tile(side: int, colours: tuple[str, str]) -> bytes:
    """Return a seamless tile of crayon strokes, as bytes because threads cannot share a surface."""
    rng, (ys, xs) = np.random.default_rng(7), np.mgrid[:side, :side] * (2 * np.pi / side)
    slant = 2 * xs + ys
    strokes = np.sin(slant * 14 + 1.6 * np.sin(slant * 3) + 0.9 * np.sin(2 * ys + 5 * slant))
    pressure = 0.55 + 0.36 * strokes + 0.14 * np.sin(slant * 5 + 3 * ys) + rng.normal(0, 0.15, xs.shape)
    light, bold = (np.array([colour.b, colour.g, colour.r, 240]) for colour in map(Color, colours))
    tile: bytes = (light + (bold - light) * np.clip(pressure, 0, 1)[..., None]).astype(np.uint8).tobytes()
    return tile
