"""The settings screen. Every change takes effect and is saved at once."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from msgspec.structs import replace
from pygame import FRect

from game.scenes import parts
from game.storage.settings import PACES
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import STAGE, centred, rest, rows
from game.ui.scene import Overlay
from game.ui.widgets import Button, Slider, Widget, choice

_CARD = centred(STAGE.center, 1200, 1000)
_ROWS = rows(FRect(_CARD.x + 60, _CARD.y + 120, _CARD.w - 120, 740), 8, 30)


class Switch(NamedTuple):
    label: str
    field: str
    choices: Mapping[Any, str]
    note: str


_SWITCHES = (
    Switch("Screen", "full_screen", {True: "Full screen", False: "Window"}, "F11 or Alt+Enter switches too"),
    Switch("Pace", "pace", {name: name.capitalize() for name in PACES}, "Of animations and computer turns"),
    Switch(
        "Pencil flick",
        "true_flick",
        {False: "Pull back", True: "True flick"},
        "Like a catapult, or with a swipe",
    ),
    Switch("Odds and hints", "hints", {True: "Show", False: "Hide"}, "In every game that has them"),
    Switch("Motion", "calm", {False: "Full", True: "Reduced"}, "Shaking, sparks and tumbling dice"),
    Switch("Text", "large_text", {False: "Normal", True: "Larger"}, "Wherever there is room for it"),
    Switch(
        "Gamepads", "own_pads", {False: "Shared", True: "One each"}, "Yours is the first you use on your turn"
    ),
)


class SettingsScreen(Overlay):
    def widgets(self) -> Iterator[Widget]:
        settings = replace(self.app.settings, full_screen=self.app.window.full_screen)
        yield Slider("volume", "Volume", settings.volume, self._set_volume, rect=rest(_ROWS[0], 520))
        for row, (label, field, choices, _) in zip(_ROWS[1:], _SWITCHES, strict=True):
            yield from choice(
                rest(row, 520), label, choices, getattr(settings, field), partial(self._set, field)
            )
        yield Button(
            "done",
            "Done",
            self.back,
            rect=centred((_CARD.centerx, _CARD.bottom - 68), 280, parts.BUTTON_HEIGHT),
            main=True,
        )

    def paint(self, canvas: Canvas) -> None:
        parts.card(canvas, _CARD)
        canvas.text("Settings", (_CARD.centerx, _CARD.y + 62), theme.TITLE, theme.PAPER, "center")
        for row, switch in zip(_ROWS[1:], _SWITCHES, strict=True):
            _draw_label(canvas, row, switch.label, switch.note)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        volume = self.app.settings.volume
        _draw_label(canvas, _ROWS[0], "Volume", f"{volume:.0%}" if volume else "Off")

    def _set(self, field: str, value: object) -> None:
        self.app.change_settings(**{field: value})

    def _set_volume(self, volume: float) -> None:
        self.app.change_settings(volume=volume)
        self.app.sound.play("click")


def _draw_label(canvas: Canvas, row: FRect, label: str, note: str) -> None:
    canvas.text(label, (row.x, row.centery - 19), theme.NAME, theme.PAPER)
    canvas.text(note, (row.x, row.centery + 19), theme.BODY, theme.MIST, width=500)
