"""The last scene's picture, which stays up until the next scene is baked and then fades away over it."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import BLEND_RGBA_MIN, SRCALPHA, Rect, Surface

from game.ui.motion import ease_in_out
from game.ui.render.canvas import Canvas
from game.ui.render.compositor import Compositor, changed_areas
from game.ui.render.draws import Draw

_LONGEST_HOLD = 0.5  # After these seconds the next scene is drawn, however long that takes.


class _Pictures(NamedTuple):
    old: Surface
    old_frame: Sequence[Draw]  # The draws that made the old picture.
    new: Compositor  # The next scene has a surface of its own, so that it is not redrawn whole.


class Crossfade:
    """A blend of two pictures, which are kept only while it lasts."""

    def __init__(self) -> None:
        self._pictures: _Pictures | None = None
        self._held = False  # Whether the players have yet to see anything of the next scene.
        self._baked = False  # Whether the next scene's first picture is ready.
        self._age = 0.0

    @property
    def under_way(self) -> bool:
        return self._pictures is not None

    @property
    def holding(self) -> bool:
        return self._held and self._age < _LONGEST_HOLD

    @property
    def just_begun(self) -> bool:
        return self._held and self._age == 0

    def begin(self, screen: Surface, frame: Sequence[Draw]) -> None:
        if not (self._held and self._pictures and self._pictures.old.size == screen.size):
            old = Surface(screen.size, SRCALPHA)
            old.blit(screen)
            self._pictures = _Pictures(old, frame, Compositor(Surface(screen.size, 0, screen)))
        self._held, self._baked, self._age = True, False, 0.0

    def update(self, seconds: float) -> None:
        if self._held and self._baked:
            self._held, self._age = False, 0.0
        self._age += seconds

    def draw(self, canvas: Canvas, seconds: float) -> None:
        """Replace a finished frame's draws by their blend with the old picture, which lasts `seconds`."""
        assert canvas.frame is not None
        pictures, self._baked = self._pictures, True
        if not (
            pictures and pictures.old.size == canvas.surface.size and (self._held or self._age < seconds)
        ):
            self._pictures, self._held = None, False
            return
        pictures.new.show(canvas.frame.copy())
        if self._held:
            canvas.frame[:] = pictures.old_frame
            return
        canvas.frame.clear()
        # Where the two frames agree, as they do round a page that is turned, there is nothing to blend.
        areas = changed_areas(pictures.old_frame, pictures.new.shown, canvas.bounds)
        alpha = round(255 * (1 - ease_in_out(self._age / seconds)))
        canvas.direct(
            object(), canvas.bounds, partial(_blend, pictures.old, pictures.new.surface, areas, alpha)
        )


def _blend(old: Surface, new: Surface, areas: Sequence[Rect], alpha: int, screen: Surface) -> None:
    screen.blit(new)
    for area in areas:
        # pygame blends by each pixel's alpha twice as fast as by a whole surface's.
        old.fill((255, 255, 255, alpha), area, BLEND_RGBA_MIN)
        screen.blit(old, area, area)
