"""The settings screen. Every change takes effect and is saved at once."""

from collections.abc import Iterator

from pygame import FRect

from game.scenes import parts
from game.storage.settings import PACES
from game.ui import theme
from game.ui.canvas import Canvas
from game.ui.layout import STAGE, centred, rest, rows
from game.ui.scene import Overlay
from game.ui.widgets import Button, Slider, Widget, choice

_CARD = centred(STAGE.center, 1160, 860)
_ROWS = rows(FRect(_CARD.x + 60, _CARD.y + 150, _CARD.w - 120, 536), 5, 48)


class SettingsScreen(Overlay):
    def widgets(self) -> Iterator[Widget]:
        settings, change = self.app.settings, self.app.change_settings
        screen, volume, pace, flick, hints = (rest(row, 470) for row in _ROWS)
        yield from choice(
            screen,
            "Screen",
            {True: "Full screen", False: "Window"},
            self.app.window.full_screen,
            lambda full: change(full_screen=full),
        )
        yield Slider(volume, "Volume", settings.volume, self._set_volume)
        paces = {name: name.capitalize() for name in PACES}
        yield from choice(pace, "Pace", paces, settings.pace, lambda name: change(pace=name))
        flicks = {False: "Pull back", True: "True flick"}
        yield from choice(flick, "Flick", flicks, settings.true_flick, lambda true: change(true_flick=true))
        yield from choice(
            hints, "Hints", {True: "Show", False: "Hide"}, settings.hints, lambda on: change(hints=on)
        )
        done = centred((_CARD.centerx, _CARD.bottom - 84), 280, parts.BUTTON_HEIGHT)
        yield Button(done, "Done", self.back, main=True)

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        parts.card(canvas, _CARD)
        canvas.text("Settings", (_CARD.centerx, _CARD.y + 76), theme.TITLE, theme.PAPER, "center")
        settings = self.app.settings
        flick = (
            "Swipe, and let go while moving"
            if settings.true_flick
            else "Pull back like a catapult, and let go"
        )
        labels = {
            "Screen": "F11 or Alt+Enter switches too",
            "Volume": f"{settings.volume:.0%}" if settings.volume else "Off",
            "Pace": "Of animations and computer turns",
            "Pencil flick": flick,
            "Odds and hints": "In every game that has them",
        }
        for row, (label, note) in zip(_ROWS, labels.items(), strict=True):
            canvas.text(label, (row.x, row.centery - 18), theme.NAME, theme.PAPER)
            canvas.text(note, (row.x, row.centery + 20), theme.BODY, theme.MIST)

    def _set_volume(self, volume: float) -> None:
        self.app.change_settings(volume=volume)
        self.app.sound.play("click")
