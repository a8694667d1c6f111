"""The map of Our sky: where each constellation lies, and the camera that pans and zooms over it."""

import math
from collections.abc import Iterator, Sequence

import pygame
from pygame import FRect

from game.core.plane import Line, Point, between, clamp
from game.scenes import constellation_art
from game.sky.library import constellations
from game.sky.library.constellations import Constellation
from game.storage.home import Home
from game.ui import theme
from game.ui.layout import STAGE, centred
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.render.pixel_canvas import around

ZOOMS = (0.42, 2.4)
_SIZE = 330, 190
_GOLDEN_ANGLE = math.pi * (3 - math.sqrt(5))
_PLOT = _SIZE[0] + 30, _SIZE[1] + 80  # The room that one figure and its name take.
# Points of the spiral lie at least 1.6 apart, so at this spacing no two plots can touch.
_SPACING = _PLOT[0] * math.sqrt(2) / 1.6, _PLOT[1] * math.sqrt(2) / 1.6
_NAMED_FROM = 0.7
_LOADS_A_FRAME = 3
_GLIDE = 9.0
_MOST_STARS = 40


class Heavens:
    def __init__(self, home: Home, middle: Point) -> None:
        self.home, self._middle = home, middle
        # The oldest is in the middle, so each keeps its place.
        self.names = home.names(constellations.FOLDER)[::-1]
        self.places = [_place(index) for index in range(len(self.names))]
        self.centre: Point = (0, 0)
        self.zoom = 1.0
        self.view = FRect(STAGE)  # The view is wider than the stage on a wide screen.
        self.heading_for: Point | None = None
        self._loaded: dict[int, tuple[Constellation, list[Line], list[Line]] | None] = {}

    def constellation(self, index: int) -> Constellation | None:
        if index not in self._loaded:
            self._loaded[index] = None
            if found := self.home.load(self.names[index], Constellation):
                figure, sketch = (
                    [line[:: len(line) // _MOST_STARS + 1] for line in lines[:24]]
                    for lines in constellation_art.fitted(found, centred((0, -16), *_SIZE))
                )
                self._loaded[index] = found, figure, sketch
        loaded = self._loaded[index]
        return loaded[0] if loaded else None

    def reload(self, index: int) -> None:
        self._loaded.pop(index, None)

    def rect(self, index: int) -> FRect:
        (x, y), (middle_x, middle_y) = self.places[index], self._middle
        at = middle_x + (x - self.centre[0]) * self.zoom, middle_y + (y - self.centre[1]) * self.zoom
        return centred(at, _PLOT[0] * self.zoom, _PLOT[1] * self.zoom)

    def in_view(self) -> Iterator[int]:
        room = self.view.inflate(_PLOT[0] * self.zoom, _PLOT[1] * self.zoom)
        (left, top), (right, bottom) = (
            [self.centre[axis] + (corner[axis] - self._middle[axis]) / self.zoom for axis in (0, 1)]
            for corner in (room.topleft, room.bottomright)
        )
        return (index for index, (x, y) in enumerate(self.places) if left < x < right and top < y < bottom)

    def pan(self, by: Point) -> None:
        self.heading_for, reach = None, math.sqrt(len(self.names)) + 1
        x, y = (
            clamp(self.centre[axis] - by[axis] / self.zoom, -reach * _SPACING[axis], reach * _SPACING[axis])
            for axis in (0, 1)
        )
        self.centre = x, y

    def zoom_by(self, factor: float, about: Point) -> None:
        before, self.zoom = self.zoom, clamp(self.zoom * factor, *ZOOMS)
        x, y = ((about[axis] - self._middle[axis]) * (1 - self.zoom / before) for axis in (0, 1))
        self.pan((x, y))

    def update(self, seconds: float, *, calm: bool) -> bool:
        """Move the camera and load a few constellations in view. Return whether to draw again."""
        moving = self.heading_for is not None
        if self.heading_for:
            self.centre = between(
                self.centre, self.heading_for, 1 if calm else 1 - math.exp(-_GLIDE * seconds)
            )
            if math.dist(self.centre, self.heading_for) < 0.5:
                self.heading_for = None
        unread = [index for index in self.in_view() if index not in self._loaded]
        for index in sorted(unread, key=lambda index: math.dist(self.places[index], self.centre))[
            :_LOADS_A_FRAME
        ]:
            self.constellation(index)
        return moving or bool(unread)

    def draw(self, canvas: Canvas, chosen: int | None, clear: FRect) -> None:
        """Draw the constellations in view, keeping their names within `clear`.

        Plain lines and a single star sprite keep this fast with a hundred in view.
        """
        size = round(2 + 2 * self.zoom)
        star = canvas.sprite(
            Art().glow((0, 0), size * 4, theme.GOLD, 0.6).disc((0, 0), size * 0.8, theme.WHITE)
        )
        scale, half, stars = self.zoom * canvas.scale, star.width / 2, []
        for index in self.in_view():
            if not (loaded := self._loaded.get(index)):
                continue
            rect, colour = self.rect(index), theme.GOLD if index == chosen else "#98A2DC"
            x, y = canvas.to_pixel(rect.center)
            chalk, figure = (
                [tuple((x + across * scale, y + down * scale) for across, down in line) for line in lines]
                for lines in (loaded[2], loaded[1])
            )
            _draw_lines(canvas, chalk, constellation_art.CHALK)
            _draw_lines(canvas, figure, colour)
            stars += [(int(across - half), int(down - half)) for line in figure for across, down in line]
            room = 300 if index == chosen else min(rect.w, 300)
            name = centred((rect.centerx, rect.bottom - 20 * self.zoom), room, 36)
            if (self.zoom >= _NAMED_FROM or index == chosen) and clear.contains(name):
                ink = theme.GOLD if index == chosen else theme.MIST
                canvas.text(loaded[0].name, name.center, theme.CAPTION, ink, "center", width=name.w)
        if stars:
            canvas.direct(
                (star, *stars),
                around(stars, star.width),
                lambda surface: surface.fblits(
                    [(star, corner) for corner in stars], pygame.BLEND_PREMULTIPLIED
                ),
            )


def _draw_lines(canvas: Canvas, lines: Sequence[tuple[Point, ...]], colour: str) -> None:
    """Draw thin lines whose points are in pixels."""

    def draw(surface: pygame.Surface) -> None:
        for line in lines:
            pygame.draw.aalines(surface, colour, False, [line[0], *line])

    if lines:
        canvas.direct((colour, *lines), around([point for line in lines for point in line], 3), draw)


def _place(index: int) -> Point:
    """Return a constellation's position on a sunflower spiral, which spreads any number evenly."""
    radius, angle = math.sqrt(index + 1.6) if index else 0, index * _GOLDEN_ANGLE
    return radius * math.cos(angle) * _SPACING[0], radius * math.sin(angle) * _SPACING[1]
