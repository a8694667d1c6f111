"""Picture files as thumbnails."""

from pathlib import Path

import pygame
from pygame import FRect, Surface

from game.core.errors import RefusedError
from game.sky.importing import pictures
from game.ui.jobs import Job
from game.ui.render.canvas import Canvas

Wanted = tuple[Path, tuple[int, int]]  # A file, and the room for it in pixels.

_KEPT = 72


class Previews:
    """They are made off the frame loop, only for files that are being drawn, and appear one by one."""

    def __init__(self) -> None:
        self._job = Job(_preview)
        self.made: dict[Wanted, Surface | None] = {}

    def update(self) -> bool:
        if done := self._job.collect():
            self.made = dict([*self.made.items(), done][-_KEPT:])
        return done is not None

    def draw(self, canvas: Canvas, path: Path, rect: FRect) -> bool:
        """Returns whether there was one to draw."""
        room = canvas.to_pixels(rect)
        wanted = path, (int(rect.w * canvas.scale), int(rect.h * canvas.scale))
        if wanted not in self.made and not self._job.busy:
            self._job.ask(wanted)
        if preview := self.made.get(wanted):
            canvas.put(preview, preview.get_rect(center=room.center).topleft)
        return preview is not None


def _preview(wanted: Wanted) -> Surface | None:
    path, room = wanted
    try:
        picture = pictures.read(path, max(*room, 1))
    except RefusedError:
        return None  # Choosing it will say why.
    original = pygame.image.frombytes(picture.tobytes(), picture.size, "RGBA")
    return pygame.transform.smoothscale(original, original.get_rect().fit((0, 0), room).size)
