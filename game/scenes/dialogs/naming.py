"""Entering a name, by typing or by clicking letters."""

import unicodedata
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import partial

import pygame
from pygame import FRect

from game.core.errors import RefusedError
from game.core.plane import Line
from game.core.records.record import NAME_LETTERS
from game.core.words import _, named, ngettext
from game.scenes import parts
from game.ui import theme
from game.ui.app import App
from game.ui.input.devices import Pad
from game.ui.input.events import Composing, Event, Key, Press, Typed
from game.ui.layout import fit_lines, grid
from game.ui.phone.panels import Choice, Choices, Entry, Panel
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.scene import Overlay
from game.ui.text.typesetting import fitted, printable
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Chip, Widget
from game.ui.widgets.hints import Hints

CARD = FRect(380, 540, 1160, 510)
_ABOVE = FRect(CARD.x, 70, CARD.w, CARD.y - 130)
_FIELD = FRect(CARD.x + 40, CARD.y + 84, CARD.w - 80, 76)
_KEYS = FRect(_FIELD.x, _FIELD.bottom + 22, _FIELD.w, 208)
_FOOT = FRect(_KEYS.x, _KEYS.bottom + 22, _KEYS.w, parts.BUTTON_HEIGHT)
_ALPHABETS = {
    "ABC": "abcdefghijklmnopqrstuvwxyz'-1234567890.",
    "ÀÉÖ": "áàâäãåæçčďéèêëěęğíîïłñňóôöõøřśšşúûüýżžß",
    "ΑΒΓ": "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ",
    "АБВ": "абвгдеёжзийклмнопрстуфхцчшщъыьэюяіїєґјў",
}


def entered_name(typed: str) -> str:
    """Return the name in what a phone sent, or refuse it if it has no letter."""
    if not (name := printable(unicodedata.normalize("NFC", typed)).strip()):
        raise RefusedError(_("A name needs at least one letter"))
    return name


class Naming(Overlay):
    """A dialog that asks for a name, and calls `done` with it."""

    blurred = False
    typing_at = _FIELD

    def __init__(
        self,
        app: App,
        title: str,
        name: str,
        done: Callable[[str], object],
        most: int = NAME_LETTERS,
        figure: Sequence[Line] = (),
    ) -> None:
        """Open the dialog. If a constellation is being named, `figure` holds its lines."""
        super().__init__(app)
        self.figure = fit_lines(figure, _ABOVE) if figure else []
        self.title, self.name, self._done, self._most = title, name, done, most
        self._selected = True  # The first letter typed replaces the old name, as in any text box.
        self._alphabet = 0
        self.composing = ""
        self.open_to_phones = self.beneath.open_to_phones or app.input_state.acting is not None

    def widgets(self) -> Iterator[Widget]:
        capital = self._selected or not self.name or self.name.endswith((" ", "-"))
        names, letters = [*_ALPHABETS], [*_ALPHABETS.values()][self._alphabet]
        for rect, letter in zip(grid(_KEYS, 13, 3, 8), letters, strict=False):
            shown = letter.upper() if capital and letter not in "ßς" else letter
            yield Chip(f"letter-{letter}", shown, partial(self._type, shown), rect=rect)
        following = (self._alphabet + 1) % len(names)
        switch = partial(setattr, self, "_alphabet", following)
        keys = [
            Chip("alphabet", names[following], switch, tip=_("More letters")),
            Chip("space", _("Space"), partial(self._type, " ")),
            Chip("delete", _("Delete"), self._delete),
            Chip("paste", _("Paste"), self._paste, shortcut=pygame.K_v, chord=True, for_phones=False),
        ]
        blank = "" if self.name.strip() else _("A name needs at least one letter")
        answers = [
            Button("cancel", _("Cancel"), self.back, least=200),
            Button("done", _("Done"), self._finish, main=True, disabled=blank),
        ]
        yield from flow.row(keys, _FOOT.move_to(w=_FOOT.w - flow.span(answers) - 30), "fill", 8)
        yield from flow.row(answers, _FOOT, "right")

    def phone_panel(self, person: str) -> Panel:
        """Offer a field and Cancel. There is no pointer, which could paste the computer's clipboard."""
        if not (panel := super().phone_panel(person)).parts:
            return panel
        entry = Entry("name", _("Name"), _("Done"), self._most, self._enter, named(self.name))
        return Panel(self.title, (entry, Choices((Choice("cancel", _("Cancel"), self.back),), layout="row")))

    def handle(self, event: Event) -> None:
        match event:
            case Composing(text):
                self.composing = printable(text)
            case Typed(text):
                self.composing = ""
                self._type(text)
                self.controls.focus_on(None)  # With no letter in focus, Enter means Done.
            case Key(pygame.K_BACKSPACE | pygame.K_DELETE) | Key(pygame.K_SPACE, device=Pad()):
                self._delete()
            case Press(at) if _FIELD.collidepoint(at):
                self.name, self._selected = named(self.name) if self._selected else self.name, False
            case Press(at) if not CARD.collidepoint(at):
                self._finish()

    def hints(self) -> Hints:
        return super().hints() | {"action": "" if self.app.input_state.scheme == "keys" else _("Delete")}

    def paint(self, canvas: Canvas) -> None:
        if self.figure:  # The figure is redrawn above the card, which would otherwise cover it.
            backdrops.night(canvas)
            backdrops.constellation(canvas, self.figure, 7)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        parts.card(canvas, CARD, theme.MIST)
        hint, colour, y = _("Type, or pick the letters"), theme.MIST, CARD.y + 46
        if len(self.name) >= self._most and not self._selected:
            hint, colour = ngettext("{n} letter at most", "{n} letters at most", self._most), theme.GOLD
        right = canvas.text(hint, (_FIELD.right, y), theme.BODY, colour, "midright", width=_FIELD.w / 2).x
        canvas.text(self.title, (_FIELD.x, y), theme.NAME, theme.PAPER, width=right - _FIELD.x - 20)
        canvas.panel(_FIELD, 12, theme.PAPER)
        # The space keeps a name that is being typed from being translated on its way.
        typed = (
            self.name
            if self._selected and not self.composing
            else f"{'' if self._selected else self.name}{self.composing} "
        )
        name, style = fitted(typed, theme.TITLE, _FIELD.w - 60)
        written = FRect(_FIELD.x + 24, _FIELD.y + 12, canvas.width_of(name, style), _FIELD.h - 24)
        if self._selected:
            canvas.panel(written.inflate(12, 0), 6, theme.GOLD, opacity=0.5)
        else:
            canvas.panel(FRect(written.right - 8, written.y, 5, written.h), 2, theme.INK)
        if self.composing:
            width = min(canvas.width_of(f"{self.composing} ", style), written.w)
            canvas.panel(FRect(written.right - width, written.bottom, width, 4), 2, theme.INK)
        canvas.text(name, written.midleft, style, theme.INK)

    def _type(self, text: str) -> None:
        self.name = (
            ("" if self._selected else self.name) + printable(unicodedata.normalize("NFC", text))
        ).lstrip()[: self._most]
        self._selected = False

    def _enter(self, text: str) -> None:
        name = entered_name(text)
        if name != named(self.name):  # A name that the game gave stays untranslated while it is unchanged.
            self._selected = True
            self._type(name)
        self._finish()

    def _paste(self) -> None:
        with suppress(pygame.error, UnicodeError):
            self._type(" ".join(pygame.scrap.get_text()[:200].split()))

    def _delete(self) -> None:
        self.name, self._selected = "" if self._selected else self.name[:-1], False

    def _finish(self) -> None:
        if name := self.name.strip():
            self.app.pop()
            self._done(name)
