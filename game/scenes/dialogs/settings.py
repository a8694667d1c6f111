"""The settings screen. Every change takes effect and is saved at once."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.core.words import N_, Phrase, _
from game.scenes import parts
from game.storage.languages import LANGUAGES
from game.ui import theme
from game.ui.layout import STAGE, centred, grid
from game.ui.render.canvas import Canvas
from game.ui.scene import Overlay
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Slider, Widget, choice

_CARD = centred(STAGE.center, 1840, 1020)
_CELLS = [
    cell.inflate(-44, 0) for cell in grid(FRect(_CARD.x + 20, _CARD.y + 112, _CARD.w - 40, 770), 2, 6, 24)
]
_CONTROL = 60  # The height of a slider or a row of chips.
_VOLUMES = {"volume": N_("Sounds"), "music": N_("Music")}


class Switch(NamedTuple):
    id: str
    field: str  # The name of the field of `Settings` that the switch changes.
    label: Phrase
    note: Phrase
    choices: Mapping[Any, Phrase]


_SWITCHES = (
    Switch("screen", "full_screen", N_("Screen"), N_("F11 or Alt+Enter switches too"),
           {True: N_("Full screen"), False: N_("Window")}),
    Switch("pace", "pace", N_("Pace"), N_("Of animations and computer turns"),
           {"relaxed": N_("Relaxed"), "normal": N_("Normal"), "brisk": N_("Brisk")}),
    Switch("obstacles", "always_ask", N_("Obstacles"), N_("Click your ruler for one, or be asked"),
           {False: N_("When I ask"), True: N_("Ask every time")}),
    Switch("odds-and-hints", "hints", N_("Odds and hints"), N_("Anyone can have their own"),
           {True: N_("Show"), False: N_("Hide")}),
    Switch("motion", "calm", N_("Motion"), N_("Shaking, sparks, dice and faces"),
           {False: N_("Full"), True: N_("Reduced")}),
    Switch("remarks", "remarks", N_("Computers"), N_("What they say at the table"),
           {True: N_("Chatty"), False: N_("Quiet")}),
    Switch("text", "large_text", N_("Text"), N_("Wherever there is room for it"),
           {False: N_("Normal"), True: N_("Larger")}),
    Switch("gamepads", "own_pads", N_("Gamepads"), N_("Yours is the first you use on your turn"),
           {False: N_("Shared"), True: N_("One each")}),
)  # fmt: skip


class SettingsScreen(Overlay):
    def widgets(self) -> Iterator[Widget]:
        settings = replace(self.app.settings, full_screen=self.app.window.full_screen)
        places = [cell.move_to(h=_CONTROL).move_to(bottom=cell.bottom) for cell in _CELLS]
        for place, (field, label) in zip(places, _VOLUMES.items(), strict=False):
            yield Slider(field, str(label), getattr(settings, field), partial(self._slide, field), rect=place)
        for place, switch in zip(places[len(_VOLUMES) :], _SWITCHES, strict=False):
            options = {value: str(label) for value, label in switch.choices.items()}
            current, pick = getattr(settings, switch.field), partial(self._set, switch.field)
            yield from choice(place, switch.id, options, current, pick)
        languages, change = {"": _("System")} | LANGUAGES, partial(self._set, "language")
        yield from choice(places[-2], "language", languages, settings.language, change)
        if (window := self.app.window).displays > 1:
            displays = {display: str(display + 1) for display in range(window.displays)}
            yield from choice(places[-1], "display", displays, window.display, partial(self._set, "display"))
        done = Button("done", _("Done"), self.back, main=True, least=280)
        yield from flow.column([done], (_CARD.centerx, _CARD.bottom - 62), parts.BUTTON_HEIGHT)

    def paint(self, canvas: Canvas) -> None:
        parts.card(canvas, _CARD)
        canvas.text(_("Settings"), (_CARD.centerx, _CARD.y + 58), theme.TITLE, theme.PAPER, "center")
        for cell, switch in zip(_CELLS[len(_VOLUMES) :], _SWITCHES, strict=False):
            _draw_label(canvas, cell, str(switch.label), str(switch.note))
        _draw_label(canvas, _CELLS[-2], _("Language"), "")
        if self.app.window.displays > 1:
            _draw_label(canvas, _CELLS[-1], _("Display"), _("Move the game, to a television perhaps"))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        for cell, (field, label) in zip(_CELLS, _VOLUMES.items(), strict=False):
            percent = round(100 * getattr(self.app.settings, field))
            _draw_label(canvas, cell, str(label), _("{percent}%", percent=percent) if percent else _("Off"))

    def _set(self, field: str, value: object) -> None:
        self.app.change_settings(**{field: value})

    def _slide(self, field: str, volume: float) -> None:
        self._set(field, volume)
        self.app.sound.play("click")


def _draw_label(canvas: Canvas, cell: FRect, label: str, note: str) -> None:
    y = cell.y + 20
    right = canvas.text(label, (cell.x, y), theme.exactly(theme.LABEL), theme.PAPER).right + 16
    canvas.text(note, (cell.right, y + 2), theme.BODY, theme.MIST, "midright", width=cell.right - right)
