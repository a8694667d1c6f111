"""The pause menu."""

from collections.abc import Iterator, Mapping

from game.scenes import parts
from game.scenes.settings import SettingsScreen
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.layout import STAGE, centred, rows
from game.ui.scene import Overlay
from game.ui.widgets import Action, Button, Widget

_GAP = 18


class Pause(Overlay):
    def __init__(
        self, app: App, extras: Mapping[str, Action], exits: Mapping[str, Action], note: str
    ) -> None:
        super().__init__(app)
        self._note = note
        self._actions = {
            "Resume": self.back,
            **extras,
            "Settings": lambda: app.push(SettingsScreen(app)),
            **exits,
        }
        self._buttons = centred(STAGE.center, 440, len(self._actions) * (parts.BUTTON_HEIGHT + _GAP) - _GAP)
        self._buttons.y += 54

    def widgets(self) -> Iterator[Widget]:
        places = rows(self._buttons, len(self._actions), _GAP)
        for rect, (label, action) in zip(places, self._actions.items(), strict=True):
            yield Button(label, label, action, rect=rect, main=label == "Resume")

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        card = self._buttons.inflate(120, 210).move(0, -54)
        parts.card(canvas, card)
        canvas.text("Paused", (card.centerx, card.y + 62), theme.TITLE, theme.PAPER, "center")
        note = "This game cannot be saved" if self.app.home.failing else self._note
        canvas.text(note, (card.centerx, card.y + 110), theme.BODY, theme.MIST, "center")
