"""Drawing in design units onto a surface of any size."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface

from game.core.plane import Point
from game.storage.bundled import ASSETS
from game.ui import text
from game.ui.art import Art, blittable
from game.ui.layout import STAGE
from game.ui.sprites import Sprites
from game.ui.theme import Type

Anchor = Literal["midleft", "center", "midright"]
Painter = Callable[["Canvas"], object]
LINE_HEIGHT = 1.32


@dataclass(frozen=True)
class Canvas:
    surface: Surface
    scale: float
    origin: tuple[int, int]  # The pixel of the stage's top left corner.
    sprites: Sprites

    @classmethod
    def over(cls, surface: Surface) -> "Canvas":
        width, height = surface.size
        scale = min(width / STAGE.w, height / STAGE.h)
        origin = round((width - STAGE.w * scale) / 2), round((height - STAGE.h * scale) / 2)
        return cls(surface, scale, origin, Sprites(width * height))

    def to_pixel(self, point: Point) -> tuple[int, int]:
        return round(point[0] * self.scale) + self.origin[0], round(point[1] * self.scale) + self.origin[1]

    def to_pixels(self, rect: FRect) -> Rect:
        return Rect(self.to_pixel(rect.topleft), (round(rect.w * self.scale), round(rect.h * self.scale)))

    def to_stage(self, pixel: Point) -> Point:
        return (pixel[0] - self.origin[0]) / self.scale, (pixel[1] - self.origin[1]) / self.scale

    def shifted(self, x: float, y: float) -> "Canvas":
        return replace(self, origin=self.to_pixel((x, y)))

    def put(self, sprite: Surface, pixel: tuple[int, int], opacity: float = 1) -> None:
        if opacity >= 1:
            self.surface.blit(sprite, pixel)
        elif opacity > 0:
            usual = sprite.get_alpha() if sprite.get_masks()[3] else None
            sprite.set_alpha(round(opacity * 255))
            self.surface.blit(sprite, pixel)
            sprite.set_alpha(usual)

    def paint(self, art: Art, at: Point = (0, 0), opacity: float = 1, *, keep: bool = True) -> None:
        """Draw a picture with its origin `at`. One that will soon change is not worth `keep`ing."""
        if not art:
            return
        (x, y), area = self.to_pixel(at), art.pixels(self.scale)
        if keep:
            sprite = self.sprites.get(art.source, lambda: art.render(self.scale, area))
        elif area := area.clip(self.surface.get_clip().move(-x, -y)):
            sprite = self.sprites.passing((art.source, *area), lambda: art.render(self.scale, area))
        else:
            return
        self.put(sprite, (x + area.x, y + area.y), opacity)

    def segment(self, start: Point, end: Point, colour: str, width: float) -> None:
        """A straight line with square ends. For a long one this is far quicker than Art."""
        pygame.draw.aaline(
            self.surface, colour, self.to_pixel(start), self.to_pixel(end), max(round(width * self.scale), 1)
        )

    def polygon(self, points: Sequence[Point], fill: str, edge: str | None = None, width: float = 1) -> None:
        """Likewise quicker than Art for a large one."""
        pygame.draw.polygon(self.surface, fill, [self.to_pixel(point) for point in points])
        for index, point in enumerate(points):
            self.segment(points[index - 1], point, edge or fill, width)

    def picture(self, name: str, rect: FRect) -> None:
        """An SVG from assets/art, as large as fits."""
        area = self.to_pixels(rect)
        path = ASSETS / "art" / f"{name}.svg"
        sprite = self.sprites.get(
            (name, area.size), lambda: blittable(pygame.image.load_sized_svg(path, area.size))
        )
        self.put(sprite, sprite.get_rect(center=area.center).topleft)

    def panel(
        self,
        rect: FRect,
        radius: float,
        fill: str | None,
        edge: str | None = None,
        width: float = 2,
        *,
        opacity: float = 1,
    ) -> None:
        """A rounded box. Only its corners are rasterised; the rest is stretched."""
        area = self.to_pixels(rect)
        corner = min(math.ceil(max(radius, width) * self.scale) + 1, (min(area.size) - 1) // 2)
        if corner < 1:
            return

        def make() -> Surface:
            side, inset = 2 * corner + 1, max(round(width * self.scale), 1) if edge else 0
            box = FRect(0, 0, side, side).inflate(-inset, -inset)
            art = Art().box(box, min(radius * self.scale, side / 2) - inset / 2, fill, edge, inset)
            return _stretched(art.render(1, Rect(0, 0, side, side)), area.size)

        self.put(self.sprites.get((area.size, radius, fill, edge, width), make), area.topleft, opacity)

    def shadow(self, rect: FRect, blur: float = 14, opacity: float = 0.6) -> None:
        area = self.to_pixels(rect.inflate(4 * blur, 4 * blur).move(0, blur / 2))
        reach = max(round(blur * self.scale), 1)

        def make() -> Surface:
            tile = Surface((33, 33), pygame.SRCALPHA)
            tile.fill("black", tile.get_rect().inflate(-16, -16))
            tile = pygame.transform.smoothscale(pygame.transform.gaussian_blur(tile, 5), (8 * reach + 1,) * 2)
            return _stretched(tile, (max(area.w, tile.width), max(area.h, tile.height)))

        sprite = self.sprites.get(("shadow", area.size, reach), make)
        self.put(sprite, sprite.get_rect(center=area.center).topleft, opacity)

    def dim(self, light: str) -> None:
        """Show the whole surface as if lit by a light of this colour."""
        self.surface.fill(light, special_flags=pygame.BLEND_RGB_MULT)

    def text(
        self,
        words: str,
        at: Point,
        style: Type,
        colour: str,
        anchor: Anchor = "midleft",
        *,
        width: float | None = None,
        opacity: float = 1,
    ) -> FRect:
        """One line, no wider than `width`. Returns where it went."""
        words, style = text.fitted(words, style, width)
        place = FRect(0, 0, text.width_of(words, style), style.size).move_to(**{anchor: at})
        if place.w:
            sprite = self.sprites.get(
                (words, style, colour), lambda: text.render(words, style, colour, self.scale)
            )
            self.put(sprite, sprite.get_rect(**{anchor: self.to_pixel(at)}).topleft, opacity)
        return place

    def paragraph(
        self, words: str, at: Point, style: Type, colour: str, width: float, anchor: Anchor = "midleft"
    ) -> float:
        """Wrapped lines, the first of them `at`. Returns the height at which a next line would go."""
        x, y = at
        for line in text.wrapped(words, style, width):
            self.text(line, (x, y), style, colour, anchor, width=width)
            y += style.size * LINE_HEIGHT
        return y

    def layer(self, key: Hashable, paint: Painter, rect: FRect | None = None, opacity: float = 1) -> None:
        """What `paint` draws, baked once for each `key`: the opaque screen, or a see-through `rect`."""
        self.put(self.baked(key, paint, rect), self.to_pixel(rect.topleft) if rect else (0, 0), opacity)

    def patch(self, key: Hashable, paint: Painter, rect: FRect) -> None:
        """Like a layer, but baked together with what lies under it, which makes it opaque and far quicker."""
        area = self.to_pixels(rect).clip(self.surface.get_rect())

        def make() -> Surface:
            paint(self)
            sprite = self.sprites.blank(area.size, self.surface)
            sprite.blit(self.surface, (0, 0), area)
            return sprite

        self.put(self.sprites.get((key, area.size), make), area.topleft)

    def baked(self, key: Hashable, paint: Painter, rect: FRect | None = None) -> Surface:
        area = self.to_pixels(rect) if rect else self.surface.get_rect()

        def make() -> Surface:
            sprite = (
                Surface(area.size, pygame.SRCALPHA) if rect else self.sprites.blank(area.size, self.surface)
            )
            paint(replace(self, surface=sprite, origin=(self.origin[0] - area.x, self.origin[1] - area.y)))
            return sprite

        return self.sprites.get((key, area.size), make)


def _stretched(tile: Surface, size: tuple[int, int]) -> Surface:
    """A square tile of odd side, with its middle row and column repeated to fill `size`."""
    corner, sprite = tile.width // 2, Surface(size, pygame.SRCALPHA)
    for x, width, to_x, to_width in _thirds(corner, size[0]):
        for y, height, to_y, to_height in _thirds(corner, size[1]):
            target = sprite.subsurface(to_x, to_y, to_width, to_height)
            pygame.transform.scale(tile.subsurface(x, y, width, height), target.size, target)
    return sprite


def _thirds(corner: int, side: int) -> list[tuple[int, int, int, int]]:
    """Start and length in the tile, then start and length in the sprite."""
    return [
        (0, corner, 0, corner),
        (corner, 1, corner, side - 2 * corner),
        (corner + 1, corner, side - corner, corner),
    ]
