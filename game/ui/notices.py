"""Warnings, shown one at a time at the foot of whatever screen is open."""

import sys

from game.core.plane import clamp
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import STAGE
from game.ui.widgets import bubble

_SECONDS = 9.0
_FADE = 0.3


class Notices:
    def __init__(self, waiting: list[str]) -> None:
        self._waiting = waiting
        self.showing = ""
        self._age = 0.0

    def update(self, seconds: float) -> bool:
        before = self._opacity
        self._age += seconds
        if self._age >= _SECONDS or not self.showing:
            self.showing, self._age = self._waiting.pop(0) if self._waiting else "", 0.0
            if self.showing:
                print(f"paper-stars: {self.showing}", file=sys.stderr)
        return self._opacity != before

    def draw(self, canvas: Canvas) -> None:
        if self.showing:
            bubble(
                canvas, self.showing, (STAGE.centerx, STAGE.bottom - 140), theme.INK, opacity=self._opacity
            )

    @property
    def _opacity(self) -> float:
        return clamp(min(self._age, _SECONDS - self._age) / _FADE)
