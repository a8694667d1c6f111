"""Where the stage lies on a surface, and the plain draws that every picture comes down to."""

import io
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass, replace
from functools import partial
from typing import Self

import pygame
from pygame import FRect, Rect, Surface

from game.core.plane import Point
from game.ui.render.compositor import Draw
from game.ui.render.sprites import is_opaque


@dataclass(frozen=True)
class PixelCanvas:
    """A surface with the stage on it. It makes each draw at once, or notes it for a compositor."""

    surface: Surface
    scale: float
    origin: tuple[int, int]  # The pixel of the stage's top left corner.
    _: KW_ONLY
    frame: list[Draw] | None = None  # If there is one, draws are noted in it and leave the surface alone.
    jolt: tuple[int, int] = (0, 0)  # How many pixels a shake has moved the whole picture.

    @property
    def bounds(self) -> Rect:
        return self.surface.get_rect()

    @property
    def clip(self) -> Rect:
        """The pixels that drawing can reach."""
        return self.surface.get_clip()

    def png(self) -> bytes:
        file = io.BytesIO()
        pygame.image.save(self.surface, file, "picture.png")
        return file.getvalue()

    @contextmanager
    def within(self, rect: FRect) -> Iterator[None]:
        self.surface.set_clip(self.to_pixels(rect))
        try:
            yield
        finally:
            self.surface.set_clip(None)

    def to_pixel(self, point: Point) -> tuple[int, int]:
        return round(point[0] * self.scale) + self.origin[0], round(point[1] * self.scale) + self.origin[1]

    def to_pixels(self, rect: FRect) -> Rect:
        return Rect(self.to_pixel(rect.topleft), (round(rect.w * self.scale), round(rect.h * self.scale)))

    def to_stage(self, pixel: Point) -> Point:
        return (pixel[0] - self.origin[0]) / self.scale, (pixel[1] - self.origin[1]) / self.scale

    def shifted(self, x: float, y: float) -> Self:
        return replace(self, origin=self.to_pixel((x, y)))

    def shaken(self, x: int, y: int) -> Self:
        """Return a canvas on which everything, even a layer of the whole screen, is moved by some pixels."""
        return replace(self, origin=(self.origin[0] + x, self.origin[1] + y), jolt=(x, y))

    def put(self, sprite: Surface, pixel: tuple[int, int], opacity: float = 1) -> None:
        """Draw a sprite. It must never change afterwards, since frames are compared by their sprites."""
        if (alpha := min(round(opacity * 255), 255)) > 0:
            area, opaque = self.clip.clip(pixel, sprite.size), alpha == 255 and is_opaque(sprite)
            self._draw(Draw((sprite, pixel, alpha), area, partial(_blit, sprite, pixel, alpha), opaque))

    def fill(self, colour: str, area: Rect | None = None) -> None:
        """Fill an area of pixels, or the whole canvas."""
        area = self.clip if area is None else area.clip(self.clip)
        self._draw(Draw(colour, area, lambda surface: surface.fill(colour), opaque=True))

    def direct(self, key: Hashable, area: Rect, draw: Callable[[Surface], object]) -> None:
        """Let `draw` work on the surface itself, inside an area of pixels.

        It may be called later in the frame, or not at all if the last frame had the same `key` and `area`.
        """
        self._draw(Draw((key, self.origin), area.clip(self.clip), draw, divisible=False))

    def _draw(self, draw: Draw) -> None:
        if not draw.area:
            return
        if self.frame is None:
            draw.onto(self.surface, draw.area)
        else:
            self.frame.append(draw)

    def segment(self, start: Point, end: Point, colour: str, width: float) -> None:
        """Draw a straight line with square ends. For a long line this is far quicker than `Art`."""
        ends, thickness = (self.to_pixel(start), self.to_pixel(end)), max(round(width * self.scale), 1)
        self.direct(
            (ends, colour, thickness),
            around(ends, thickness + 2),
            lambda surface: pygame.draw.aaline(surface, colour, *ends, thickness),
        )

    def polygon(self, points: Sequence[Point], fill: str, edge: str | None = None, width: float = 1) -> None:
        """Draw a filled polygon. For a large polygon this is quicker than `Art`."""
        pixels = tuple(map(self.to_pixel, points))
        self.direct(
            (pixels, fill), around(pixels, 1), lambda surface: pygame.draw.polygon(surface, fill, pixels)
        )
        for index, point in enumerate(points):
            self.segment(points[index - 1], point, edge or fill, width)


def _blit(sprite: Surface, pixel: tuple[int, int], alpha: int, surface: Surface) -> None:
    if alpha == 255:
        surface.blit(sprite, pixel)
    else:
        usual = None if is_opaque(sprite) else sprite.get_alpha()
        sprite.set_alpha(alpha)
        surface.blit(sprite, pixel)
        sprite.set_alpha(usual)


def around(pixels: Sequence[Sequence[float]], margin: int) -> Rect:
    """Return the area that holds these pixels, with a margin on every side."""
    xs, ys = zip(*pixels, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(2 * margin, 2 * margin)
