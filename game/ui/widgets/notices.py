"""Warnings, shown one at a time at the foot of whatever screen is open."""

import sys

from game.core.plane import clamp
from game.ui import theme
from game.ui.layout import STAGE
from game.ui.render.canvas import Canvas
from game.ui.widgets.basic import bubble

_FADE = 0.3


class Notices:
    def __init__(self, waiting: list[str]) -> None:
        self._waiting = waiting
        self.showing = ""
        self._age = 0.0
        self._about: object = None

    def show(self, words: str, about: object = None) -> None:
        """Show a notice at once. If it is `about` a screen, it ends when that screen is left."""
        self.showing, self._age, self._about = words, 0.0, about
        print(f"paper-stars: {words}", file=sys.stderr)

    def queue(self, words: str) -> None:
        self._waiting.append(words)

    def update(self, seconds: float, screen: object) -> bool:
        before = self._opacity
        self._age += seconds
        if self._age >= self._seconds or not self.showing or self._about not in (None, screen):
            self.showing, self._age = "", 0.0
            if self._waiting:
                self.show(self._waiting.pop(0))
        return self._opacity != before

    def draw(self, canvas: Canvas) -> None:
        if self.showing:
            bubble(
                canvas, self.showing, (STAGE.centerx, STAGE.bottom - 140), theme.INK, opacity=self._opacity
            )

    @property
    def _seconds(self) -> float:
        return 2.5 + len(self.showing) / 20

    @property
    def _opacity(self) -> float:
        return clamp(min(self._age, self._seconds - self._age) / _FADE)
