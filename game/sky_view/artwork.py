"""A sky's picture on its sheet: a bright sticker inside the outline, and quieter all round it."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import TYPE_CHECKING

import numpy as np
import pygame
from pygame import Rect, Surface

from game.core.plane import Line
from game.sky.picture import Picture, pixels_of
from game.sky_view import scribbles, wash
from game.sky_view.sheet import Sheet
from game.ui import theme
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.render.draws import blittable

if TYPE_CHECKING:
    from PIL.Image import Image

_QUIET = 0.42  # The picture's opacity outside the outline.
_RIM = 1.5  # The width of the sticker's white rim, in millimetres.
_SHADOW, _SHADOW_DROP, _SHADOW_OPACITY = 3.0, 1.0, 0.5  # Its blur and its drop are in millimetres.
_SHADOW_CELLS = 3  # The shadow is blurred over this many coarse cells, and then stretched.
_CONTOUR = 0.7  # The opacity of the dark line round a raised thing.
_PAPER_CORNER = 10

_pixels = lru_cache(maxsize=3)(pixels_of)


def placed(canvas: Canvas, sheet: Sheet) -> "Image | None":
    """Return the sky's picture on white, as it lies on the visible part of the sheet, if it can be shown."""
    picture, area = sheet.sky.picture, _seen(canvas, sheet)
    if not picture or not area:
        return None
    corners = tuple((x - area.x, y - area.y) for x, y in map(canvas.to_pixel, sheet.line(picture.corners)))
    return _placed(picture, corners, area.size)


@lru_cache(maxsize=1)  # Most edits leave the picture where it is.
def _placed(picture: Picture, corners: Line, size: tuple[int, int]) -> "Image | None":
    """Return a picture on a white image of this size, with its corners at these pixels."""
    from PIL import Image

    corner, right, bottom = np.array(corners)
    across, down = right - corner, bottom - corner
    if abs(np.linalg.det([across, down])) < 1 or not (image := _pixels(picture)):
        return None
    width, height = (round(math.hypot(*side)) for side in (across, down))
    upright = (across[0], down[1]) == (width, height) and across[1] == down[0] == 0
    if upright and width * height <= 2 * math.prod(size):  # This is the usual case, and three times as quick.
        paper = Image.new("RGB", size, "white")
        paper.paste(image.resize((width, height)), (int(corner[0]), int(corner[1])))
        return paper
    # A transform skips pixels when it shrinks, so the image is first brought down to its size on screen.
    image = image.resize((min(image.width, width), min(image.height, height)))
    to_image = np.linalg.inv(np.column_stack([across / image.width, down / image.height]))
    matrix = np.column_stack([to_image, to_image @ -corner]).ravel().tolist()
    return image.transform(size, Image.Transform.AFFINE, matrix, Image.Resampling.BILINEAR, fillcolor="white")


def _seen(canvas: Canvas, sheet: Sheet) -> Rect:
    return canvas.to_pixels(sheet.rect).clip(canvas.clip)


def draw_surroundings(canvas: Canvas, sheet: Sheet, image: "Image") -> None:
    """Draw a placed picture faintly over the whole sheet. The paper shows through wherever it is white."""
    from PIL import ImageChops

    red, green, blue = image.split()
    faint, area = image.copy(), _seen(canvas, sheet)
    darkest = ImageChops.darker(ImageChops.darker(red, green), blue)
    faint.putalpha(darkest.point([round(min((255 - level) * 5, 255) * _QUIET) for level in range(256)]))
    sprite, paper = _surface(faint).premul_alpha(), Surface(area.size, pygame.SRCALPHA)
    whole = canvas.to_pixels(sheet.rect).move(-area.x, -area.y)
    pygame.draw.rect(paper, theme.PAPER, whole, border_radius=round(_PAPER_CORNER * canvas.scale))
    sprite.blit(paper, special_flags=pygame.BLEND_RGBA_MULT)
    canvas.put(sprite, area.topleft)


def draw_sticker(canvas: Canvas, sheet: Sheet, image: "Image", outline: Line, *, rough: bool) -> None:
    """Draw a placed picture at full strength inside the outline, with a white rim and a soft shadow."""
    _draw_shadow(canvas, sheet, outline)
    with wash.cut_out(canvas, outline, rough=rough) as ground:
        ground.fill(theme.WHITE)
        corner = canvas.to_stage(_seen(canvas, sheet).topleft)
        ground.put(_surface(image), ground.to_pixel(corner))
        if not rough:
            ground.paint(Art().shape(outline, None, theme.WHITE, 2 * _RIM * sheet.mm + sheet.nib))


def _draw_shadow(canvas: Canvas, sheet: Sheet, outline: Line) -> None:
    area, cell = _seen(canvas, sheet), max(_SHADOW * sheet.mm * canvas.scale / _SHADOW_CELLS, 1)
    size = math.ceil(area.w / cell), math.ceil(area.h / cell)
    coarse, (left, top) = Surface(size, pygame.SRCALPHA), canvas.to_stage(area.topleft)
    corner = left, top - _SHADOW_DROP * sheet.mm
    scribbles.fill(Canvas.apart(coarse, canvas.scale / cell, corner), outline, theme.INK)
    blurred = pygame.transform.gaussian_blur(coarse, _SHADOW_CELLS)
    shadow = pygame.transform.smoothscale(blurred, (math.ceil(size[0] * cell), math.ceil(size[1] * cell)))
    canvas.put(shadow.subsurface((0, 0), area.size), area.topleft, _SHADOW_OPACITY)


@contextmanager
def haloed(canvas: Canvas, sheet: Sheet, opacity: float = 1, *, raised: bool = False) -> Iterator[Canvas]:
    """Yield a canvas whose drawing gets a white edge, so that it stands out from any picture.

    What is `raised` gets a dark line round that edge too, and so shows even on a picture of its own colour.
    """
    area = canvas.to_pixels(sheet.bleed).clip(canvas.clip)
    marks = wash.part_of(canvas, area, Surface(area.size, pygame.SRCALPHA))
    yield marks
    if not (drawn := _drawn_part(marks.surface)):
        return
    reach = max(round(sheet.nib * canvas.scale * 0.7), 1)
    drawn = drawn.inflate(4 * reach, 4 * reach).clip(marks.bounds)
    sprite, corner = marks.surface.subsurface(drawn), drawn.move(area.topleft).topleft
    halo = _silhouette(sprite, reach)
    if raised:
        contour = _silhouette(halo, max(reach // 2, 1))
        contour.fill(theme.INK, special_flags=pygame.BLEND_RGB_MULT)
        canvas.put(contour, corner, _CONTOUR)
    halo.blit(sprite, special_flags=pygame.BLEND_PREMULTIPLIED)
    canvas.put(halo, corner, opacity)


def _drawn_part(surface: Surface) -> Rect:
    """Return the bounds of what is drawn. pygame's own search would hold up the frames for longer."""
    pixels = pygame.surfarray.pixels2d(surface)
    columns, rows = (np.flatnonzero(pixels.any(axis)).tolist() for axis in (1, 0))
    return Rect(columns[0], rows[0], columns[-1] - columns[0] + 1, rows[-1] - rows[0] + 1) if rows else Rect()


def _silhouette(sprite: Surface, reach: int) -> Surface:
    """Return a sprite's shape in white, grown by some pixels."""
    shape, slant = Surface(sprite.size, pygame.SRCALPHA), round(reach * 0.7)
    shape.fill((255, 255, 255, 0))
    for x, y in ((reach, 0), (0, reach), (slant, slant), (slant, -slant)):
        shape.blit(sprite, (x, y), special_flags=pygame.BLEND_RGBA_MAX)
        shape.blit(sprite, (-x, -y), special_flags=pygame.BLEND_RGBA_MAX)
    # Squaring its opacity keeps it solid round lines, and thin under a pale wash.
    shape.blit(shape.copy(), special_flags=pygame.BLEND_RGBA_MULT)
    return shape.premul_alpha()


def _surface(image: "Image") -> Surface:
    return blittable(pygame.image.frombytes(image.convert("RGBA").tobytes(), image.size, "RGBA"))
