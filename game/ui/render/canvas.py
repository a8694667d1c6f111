"""What scenes draw on: art, boxes, words and layers, in design units, at any resolution."""

import math
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface

from game.core.plane import Point
from game.ui.layout import STAGE
from game.ui.render import panels, svg
from game.ui.render.art import Art
from game.ui.render.pixel_canvas import PixelCanvas
from game.ui.render.sprites import Maker, Sprites
from game.ui.text import typesetting
from game.ui.theme import LINE_HEIGHT, Type

Anchor = Literal["midleft", "center", "midright"]
Painter = Callable[["Canvas"], object]
_LARGE_PANEL = 80_000
_LARGE_PICTURE = 200_000
_SHADOW = 14
_SCREENS_CACHED = 6  # 47 MB at 1080p.


@dataclass(frozen=True)
class Canvas(PixelCanvas):
    """A canvas that turns art, boxes, words and layers into sprites, and keeps them in a cache."""

    sprites: Sprites

    @classmethod
    def over(cls, surface: Surface) -> "Canvas":
        width, height = surface.size
        scale = min(width / STAGE.w, height / STAGE.h)
        origin = round((width - STAGE.w * scale) / 2), round((height - STAGE.h * scale) / 2)
        return cls(surface, scale, origin, _cache_for(surface))

    @classmethod
    def apart(cls, surface: Surface, scale: float, corner: Point = (0, 0)) -> "Canvas":
        """Return a canvas for an off-screen picture, which shows the stage from `corner` on."""
        origin = -round(corner[0] * scale), -round(corner[1] * scale)
        return cls(surface, scale, origin, _cache_for(surface))

    def paint(self, art: Art, at: Point = (0, 0), opacity: float = 1) -> None:
        """Draw a picture with its origin `at`. Of a large picture, only the part in view is rasterised."""
        (x, y), area = self.to_pixel(at), art.pixels(self.scale)
        if not (art.source and (seen := area.clip(self.surface.get_clip().move(-x, -y)))):
            return
        if area.w * area.h > _LARGE_PICTURE:
            area = seen
        self.put(self._rasterised(art, area), (x + area.x, y + area.y), opacity)

    def sprite(self, art: Art) -> Surface:
        """Return the pixels of a picture, to `put` in many places."""
        return self._rasterised(art, art.pixels(self.scale))

    def _rasterised(self, art: Art, area: Rect) -> Surface:
        return self.sprites.get((art.source, area.topleft, area.size), partial(art.render, self.scale, area))

    def picture(self, path: Path, rect: FRect) -> None:
        """Draw an SVG file as large as fits in `rect`."""
        area = self.to_pixels(rect)
        get = self.sprites.get_slow if area.w * area.h > _LARGE_PICTURE else self.sprites.get
        if sprite := get((path, area.size), lambda: svg.rasterise(path.read_bytes(), area.size)):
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
        """Draw a rounded box."""
        area = self.to_pixels(rect)
        if opacity <= 0 or min(area.size) <= 0:
            return
        corner = min(math.ceil(max(radius, width) * self.scale) + 1, (min(area.size) - 1) // 2)
        box = panels.Box(
            corner, radius * self.scale, fill, edge, max(round(width * self.scale), 1) if edge else 0
        )
        if corner and rect.w * rect.h > _LARGE_PANEL and (opacity == 1 or not fill):
            self._rim(box, self.sprites.get(box, box.tile), area, opacity)
            if fill:
                self.fill(fill, area.inflate(-2 * corner, -2 * corner))
        else:
            sprite = self.sprites.get(
                (box, area.size), lambda: box.stretched(self.sprites.get(box, box.tile), area.size)
            )
            self.put(sprite, area.topleft, opacity)

    def shadow(self, rect: FRect) -> None:
        """Draw a shadow round `rect`, where something opaque is about to be drawn."""
        reach = max(round(_SHADOW * self.scale), 1)
        area = self.to_pixels(rect).inflate(4 * reach, 4 * reach).move(0, reach // 2)
        if min(area.size) > 8 * reach:
            self._rim("shadow", self.sprites.get("shadow", partial(panels.shadow_tile, reach)), area)

    def _rim(self, key: Hashable, tile: Surface, area: Rect, opacity: float = 1) -> None:
        """Draw the rim of a stretched tile, without making or keeping a large surface."""
        for source, target in panels.rim(tile.width, area.size):
            stretch = partial(panels.stretch, tile, source, target.size)
            piece = self.sprites.get((key, source.topleft, target.size), stretch)
            self.put(piece, (area.x + target.x, area.y + target.y), opacity)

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
        """Draw one line of text, no wider than `width`, and return the rectangle that it took."""
        words, style = typesetting.fitted(words, style, width)
        place = FRect(0, 0, typesetting.width_of(words, style), style.size).move_to(**{anchor: at})
        if place.w:
            sprite = self.sprites.get(
                (words, style, colour), lambda: typesetting.render(words, style, colour, self.scale)
            )
            self.put(sprite, sprite.get_rect(**{anchor: self.to_pixel(at)}).topleft, opacity)
        return place

    def width_of(self, words: str, style: Type) -> float:
        """Return the width of text as drawn here. Hinting makes it differ a little from the layout's."""
        return typesetting.render(words, style, "#000000", self.scale).width / self.scale

    def paragraph(
        self,
        words: str,
        at: Point,
        style: Type,
        colour: str,
        width: float,
        anchor: Anchor = "midleft",
        *,
        height: float = 0,
    ) -> float:
        """Draw wrapped lines, the first of them `at`, and return the y at which a next line would go."""
        (x, y), style = at, typesetting.fitted_in(words, style, width, height)
        lines = typesetting.wrapped(words, style, width)
        if height and (most := max(int(height / style.size / LINE_HEIGHT), 1)) < len(lines):
            lines = (*lines[: most - 1], " ".join(lines[most - 1 :]))  # `text` shortens the last line.
        for line in lines:
            self.text(line, (x, y), style, colour, anchor, width=width)
            y += style.size * LINE_HEIGHT
        return y

    def block(self, words: str, room: FRect, style: Type, colour: str) -> None:
        """Draw wrapped lines, as large as will fit, centred vertically in `room`."""
        style = typesetting.fitted_in(words, style, room.w, room.h)
        lines = min(
            len(typesetting.wrapped(words, style, room.w)), max(int(room.h / style.size / LINE_HEIGHT), 1)
        )
        top = room.centery - (lines - 1) * style.size * LINE_HEIGHT / 2
        self.paragraph(words, (room.x, top), style, colour, room.w, height=room.h)

    def layer(self, key: Hashable, paint: Painter, rect: FRect | None = None, opacity: float = 1) -> None:
        """Draw what `paint` draws, baked once per `key`: the opaque screen, or a see-through `rect`."""
        self.put(self.bake(key, paint, rect), self.to_pixel(rect.topleft) if rect else (0, 0), opacity)

    def bake(self, key: Hashable, paint: Painter, rect: FRect | None = None) -> Surface:
        """Return the picture that `layer` would draw, for a caller that scales or turns it first."""

        def make() -> Surface:
            area = self.to_pixels(rect) if rect else self.bounds
            sprite = Surface(area.size, pygame.SRCALPHA) if rect else Surface(area.size, 0, self.surface)
            origin = self.origin[0] - area.x, self.origin[1] - area.y
            paint(Canvas(sprite, self.scale, origin, self.sprites))
            return sprite

        # Its place decides how its parts are rounded to pixels.
        return self.sprites.get((key, *rect) if rect else key, make)

    def slow_layer(
        self, key: Hashable, paint: Painter, rect: FRect, opacity: float = 1, *, slot: Hashable = None
    ) -> None:
        """Draw a see-through layer that is baked on a job. It can hold no text, as fonts are not thread-safe.

        Until it is ready, the last picture drawn in this `slot` stands in for it, or nothing does.
        """
        size = self.to_pixels(rect).size

        def make() -> Surface:
            sprite = Surface(size, pygame.SRCALPHA)
            paint(Canvas.apart(sprite, self.scale, rect.topleft))
            return sprite

        if sprite := self.sprites.get_slow((key, size), make, slot):
            self.put(sprite, self.to_pixel(rect.topleft), opacity)

    def slow_picture(self, key: Hashable, make: Maker, corner: Point, opacity: float = 1) -> None:
        """Draw the surface that `make` returns on a job, or nothing until it is ready."""
        if sprite := self.sprites.get_slow(key, make):
            self.put(sprite, self.to_pixel(corner), opacity)


def _cache_for(surface: Surface) -> Sprites:
    return Sprites(_SCREENS_CACHED * surface.get_pitch() * surface.height)
