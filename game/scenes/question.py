"""Asking before something that cannot be undone."""

from collections.abc import Iterator
from typing import Self

from pygame import FRect

from game.core.plane import Point
from game.scenes import parts
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.layout import STAGE, centred, columns
from game.ui.scene import Overlay
from game.ui.widgets import Action, Button, Widget


class Question(Overlay):
    def __init__(self, app: App, title: str, detail: str, yes: str, no: str, go_ahead: Action) -> None:
        super().__init__(app)
        self._card = centred(STAGE.center, 900, 380)
        self.title, self.detail, self._yes, self._no, self._go_ahead = title, detail, yes, no, go_ahead

    def beside(self, subject: Point) -> Self:
        """Leave what the question is about in plain view."""
        self.blurred = False
        self._card.centerx = STAGE.w / 4 if subject[0] > STAGE.w * 0.55 else STAGE.w * 3 / 4
        self._card.centery = STAGE.h / 4 if subject[1] > STAGE.centery else STAGE.h * 3 / 4
        return self

    def widgets(self) -> Iterator[Widget]:
        left, right = columns(
            FRect(self._card.x + 60, self._card.bottom - 112, self._card.w - 120, parts.BUTTON_HEIGHT), 2, 24
        )
        yield Button(left, self._no, self.back, main=True)
        yield Button(right, self._yes, self._agree)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        parts.card(canvas, self._card)
        width = self._card.w - 120
        canvas.text(
            self.title,
            (self._card.centerx, self._card.y + 76),
            theme.TITLE,
            theme.PAPER,
            "center",
            width=width,
        )
        canvas.paragraph(
            self.detail, (self._card.centerx, self._card.y + 150), theme.PROSE, theme.MIST, width, "center"
        )

    def _agree(self) -> None:
        self.app.pop()
        self._go_ahead()
