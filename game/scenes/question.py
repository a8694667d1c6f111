"""Asking before something that cannot be undone."""

from collections.abc import Iterator
from functools import partial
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
        self._rather: tuple[str, Action] | None = None

    def or_rather(self, label: str, action: Action) -> Self:
        """A third answer, which is the one to recommend."""
        self._rather = label, action
        return self

    def beside(self, subject: Point) -> Self:
        """Leave what the question is about in plain view."""
        self.blurred = False
        self._card.centerx = STAGE.w / 4 if subject[0] > STAGE.w * 0.55 else STAGE.w * 3 / 4
        self._card.centery = STAGE.h / 4 if subject[1] > STAGE.centery else STAGE.h * 3 / 4
        return self

    def widgets(self) -> Iterator[Widget]:
        row = FRect(self._card.x + 60, self._card.bottom - 112, self._card.w - 120, parts.BUTTON_HEIGHT)
        places = columns(row, 3 if self._rather else 2, 24)
        yield Button(self._no, self._no, self.back, rect=places[0], main=not self._rather)
        yield Button(self._yes, self._yes, partial(self._answer, self._go_ahead), rect=places[1])
        if self._rather:
            yield Button(
                self._rather[0],
                self._rather[0],
                partial(self._answer, self._rather[1]),
                rect=places[2],
                main=True,
            )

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

    def _answer(self, action: Action) -> None:
        self.app.pop()
        action()
