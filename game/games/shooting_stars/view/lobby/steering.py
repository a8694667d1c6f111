"""Sharing the keys and the pads between a practice sheet and the buttons round it."""

from collections.abc import Callable

from game.games.shooting_stars.view.aiming import devices
from game.ui.input.devices import KEYBOARD, Pad
from game.ui.input.events import ARROWS, ENTER, Event, Key
from game.ui.widgets.controls import Controls


class Steering:
    """Keeps the keys and buttons with which people play from the widgets, unless a D-pad went to them."""

    def __init__(self, controls: Controls, play: Callable[[Event], object]) -> None:
        self._controls, self._play = controls, play
        self.pad: Pad | None = None  # The pad whose D-pad moved the focus, and whose A then chooses.

    def intercept(self, event: Event) -> bool:
        """Play with an event that is meant for the sheet, and return whether the widgets must not see it."""
        device = devices.device_of(event)
        if not isinstance(event, Key) or device == KEYBOARD:
            return False
        if isinstance(device, Pad):
            if event.key in ARROWS:
                self._steer(None if event.stick else device, device)
                return event.stick
            if event.key != ENTER or (device == self.pad and self._controls.focused):
                return False
        self._play(event)
        return True

    def _steer(self, steering: Pad | None, moved: Pad) -> None:
        """Give the focus to a pad whose D-pad was pressed, and take it back when its stick aims again."""
        if steering or self.pad == moved:
            self.pad = steering
        if not self.pad:
            self._controls.focus_on(None)
