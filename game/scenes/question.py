"""Asking before something that cannot be undone."""

from collections.abc import Iterator

from pygame import FRect

from game.scenes import parts
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.layout import STAGE, centred, columns
from game.ui.scene import Overlay
from game.ui.widgets import Action, Button, Widget

_CARD = centred(STAGE.center, 900, 380)


class Question(Overlay):
    def __init__(self, app: App, title: str, detail: str, yes: str, no: str, go_ahead: Action) -> None:
        super().__init__(app)
        self.title, self.detail, self._yes, self._no, self._go_ahead = title, detail, yes, no, go_ahead

    def widgets(self) -> Iterator[Widget]:
        left, right = columns(
            FRect(_CARD.x + 60, _CARD.bottom - 112, _CARD.w - 120, parts.BUTTON_HEIGHT), 2, 24
        )
        yield Button(left, self._no, self.back, main=True)
        yield Button(right, self._yes, self._agree)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        parts.card(canvas, _CARD)
        width = _CARD.w - 120
        canvas.text(
            self.title, (_CARD.centerx, _CARD.y + 76), theme.TITLE, theme.PAPER, "center", width=width
        )
        canvas.paragraph(
            self.detail, (_CARD.centerx, _CARD.y + 150), theme.PROSE, theme.MIST, width, "center"
        )

    def _agree(self) -> None:
        self.app.pop()
        self._go_ahead()
