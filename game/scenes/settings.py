"""The settings screen. Every change takes effect and is saved at once."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.core.plane import clamp
from game.core.words import N_, Phrase, _
from game.scenes import parts
from game.ui import flow, theme
from game.ui.canvas import Canvas
from game.ui.layout import STAGE, centred, rest, rows
from game.ui.scene import Overlay
from game.ui.widgets import Button, Slider, Widget, choice

_SIDE = 60  # The card's margin.


class Switch(NamedTuple):
    id: str
    field: str  # Of `Settings`.
    label: Phrase
    note: Phrase
    choices: Mapping[Any, Phrase]


_SWITCHES = (
    Switch("screen", "full_screen", N_("Screen"), N_("F11 or Alt+Enter switches too"),
           {True: N_("Full screen"), False: N_("Window")}),
    Switch("pace", "pace", N_("Pace"), N_("Of animations and computer turns"),
           {"relaxed": N_("Relaxed"), "normal": N_("Normal"), "brisk": N_("Brisk")}),
    Switch("obstacles", "always_ask", N_("Obstacles in a race"), N_("Click your ruler for one, or be asked"),
           {False: N_("When I ask"), True: N_("Ask every time")}),
    Switch("odds-and-hints", "hints", N_("Odds and hints"), N_("In every game that has them"),
           {True: N_("Show"), False: N_("Hide")}),
    Switch("motion", "calm", N_("Motion"), N_("Shaking, sparks and tumbling dice"),
           {False: N_("Full"), True: N_("Reduced")}),
    Switch("text", "large_text", N_("Text"), N_("Wherever there is room for it"),
           {False: N_("Normal"), True: N_("Larger")}),
    Switch("gamepads", "own_pads", N_("Gamepads"), N_("Yours is the first you use on your turn"),
           {False: N_("Shared"), True: N_("One each")}),
)  # fmt: skip


class SettingsScreen(Overlay):
    def widgets(self) -> Iterator[Widget]:
        settings, card = replace(self.app.settings, full_screen=self.app.window.full_screen), _card()
        volume, *places = (rest(row, _label_width()) for row in _rows(card))
        yield Slider("volume", _("Volume"), settings.volume, self._set_volume, rect=volume)
        for place, switch in zip(places, _SWITCHES, strict=True):
            options = {value: str(label) for value, label in switch.choices.items()}
            current, pick = getattr(settings, switch.field), partial(self._set, switch.field)
            yield from choice(place, switch.id, options, current, pick)
        done = Button("done", _("Done"), self.back, main=True, least=280)
        yield from flow.column([done], (card.centerx, card.bottom - 68), parts.BUTTON_HEIGHT)

    def paint(self, canvas: Canvas) -> None:
        card = _card()
        parts.card(canvas, card)
        canvas.text(_("Settings"), (card.centerx, card.y + 62), theme.TITLE, theme.PAPER, "center")
        for row, switch in zip(_rows(card)[1:], _SWITCHES, strict=True):
            _draw_label(canvas, row, str(switch.label), str(switch.note))

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        percent = round(100 * self.app.settings.volume)
        note = _("{percent}%", percent=percent) if percent else _("Off")
        _draw_label(canvas, _rows(_card())[0], _("Volume"), note)

    def _set(self, field: str, value: object) -> None:
        self.app.change_settings(**{field: value})

    def _set_volume(self, volume: float) -> None:
        self.app.change_settings(volume=volume)
        self.app.sound.play("click")


def _label_width() -> float:
    labels = flow.widest((str(switch.label) for switch in _SWITCHES), theme.NAME)
    notes = flow.widest((str(switch.note) for switch in _SWITCHES), theme.BODY)
    return round(clamp(max(labels, notes) + 20, 520, 900))


def _card() -> FRect:
    chips = max(
        len(switch.choices) * (flow.widest(map(str, switch.choices.values()), theme.LABEL) + 40)
        for switch in _SWITCHES
    )
    return centred(STAGE.center, _label_width() + round(clamp(chips, 560, 840)) + 2 * _SIDE, 1000)


def _rows(card: FRect) -> list[FRect]:
    return rows(FRect(card.x + _SIDE, card.y + 120, card.w - 2 * _SIDE, 740), 1 + len(_SWITCHES), 30)


def _draw_label(canvas: Canvas, row: FRect, label: str, note: str) -> None:
    width = _label_width() - 16
    canvas.text(label, (row.x, row.centery - 19), theme.NAME, theme.PAPER, width=width)
    canvas.text(note, (row.x, row.centery + 19), theme.BODY, theme.MIST, width=width)
