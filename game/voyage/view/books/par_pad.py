"""Entering a par, by typing or by clicking digits."""

from collections.abc import Callable, Iterator
from functools import partial

import pygame
from pygame import FRect

from game.core.words import _
from game.scenes import parts
from game.sky.library.books import HIGHEST_PAR
from game.ui import theme
from game.ui.app import App
from game.ui.input.events import Event, Key, Typed
from game.ui.layout import STAGE, centred, grid
from game.ui.render.canvas import Canvas
from game.ui.scene import Overlay
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Chip, Widget

_CARD = centred(STAGE.center, 860, 600)
_FIELD = centred((_CARD.centerx, _CARD.y + 210), 200, 84)
_KEYS = FRect(_CARD.x + 60, _FIELD.bottom + 32, _CARD.w - 120, 168)
_FOOT = FRect(_KEYS.x, _KEYS.bottom + 36, _KEYS.w, parts.BUTTON_HEIGHT)


class ParPad(Overlay):
    """A dialog that asks for a par, and calls `done` with it."""

    typing_at = _FIELD

    def __init__(self, app: App, par: int | None, done: Callable[[int], object]) -> None:
        super().__init__(app)
        self.par, self._done = par or 0, done
        self._selected = True  # The first digit typed replaces the old par.

    def widgets(self) -> Iterator[Widget]:
        for rect, digit in zip(grid(_KEYS, 5, 2, 10), (*range(1, 10), 0), strict=True):
            yield Chip(f"digit-{digit}", str(digit), partial(self._type, digit), rect=rect)
        why_not = "" if self.par else _range_in_words()
        buttons = [
            Button("delete", _("Delete"), self._delete),
            Button("cancel", _("Cancel"), self.back),
            Button("done", _("Done"), self._finish, main=True, disabled=why_not),
        ]
        yield from flow.row(buttons, _FOOT, "fill")

    def handle(self, event: Event) -> None:
        match event:
            case Typed(text):
                for digit in filter(str.isdecimal, text):
                    self._type(int(digit))
                self.controls.focus_on(None)  # With no digit in focus, Enter means Done.
            case Key(pygame.K_BACKSPACE | pygame.K_DELETE):
                self._delete()

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        x, width = _CARD.centerx, _KEYS.w
        parts.card(canvas, _CARD)
        canvas.text(_("Type a par"), (x, _CARD.y + 66), theme.TITLE, theme.PAPER, "center", width=width)
        canvas.text(_range_in_words(), (x, _CARD.y + 122), theme.BODY, theme.MIST, "center", width=width)
        canvas.panel(_FIELD, 12, theme.PAPER)
        if self.par:
            if self._selected:
                canvas.panel(centred(_FIELD.center, 84, 60), 6, theme.GOLD, opacity=0.5)
            canvas.text(str(self.par), _FIELD.center, theme.TITLE, theme.INK, "center")

    def _type(self, digit: int) -> None:
        longer = digit if self._selected else self.par * 10 + digit
        if longer > HIGHEST_PAR:
            self.app.sound.play("refuse")
        else:
            self.par, self._selected = longer, False

    def _delete(self) -> None:
        self.par, self._selected = 0 if self._selected else self.par // 10, False

    def _finish(self) -> None:
        self.app.pop()
        self._done(self.par)


def _range_in_words() -> str:
    return _("A par is from 1 to {most} flicks", most=HIGHEST_PAR)
