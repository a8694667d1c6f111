"""Every person's aim in a heat, each from their own device."""

from collections.abc import Callable
from functools import partial

from game.core.play.moves import Intent
from game.flicking.pencils import Aim
from game.flicking.position import Position
from game.games.shooting_stars.chance import hand_of
from game.games.shooting_stars.host import HeatHost
from game.games.shooting_stars.view.aiming import devices
from game.games.shooting_stars.view.aiming.gestures import Gesture, KeySwing, MousePull, StickPull
from game.storage.people import id_of
from game.ui.app import App
from game.ui.input.devices import KEYBOARD, Device, OneKey, Pad
from game.ui.input.events import Cancel, Event, RightClick

_RUMBLE = 0.9, 0.25  # A snip's strength, and its seconds.


class Aimers:
    """Gives each device's events to its own seat's gesture, and sends the host every aim that is let go."""

    def __init__(self, app: App, host: HeatHost) -> None:
        self._app = app
        self.host = host  # It may be replaced by another, and whoever is aiming goes on aiming.
        self.on_press: Callable[[int], object] = lambda seat: None  # Hears each seat's button go down.
        self._gestures: dict[tuple[int, Device], Gesture] = {}

    @property
    def missing(self) -> list[int]:
        """The people's seats that have no device, because none is known or because a pad dropped out."""
        return [seat for seat in self.host.people if not self.device(seat)]

    @property
    def aims(self) -> dict[int, Aim]:
        """The aim of each person who is aiming, or whose release waits for the pencil."""
        aims = {}
        for seat, gesture in self._racing().items():
            waiting = self.host.aim_of(seat)
            if aim := gesture.aim if gesture.engaged else waiting or gesture.aim:
                aims[seat] = aim
        return aims

    def device(self, seat: int) -> Device | None:
        if seat not in self.host.people:
            return None
        return self._app.input_state.seats.device_of(id_of(self.host.players[seat]))

    def label(self, seat: int) -> str:
        """Return the name of a seat's device, or an empty string if it has none."""
        device = self.device(seat)
        return devices.label(device, self._app.input_state.pads) if device else ""

    def rumble(self, seat: int) -> None:
        if isinstance(pad := self.device(seat), Pad):
            self._app.input_state.pads.rumble(pad, *_RUMBLE)

    def handle(self, event: Event) -> bool:
        """Act on an event, and return whether it came from a seat's device."""
        if isinstance(event, Cancel) and not isinstance(event, RightClick):
            for gesture in self._gestures.values():
                gesture.handle(event)
            return False
        device = devices.device_of(event)
        seat = next((seat for seat in self.host.people if self.device(seat) == device), None)
        if seat is None:
            return False
        if devices.pressed_on(event):
            self.on_press(seat)
        if isinstance(event, RightClick):
            self.host.withdraw(seat)
        if aim := self._gesture(seat, device).handle(event):
            self.host.send(Intent(seat, aim))
        return True

    def update(self, seconds: float) -> None:
        for gesture in self._racing().values():
            gesture.update(seconds)

    def think(self) -> bool:
        """Do one slice of the slow work that any aim waits for, and return whether there was some."""
        return any(gesture.think() for gesture in self._racing().values())

    def _racing(self) -> dict[int, Gesture]:
        """Return the gesture of each person who can still flick."""
        seats = () if self.host.heat.over else self.host.heat.racing
        return {seat: self._gesture(seat, device) for seat in seats if (device := self.device(seat))}

    def _gesture(self, seat: int, device: Device) -> Gesture:
        if (seat, device) not in self._gestures:
            self._gestures[seat, device] = self._new_gesture(seat, device)
        return self._gestures[seat, device]

    def _new_gesture(self, seat: int, device: Device) -> Gesture:
        match device:
            case Pad():
                return StickPull(self._app.input_state.pads, device)
            case OneKey():
                return KeySwing(
                    lambda: self.host.heat.paths[seat].dot,
                    partial(self._position, seat),
                    hand_of(self.host.players[seat]),
                )
            case _:
                return MousePull()

    def _position(self, seat: int) -> Position:
        return self.host.heat.position(seat, self.host.now)


class AnyDevice(Aimers):
    """Lets a lesson's pupil aim with the device that was last used, and takes it from nobody who joined."""

    def __init__(self, app: App, host: HeatHost) -> None:
        super().__init__(app, host)
        active = app.input_state.active
        self._device: Device = devices.KEYS[0] if active == KEYBOARD else active

    def device(self, seat: int) -> Device | None:
        return self._device if seat in self.host.people else None

    def handle(self, event: Event) -> bool:
        self._device = devices.pressed_on(event) or (
            event.device if isinstance(event.device, Pad) else self._device
        )
        return super().handle(event)
