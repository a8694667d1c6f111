"""The last scene's picture, which stays up until the next scene is baked and then fades away over it."""

from collections.abc import Sequence
from functools import partial

from pygame import BLEND_RGBA_MIN, SRCALPHA, Rect, Surface

from game.ui.motion import ease_in_out
from game.ui.render.canvas import Canvas
from game.ui.render.compositor import Compositor, Draw, changed_areas

_LONGEST_HOLD = 0.5  # After these seconds the next scene is drawn, however long that takes.


class Crossfade:
    """A blend of two pictures. The next scene has a surface of its own, so that it is not redrawn whole."""

    def __init__(self) -> None:
        self.under_way = False
        self._picture = Surface((0, 0))
        self._frame: Sequence[Draw] = ()  # The draws that made the picture.
        self._next: Compositor | None = None  # It keeps the next scene's picture, only while a fade lasts.
        self._held = False  # Whether the players have yet to see anything of the next scene.
        self._age = 0.0

    @property
    def holding(self) -> bool:
        return self._held and self._age < _LONGEST_HOLD

    @property
    def just_begun(self) -> bool:
        return self._held and self._age == 0

    def begin(self, screen: Surface, frame: Sequence[Draw]) -> None:
        if self._picture.size != screen.size:
            self._picture, self._held = Surface(screen.size, SRCALPHA), False
        if not self._held:
            self._picture.blit(screen)
            self._frame, self._next = frame, Compositor(Surface(screen.size, 0, screen))
        self.under_way, self._held, self._age = True, True, 0.0

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, canvas: Canvas, seconds: float) -> None:
        """Replace a finished frame's draws by their blend with the old picture, which lasts `seconds`."""
        assert canvas.frame is not None
        if self._held:
            self._held, self._age = False, 0.0
        self.under_way &= self._age < seconds and self._picture.size == canvas.surface.size
        if not (self.under_way and self._next):
            self._frame, self._next = (), None
            return
        self._next.show(canvas.frame)
        canvas.frame.clear()
        if self._age == 0:  # Nothing of the next scene shows yet.
            canvas.put(self._picture.subsurface(canvas.bounds), (0, 0))
            return
        # Where the two frames agree, as they do round a page that is turned, there is nothing to blend.
        areas = changed_areas(self._frame, self._next.shown, canvas.bounds)
        alpha = round(255 * (1 - ease_in_out(self._age / seconds)))
        canvas.direct(
            object(), canvas.bounds, partial(_blend, self._picture, self._next.surface, areas, alpha)
        )


def _blend(old: Surface, new: Surface, areas: Sequence[Rect], alpha: int, screen: Surface) -> None:
    screen.blit(new)
    for area in areas:
        # pygame blends by each pixel's alpha twice as fast as by a whole surface's.
        old.fill((255, 255, 255, alpha), area, BLEND_RGBA_MIN)
        screen.blit(old, area, area)
