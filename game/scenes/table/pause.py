"""The pause menu."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from game.core.words import _
from game.scenes import parts
from game.scenes.dialogs.settings import SettingsScreen
from game.scenes.mode import Mode
from game.scenes.seats.phones import use_phones_button
from game.storage.people import id_of
from game.ui import theme
from game.ui.app import App
from game.ui.layout import STAGE
from game.ui.phone.panels import Choices, Panel
from game.ui.render.canvas import Canvas
from game.ui.scene import Overlay
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Widget

_ABOVE, _ROUND = 162, 54  # The card's margins: over the buttons, and on their other sides.


def unpausing(app: App, button: Button) -> Button:
    """Return a copy of a table's button that closes the pause menu before it acts."""

    def action() -> None:
        app.pop()
        button.action()

    return replace(button, action=action)


class Pause(Overlay):
    open_to_phones = offers_not_me = True

    def __init__(self, app: App, extras: Callable[[], Sequence[Button]], mode: Mode) -> None:
        super().__init__(app)
        self._extras, self._mode = extras, mode

    @property
    def _note(self) -> str:
        return _("This game cannot be saved") if self.app.home.failing else str(self._mode.note)

    def phone_prompt(self) -> str:
        return _("Paused")

    def phone_panel(self, person: str) -> Panel:
        """The table's own buttons, such as Resign, and the pointer are for those whom they concern."""
        players = (
            [self.concerns]
            if self.concerns
            else [each for seat in self.beneath.seated for each in seat.members]
        )
        if players and person not in map(id_of, players):
            theirs = {button.id for button in self._extras()}
            choices = tuple(choice for choice in self.phone_choices() if choice.id not in theirs)
            return Panel(self.phone_prompt(), (Choices(choices),))
        return super().phone_panel(person)

    def widgets(self) -> Iterator[Widget]:
        buttons = [
            Button("resume", _("Resume"), self.back, main=True),
            *self._extras(),
            use_phones_button(self.app),
            Button(
                "settings", _("Settings"), lambda: self.app.push(SettingsScreen(self.app)), for_phones=False
            ),
            *self._mode.exits(),
        ]
        centre, least = STAGE.move(0, (_ABOVE - _ROUND) / 2).center, flow.widest([self._note], theme.BODY)
        step = min(parts.BUTTON_HEIGHT + 18, (STAGE.h - _ABOVE - _ROUND - 20) / len(buttons))
        yield from flow.column(
            buttons,
            centre,
            min(parts.BUTTON_HEIGHT, step - 8),
            max(step - parts.BUTTON_HEIGHT, 8),
            max(least, 440),
        )

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        card = (
            flow.extent(list(self.widgets()))
            .inflate(2 * _ROUND, _ABOVE + _ROUND)
            .move_to(center=STAGE.center)
        )
        parts.card(canvas, card)
        canvas.text(_("Paused"), (card.centerx, card.y + 62), theme.TITLE, theme.PAPER, "center")
        canvas.text(self._note, (card.centerx, card.y + 110), theme.BODY, theme.MIST, "center")
