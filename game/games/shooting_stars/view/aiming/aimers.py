"""Every person's aim in a heat, each from their own device."""

from collections.abc import Callable
from functools import partial

from game.core.play.moves import Intent
from game.flicking.pencils import Aim
from game.flicking.position import Position
from game.games.shooting_stars.chance import hand_of
from game.games.shooting_stars.host import HeatHost
from game.games.shooting_stars.view.aiming import devices
from game.scenes.flick_gestures import FingerPull, Gesture, KeySwing, MousePull, StickPull
from game.storage.people import id_of
from game.ui.app import App
from game.ui.input.devices import KEYBOARD, Device, OneKey, Pad, Phone
from game.ui.input.events import Cancel, Event, Pulled, RightClick

_RUMBLE = 0.9, 0.25  # A snip's strength, and its seconds.


class Aimers:
    """Gives each device's events to its own seat's gesture, and sends the host every aim that is let go."""

    def __init__(self, app: App, host: HeatHost) -> None:
        self._app = app
        self.host = host
        self.on_press: Callable[[int], object] = lambda seat: None  # Hears each seat's button go down.
        self._gestures: dict[tuple[int, Device], Gesture] = {}

    @property
    def host(self) -> HeatHost:
        """The heat's host. It may be replaced by another, and whoever is aiming goes on aiming."""
        return self._host

    @host.setter
    def host(self, host: HeatHost) -> None:
        self._host = host
        self._people = {seat: id_of(host.players[seat]) for seat in host.people}
        self._seats = {person: seat for seat, person in self._people.items()}

    @property
    def missing(self) -> list[int]:
        """The people's seats that have no device, because none is known or because it was taken away."""
        return [seat for seat in self.host.people if not self.device(seat)]

    @property
    def asleep(self) -> list[int]:
        """The racing seats whose phone is away, and for which nobody has taken over."""
        away = self._app.input_state.seats.away
        return [seat for seat in self.host.heat.racing if self.device(seat) in away] if away else []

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
        return self._app.input_state.seats.device_of(self._people[seat]) if seat in self._people else None

    def label(self, seat: int) -> str:
        """Return the name of a seat's device, or an empty string if it has none."""
        device = self.device(seat)
        return devices.label(device, self._app.input_state) if device else ""

    def rumble(self, seat: int) -> None:
        if isinstance(pad := self.device(seat), Pad):
            self._app.input_state.pads.rumble(pad, *_RUMBLE)

    def handle(self, event: Event) -> bool:
        """Act on an event, and return whether it came from a seat's device."""
        device = devices.device_of(event)
        if isinstance(event, Cancel) and not (isinstance(event, RightClick) or isinstance(device, Phone)):
            self.drop_every_aim()
            return False
        if (seat := self._seat_of(device)) is None and (seat := self._take_over(event)) is None:
            return False
        gesture = self._gesture(seat, device)
        touches_down = isinstance(event, Pulled) and isinstance(gesture, FingerPull) and not gesture.touching
        if touches_down or devices.pressed_on(event):
            self.on_press(seat)
        if isinstance(event, RightClick):
            self.host.withdraw(seat)
        if aim := gesture.handle(event):
            self.host.send(Intent(seat, aim))
        return True

    def drop_every_aim(self) -> None:
        for (_seat, device), gesture in self._gestures.items():
            gesture.handle(Cancel(device=device, time=self._app.time))

    def update(self, seconds: float) -> None:
        for gesture in self._racing().values():
            gesture.update(seconds)

    def think(self) -> bool:
        """Do one slice of the slow work that any aim waits for, and return whether there was some."""
        return any(gesture.think() for gesture in self._racing().values())

    def _seat_of(self, device: Device) -> int | None:
        """Return the seat of the person who joined with a device."""
        return self._seats.get(self._app.input_state.seats.joined.get(device, ""))

    def _take_over(self, event: Event) -> int | None:
        """Give a seat to the event's device, which has none, and return that seat.

        A phone that is pulled takes its holder's seat back. Any other device that is pressed stands in for
        a phone that is away.
        """
        ties, device = self._app.input_state.seats, devices.device_of(event)
        if isinstance(event, Pulled) and isinstance(device, Phone):
            seat = self._seats.get(ties.phones.get(device, ""))
        else:
            seat = next(iter(self.asleep), None) if devices.pressed_on(event) else None
        if seat is not None:
            self._gestures = {key: each for key, each in self._gestures.items() if key[0] != seat}
            ties.join(device, self._people[seat])
        return seat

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
            case Phone():
                return FingerPull()
            case _:
                return MousePull()

    def _position(self, seat: int) -> Position:
        return self.host.heat.position(seat, self.host.now)


class AnyDevice(Aimers):
    """Lets a lesson's pupil aim with the device that was last used, and takes it from nobody who joined."""

    def __init__(self, app: App, host: HeatHost) -> None:
        super().__init__(app, host)
        phone = app.input_state.seats.phone_of(host.players[0].person)
        active = phone or app.input_state.active
        self._device: Device = devices.KEYS[0] if active == KEYBOARD else active

    def device(self, seat: int) -> Device | None:
        return self._device if seat in self.host.people else None

    def handle(self, event: Event) -> bool:
        is_used = isinstance(event.device, Pad) or isinstance(event, Pulled)
        self._device = devices.pressed_on(event) or (event.device if is_used else self._device)
        return super().handle(event)

    def _seat_of(self, device: Device) -> int | None:
        return self.host.people[0] if self.host.people and device == self._device else None

    def _take_over(self, event: Event) -> None:
        """Leave the ties alone, since a lesson seats nobody."""
