"""Drawing in the editor with keys or a gamepad."""

import math
from collections.abc import Callable

from game.core.plane import Point, clamp
from game.editor.view.viewport import VIEW
from game.ui import theme
from game.ui.app import App
from game.ui.input.events import ARROWS, ENTER, Event, Key, Press, Release
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas

_STEP = 7.0
_SPEED = 620.0


class KeyPointer:
    """A pointer that the arrows and the stick move. One press puts it down, and the next lifts it."""

    def __init__(self, app: App, handle: Callable[[Event], object]) -> None:
        self.app, self._handle = app, handle
        self.at: Point = VIEW.center
        self.down = False

    def press(self, key: Key, *, clicks: bool) -> bool:
        """Handle a key, and return whether it was used. If the tool `clicks`, the pointer lifts at once."""
        if key.key in ARROWS and not key.stick:
            step = _STEP * (1 + min(key.repeats // 2, 5))
            self._move(ARROWS[key.key][0] * step, ARROWS[key.key][1] * step)
        elif key.key == ENTER:
            if not self.down:
                self._handle(Press(self.at, device=key.device, time=key.time))
            self.down = not (self.down or clicks)
            if not self.down:
                self._handle(Release(self.at, device=key.device, time=key.time))
        return key.key in (*ARROWS, ENTER)

    def update(self, seconds: float) -> bool:
        x, y = self.app.input_state.tilt()
        if speed := math.hypot(x, y) * _SPEED:
            self._move(x * speed * seconds, y * speed * seconds)
        return bool(speed)

    def draw(self, canvas: Canvas) -> None:
        canvas.paint(Art().disc((0, 0), 9, theme.GOLD if self.down else None, theme.INK, 3), self.at)

    def _move(self, across: float, down: float) -> None:
        self.at = (
            clamp(self.at[0] + across, VIEW.x, VIEW.right - 1),
            clamp(self.at[1] + down, VIEW.y, VIEW.bottom - 1),
        )
        self.app.point_at(self.at)
