"""The two views of a picture: the whole drawing with the cut marked on it, and the sky that it makes."""

from functools import partial
from typing import NamedTuple

import pygame
import shapely
from pygame import FRect

from game.core.plane import Line, Point
from game.games.stroke_star.view.board import marks
from game.sky.importing.ink import Drawing
from game.sky.importing.sticker import BRUSH, Dab
from game.sky.model import Sky
from game.sky_view.painter import Painter
from game.sky_view.sheet import Sheet
from game.ui import theme
from game.ui.layout import centred
from game.ui.render import backdrops
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

_ADDING, _TAKING = "#2FA866", theme.ALARM


class Easel(NamedTuple):
    """A whole drawing placed on the stage, which converts between its pixels and design units."""

    drawing: Drawing
    rect: FRect

    @classmethod
    def fitted(cls, drawing: Drawing, room: FRect) -> "Easel":
        width, height = drawing.size
        zoom = min(room.w / width, room.h / height)
        return cls(drawing, centred(room.center, max(width * zoom, 2), max(height * zoom, 2)))

    @property
    def zoom(self) -> float:
        return max(self.rect.size) / max(self.drawing.size)

    def at(self, pixel: Point) -> Point:
        return self.rect.x + pixel[0] * self.zoom, self.rect.y + pixel[1] * self.zoom

    def under(self, pointer: Point) -> Point:
        return (pointer[0] - self.rect.x) / self.zoom, (pointer[1] - self.rect.y) / self.zoom

    def rings(self, shape: shapely.Polygon) -> list[Line]:
        return [
            tuple(self.at((x, y)) for x, y in shapely.get_coordinates(ring))
            for ring in shapely.get_rings(shape)
        ]

    def draw(self, canvas: Canvas, cut: shapely.Polygon | None) -> None:
        """Draw the picture, dimmed outside the cut."""
        key = "easel", self.drawing, self.rect.size
        canvas.slow_layer((key, cut), partial(self._paint, cut), self.rect, slot=key)

    def draw_dab(self, canvas: Canvas, dab: Dab) -> None:
        colour, radius = _ADDING if dab.adds else _TAKING, BRUSH * self.zoom
        spot = Art().disc((0, 0), radius, colour)
        with canvas.within(self.rect):
            for pixel in dab.line:
                canvas.paint(spot, self.at(pixel), 0.3)

    def draw_brush(self, canvas: Canvas, pointer: Point, *, adds: bool) -> None:
        ring = Art().disc((0, 0), BRUSH * self.zoom, None, theme.WHITE, 7)
        canvas.paint(ring.disc((0, 0), BRUSH * self.zoom, None, _ADDING if adds else _TAKING, 4), pointer)

    def draw_figure(self, canvas: Canvas, figure: shapely.Polygon) -> None:
        """Light up the figure that a click would choose."""

        def paint(layer: Canvas) -> None:
            layer.paint(Art().shape(self.rings(figure)[0], theme.GOLD, theme.DARK_GOLD, 4, opacity=0.5))

        canvas.slow_layer(("figure", figure), paint, self.rect)

    def _paint(self, cut: shapely.Polygon | None, canvas: Canvas) -> None:
        picture = self.drawing.picture.resize(canvas.surface.size)
        canvas.surface.blit(pygame.image.frombytes(picture.tobytes(), picture.size, "RGB"))
        if cut:
            rings, round_it = self.rings(cut), self.rect.inflate(8, 8)
            frame = round_it.topleft, round_it.topright, round_it.bottomright, round_it.bottomleft
            veil = Art().shape(frame, theme.DUSK, opacity=0.45, holes=rings)
            canvas.paint(veil.lines(rings, theme.INK, 7).lines(rings, theme.GOLD, 4))


def draw_sky(canvas: Canvas, sky: Sky, room: FRect) -> None:
    sheet = Sheet.fitted(sky, room)

    def paint(layer: Canvas) -> None:
        backdrops.parchment(layer, sheet.rect, 12)
        Painter(sheet).draw_sky(layer)

    canvas.slow_layer(("cut sky", sky), paint, sheet.rect, slot=("cut sky", room.size))
    marks.draw_starts(canvas, sheet)
