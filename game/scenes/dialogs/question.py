"""Asking before something that cannot be undone."""

import math
from collections.abc import Iterator
from functools import partial
from typing import Self

from pygame import FRect

from game.core.plane import Point, clamp
from game.scenes import parts
from game.ui import theme
from game.ui.app import App
from game.ui.layout import STAGE, centred
from game.ui.render.canvas import Canvas
from game.ui.scene import Overlay
from game.ui.text import typesetting
from game.ui.widgets import flow
from game.ui.widgets.basic import Action, Button, Widget

_SIDE = 60  # The card's margin.
_NARROWEST, _WIDEST = 780, 1400  # The limits of the card's width, within its margins.
_GAP = 24


class Question(Overlay):
    def __init__(self, app: App, title: str, detail: str, yes: str, no: str, go_ahead: Action) -> None:
        super().__init__(app)
        self._centre: Point = STAGE.center
        self.title, self.detail, self._yes, self._no, self._go_ahead = title, detail, yes, no, go_ahead
        self._rather: tuple[str, Action] | None = None
        # A phone cannot press what quits or deletes, so it is never the one that raises such a question.
        self.open_to_phones = app.input_state.acting is not None

    def or_rather(self, label: str, action: Action) -> Self:
        """Add a third answer, which becomes the recommended one."""
        self._rather = label, action
        return self

    def beside(self, subject: Point) -> Self:
        """Move the card away from `subject` and drop the blur, so that the subject stays in view."""
        self.blurred = False
        x = STAGE.w / 4 if subject[0] > STAGE.w * 0.55 else STAGE.w * 3 / 4
        self._centre = x, STAGE.h / 4 if subject[1] > STAGE.centery else STAGE.h * 3 / 4
        return self

    def phone_prompt(self) -> str:
        return self.title

    def widgets(self) -> Iterator[Widget]:
        inside = self._card.inflate(-2 * _SIDE, -88)
        line = inside.move_to(h=parts.BUTTON_HEIGHT).move_to(bottom=inside.bottom)
        yield from flow.row(self._answers(), line, "fill", _GAP)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        card = self._card
        x, width = card.centerx, card.w - 2 * _SIDE
        parts.card(canvas, card)
        canvas.text(self.title, (x, card.y + 76), theme.TITLE, theme.PAPER, "center", width=width)
        canvas.paragraph(self.detail, (x, card.y + 150), theme.PROSE, theme.MIST, width, "center")

    @property
    def _card(self) -> FRect:
        needed = max(typesetting.width_of(self.title, theme.TITLE), flow.span(self._answers(), _GAP))
        width, style = math.ceil(clamp(needed, _NARROWEST, _WIDEST)), typesetting.sized(theme.PROSE)
        lines = max(len(typesetting.wrapped(self.detail, style, width)), 2)
        height = round(296 + lines * style.size * theme.LINE_HEIGHT)
        return centred(self._centre, width + 2 * _SIDE, height).clamp(STAGE.inflate(-32, -32))

    def _answers(self) -> Iterator[Button]:
        yield Button("no", self._no, self.back, main=not self._rather)
        yield Button("yes", self._yes, partial(self._answer, self._go_ahead))
        if self._rather:
            label, action = self._rather
            yield Button("rather", label, partial(self._answer, action), main=True)

    def _answer(self, action: Action) -> None:
        self.app.pop()
        action()
