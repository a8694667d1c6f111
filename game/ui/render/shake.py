"""The shaking of the whole screen after a heavy blow."""

import math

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

    def draw(self, canvas: Canvas) -> None:
        """Shift the frame that has just been drawn."""
        if self._age >= _SECONDS:
            self._strength = 0.0
        if self._strength:
            reach = self._strength * canvas.scale * (1 - self._age / _SECONDS)
            turn = self._age * 70
            canvas.surface.scroll(round(reach * math.cos(turn)), round(reach * math.sin(turn * 1.3)))
