"""The last scene's picture, which stays up until the next scene is baked and then fades away over it."""

from collections.abc import Sequence

from pygame import SRCALPHA, Surface

from game.ui.motion import ease_in_out
from game.ui.render.canvas import Canvas
from game.ui.render.compositor import Draw, changed_areas, visible

_LONGEST_HOLD = 0.5  # After these seconds the next scene is drawn, however long that takes.
_FIRST_STEP = 1 / 60


class Crossfade:
    def __init__(self) -> None:
        self.under_way = False
        self._picture = Surface((0, 0))
        self._frame: Sequence[Draw] = ()  # The draws that made the picture.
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
            self._picture, self._held = Surface(screen.size, SRCALPHA), False  # It blends faster than RGB.
        if not self._held:
            self._picture.blit(screen)
            self._frame = frame
        self.under_way, self._held, self._age = True, True, 0.0

    def update(self, seconds: float) -> None:
        self._age += seconds

    def draw(self, canvas: Canvas, seconds: float) -> None:
        """Draw the old picture over a finished frame of a scene that takes `seconds` to fade in."""
        if self._held:
            self._held, self._age = False, min(self._age, _FIRST_STEP)
        self.under_way &= self._age < seconds and self._picture.size == canvas.surface.size
        if not self.under_way:
            self._frame = ()
            return
        # Where the two frames agree, as they do round a page that is turned, there is nothing to blend.
        for area in changed_areas(self._frame, visible(canvas.frame or ()), canvas.bounds):
            canvas.put(self._picture.subsurface(area), area.topleft, 1 - ease_in_out(self._age / seconds))
