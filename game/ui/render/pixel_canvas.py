"""Where the stage lies on a surface, and drawing on that surface in pixels."""

import io
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import KW_ONLY, dataclass, replace
from typing import Self

import pygame
from pygame import FRect, Rect, Surface

from game.core.plane import Point
from game.ui import jobs
from game.ui.render.draws import Direct, Draw, is_opaque


@dataclass(frozen=True)
class PixelCanvas:
    """A surface with the stage on it. It makes each draw at once, or notes it for a compositor."""

    surface: Surface
    scale: float
    origin: tuple[int, int]  # The pixel of the stage's top left corner.
    _: KW_ONLY
    frame: list[Draw] | None = None  # If there is one, draws are noted in it and leave the surface alone.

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
        scale, (x, y) = self.scale, self.origin
        return round(point[0] * scale) + x, round(point[1] * scale) + y

    def to_pixels(self, rect: FRect) -> Rect:
        return Rect(self.to_pixel(rect.topleft), (round(rect.w * self.scale), round(rect.h * self.scale)))

    def to_stage(self, pixel: Point) -> Point:
        return (pixel[0] - self.origin[0]) / self.scale, (pixel[1] - self.origin[1]) / self.scale

    def shifted(self, x: float, y: float) -> Self:
        return replace(self, origin=self.to_pixel((x, y)))

    def put(self, sprite: Surface, pixel: tuple[int, int], opacity: float = 1) -> None:
        """Draw an opaque or a premultiplied sprite.

        It must never change afterwards, since frames are compared by their sprites.
        """
        if (alpha := 255 if opacity >= 1 else round(opacity * 255)) > 0:
            area = self.surface.get_clip().clip(pixel, sprite.size)
            self._draw(Draw(sprite, tuple(area), alpha == 255 and is_opaque(sprite), pixel, alpha))

    def fill(self, colour: str, area: Rect | None = None) -> None:
        """Fill an area of pixels, or the whole canvas."""
        area = self.clip if area is None else area.clip(self.clip)
        self._draw(Draw(colour, tuple(area), opaque=True))

    def direct(self, key: Hashable, area: Rect, draw: Callable[[Surface], object]) -> None:
        """Let `draw` work on the surface itself, inside an area of pixels.

        It may be called later in the frame, or not at all if the last frame had the same `key` and `area`.
        """
        self._draw(Draw(Direct((key, self.origin), draw), tuple(area.clip(self.clip))))

    def _draw(self, draw: Draw) -> None:
        if draw.area[2] <= 0 or draw.area[3] <= 0:
            return
        if self.frame is None:
            jobs.give_way()
            draw.onto(self.surface, Rect(draw.area))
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


def around(pixels: Sequence[Sequence[float]], margin: int) -> Rect:
    """Return the area that holds these pixels, with a margin on every side."""
    xs, ys = zip(*pixels, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(2 * margin, 2 * margin)
