"""The shaking of the whole screen after a heavy blow."""

import math

from pygame import Rect

from game.ui import theme
from game.ui.render.canvas import Canvas

_SECONDS = 0.3


class Shake:
    def __init__(self) -> None:
        self._strength = self._age = 0.0

    @property
    def under_way(self) -> bool:
        return bool(self._strength)

    def begin(self, strength: float) -> None:
        self._strength, self._age = strength, 0.0

    def update(self, seconds: float) -> None:
        self._age += seconds

    def applied_to(self, canvas: Canvas) -> Canvas:
        """Return the canvas to draw this frame's scene on, having filled any edges that it leaves bare."""
        if self._age >= _SECONDS:
            self._strength = 0.0
        if not self._strength:
            return canvas
        reach, turn = self._strength * canvas.scale * (1 - self._age / _SECONDS), self._age * 70
        x, y = round(reach * math.cos(turn)), round(reach * math.sin(turn * 1.3))
        width, height = canvas.bounds.size
        canvas.fill(theme.NIGHT, Rect(0 if x > 0 else width + x, 0, abs(x), height))
        canvas.fill(theme.NIGHT, Rect(0, 0 if y > 0 else height + y, width, abs(y)))
        return canvas.shaken(x, y)
