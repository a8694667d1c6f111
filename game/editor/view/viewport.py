"""The editor's view of the sheet: zoom, pan, and a picture that is painted off the frame loop."""

import math
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pygame
from msgspec.structs import replace
from pygame import FRect, Rect, Surface

from game.core.errors import RefusedError
from game.core.plane import Point, clamp
from game.editor.drafts import Underlay
from game.sky.geometry.terrain import Floats
from game.sky.importing import pictures
from game.sky.model import Sky, Star
from game.sky_view.painter import Painter
from game.sky_view.sheet import Sheet
from game.ui import theme
from game.ui.jobs import Job
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.render.draws import blittable

VIEW = FRect(388, 122, 1164, 834)
MOST_ZOOM = 16.0
_SETTLING = 0.08
_MAT = "#12173A"
_FINE_GRID_FROM = 8.0  # The grid is fine from this zoom on, in design units to a millimetre.
_HEAT = np.array([(255, 214, 92, 0), (255, 176, 46, 120), (236, 92, 44, 170), (160, 24, 84, 215)])


class Camera(NamedTuple):
    mm: float
    origin: Point  # Where on the stage the sky's (0, 0) lies.

    def sheet(self, sky: Sky) -> Sheet:
        left, top, right, bottom = sky.sheet
        corner = self.origin[0] + left * self.mm, self.origin[1] + top * self.mm
        return Sheet(
            sky, FRect(corner, ((right - left) * self.mm, (bottom - top) * self.mm)), self.mm, (left, top)
        )

    @property
    def grid_step(self) -> float:
        return 1 if self.mm >= _FINE_GRID_FROM else 5


class Subject(NamedTuple):
    """Everything that the picture depends on."""

    sky: Sky
    camera: Camera
    scale: float
    grid: bool
    underlay: Underlay | None
    heat: bytes  # The heat map's array of floats, whose shape is `heat_size`.
    heat_size: tuple[int, int]


class Viewport:
    """The camera on the sheet, and the latest picture painted through it."""

    def __init__(self, sky: Sky) -> None:
        self.camera = self._fitted = _fitting(sky)
        self._job = Job(_paint)
        self._still = _SETTLING  # The seconds since the camera last moved.
        self._asked: Subject | None = None
        self._painted: tuple[Subject, Surface] | None = None

    @property
    def zoom(self) -> float:
        return self.camera.mm / self._fitted.mm

    def fit(self, sky: Sky) -> None:
        self.camera = self._fitted = _fitting(sky)

    def zoom_by(self, factor: float, about: Point, sky: Sky) -> None:
        mm, (x, y) = self.camera
        factor = clamp(self.zoom * factor, 0.6, MOST_ZOOM) / self.zoom
        self.camera = Camera(
            mm * factor, (about[0] + (x - about[0]) * factor, about[1] + (y - about[1]) * factor)
        )
        self.pan((0, 0), sky)

    def pan(self, by: Point, sky: Sky) -> None:
        """Move the sheet, but never so far that it leaves the middle of the view."""
        mm, (x, y) = self.camera
        paper = self.camera.sheet(sky).rect
        across = clamp(by[0], VIEW.centerx - paper.right, VIEW.centerx - paper.x)
        down = clamp(by[1], VIEW.centery - paper.bottom, VIEW.centery - paper.y)
        self.camera = Camera(mm, (x + across, y + down))
        self._still = 0.0

    def update(self, subject: Subject, seconds: float) -> bool:
        """Ask for a picture once the camera is still, and return whether a new one has arrived."""
        self._still += seconds
        if subject != self._asked and self._still >= _SETTLING:
            self._asked = subject
            self._job.ask(subject)
        done = self._job.collect()
        self._painted = done or self._painted
        return done is not None

    def draw(self, canvas: Canvas, sky: Sky) -> None:
        """Draw the latest picture, stretched to where the camera has gone since it was painted."""
        view = canvas.to_pixels(VIEW)
        if self._painted and self._painted[0].camera == self.camera and self._painted[1].size == view.size:
            canvas.put(self._painted[1], view.topleft)
            return
        place = FRect()
        if self._painted:
            (mm, (x, y)), (now, (to_x, to_y)) = self._painted[0].camera, self.camera
            factor = now / mm
            place = FRect(
                to_x + (VIEW.x - x) * factor, to_y + (VIEW.y - y) * factor, VIEW.w * factor, VIEW.h * factor
            )
        if not place.contains(VIEW):
            canvas.fill(_MAT, view)
            canvas.fill(theme.PAPER, canvas.to_pixels(self.camera.sheet(sky).rect.clip(VIEW)))
        target = canvas.to_pixels(place.clip(VIEW)).clip(canvas.clip)
        if self._painted and (part := _part_seen(self._painted[1], place)) and target:
            seen = self._painted[1].subsurface(part)
            canvas.direct(
                (self._painted[1], *part),
                target,
                lambda surface: pygame.transform.scale(seen, target.size, surface.subsurface(target)),
            )


def _heat_picture(heat: Floats) -> Surface:
    blurred = heat
    for axis in (0, 1):
        blurred = blurred * 2 + np.roll(blurred, 1, axis) + np.roll(blurred, -1, axis)
    level = np.sqrt(blurred / max(float(np.percentile(blurred, 99.5)), 1)).T
    stops = np.linspace(0, 1, len(_HEAT))
    colours = np.stack([np.interp(level, stops, channel) for channel in _HEAT.T], axis=2)
    return pygame.image.frombytes(colours.astype(np.uint8).tobytes(), (heat.shape[0], heat.shape[1]), "RGBA")


def lines_of(sky: Sky) -> Sky:
    """Return the sky without its dots, star and stardust, which are drawn afresh in every frame."""
    return replace(sky, name="", idea="", starts=((0, 0), (0, 0)), star=Star((0, 0)), stardust=())


def _fitting(sky: Sky) -> Camera:
    sheet = Sheet.fitted(sky, VIEW)
    return Camera(sheet.mm, sheet.at((0, 0)))


def _paint(subject: Subject) -> Surface:
    """Paint the sheet on its own canvas and without text, as threads cannot share sprites or fonts."""
    surface = Surface((round(VIEW.w * subject.scale), round(VIEW.h * subject.scale)))
    canvas, sheet = Canvas.apart(surface, subject.scale, VIEW.topleft), subject.camera.sheet(subject.sky)
    surface.fill(_MAT)
    if paper := sheet.rect.clip(VIEW):
        backdrops.parchment(canvas, paper, 0)
    Painter(sheet).draw_lines(canvas)
    if subject.underlay and (picture := _underlay(subject.underlay.path)):
        (left, top), (right, bottom) = sheet.line(subject.underlay.corners)
        _stretch(canvas, picture, FRect(left, top, right - left, bottom - top), blend=pygame.BLEND_RGB_MULT)
    if subject.heat:
        _stretch(canvas, _heat_picture(np.frombuffer(subject.heat).reshape(subject.heat_size)), sheet.rect)
    if subject.grid:
        _draw_grid(canvas, sheet, subject.camera.grid_step)
    return surface


@lru_cache(maxsize=1)
def _underlay(path: str) -> Surface | None:
    try:
        picture = pictures.read(Path(path), 1400)
    except RefusedError:
        return None  # The file has been moved since the draft was made.
    faint = Surface(picture.size, pygame.SRCALPHA)
    faint.fill("white")
    original = pygame.image.frombytes(picture.tobytes(), picture.size, "RGBA")
    original.set_alpha(56)
    faint.blit(original)
    faint.fill((0, 22, 50), special_flags=pygame.BLEND_RGB_ADD)  # Blue, since grey on paper looks like dirt.
    return faint


def _part_seen(picture: Surface, place: FRect) -> Rect:
    """Return the pixels of a picture that are in view when it is stretched over `place`."""
    if not (seen := place.clip(VIEW)):
        return Rect()
    across, down = picture.width / place.w, picture.height / place.h
    corner = math.floor((seen.x - place.x) * across), math.floor((seen.y - place.y) * down)
    return Rect(corner, (math.ceil(seen.w * across) + 1, math.ceil(seen.h * down) + 1)).clip(
        picture.get_rect()
    )


def _stretch(canvas: Canvas, picture: Surface, place: FRect, blend: int = 0) -> None:
    if part := _part_seen(picture, place):
        across, down = place.w / picture.width, place.h / picture.height
        target = canvas.to_pixels(
            FRect(place.x + part.x * across, place.y + part.y * down, part.w * across, part.h * down)
        )
        scaled = pygame.transform.smoothscale(picture.subsurface(part), target.size)
        canvas.surface.blit(blittable(scaled), target, special_flags=blend)


def _draw_grid(canvas: Canvas, sheet: Sheet, step: float) -> None:
    paper = canvas.to_pixels(sheet.rect.clip(VIEW))
    low, high = sheet.under(VIEW.topleft), sheet.under(VIEW.bottomright)
    for axis in (0, 1):
        for line in range(math.ceil(low[axis] / step), math.ceil(high[axis] / step)):
            x, y = canvas.to_pixel(sheet.at((line * step, line * step)))
            strip = Rect(paper.x, y, paper.w, 1) if axis else Rect(x, paper.y, 1, paper.h)
            shade = "#E8F0F6" if line * step % 5 else "#DAE6F2" if line * step % 10 else "#B4CBE6"
            if strip := strip.clip(paper):
                canvas.surface.fill(shade, strip, pygame.BLEND_RGB_MULT)
