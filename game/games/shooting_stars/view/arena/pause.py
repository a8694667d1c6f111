"""The pause menu of a heat."""

from collections.abc import Callable, Sequence

from game.scenes.mode import Mode
from game.scenes.table.pause import Pause
from game.ui.app import App
from game.ui.input.devices import Pad
from game.ui.input.events import Event, Key
from game.ui.widgets.basic import Button

_DEAF_SECONDS = 0.7


class HeatPause(Pause):
    """A pause that is not worked by those who were still aiming and flicking when somebody else paused."""

    def __init__(self, app: App, extras: Callable[[], Sequence[Button]], mode: Mode) -> None:
        super().__init__(app, extras, mode)
        self._opened_at = app.time

    def intercept(self, event: Event) -> bool:
        if not (isinstance(event, Key) and isinstance(event.device, Pad)):
            return False
        return self.app.time - self._opened_at < _DEAF_SECONDS or (event.stick and event.repeats > 0)
