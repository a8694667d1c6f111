"""A crowd that plays a heat of Shooting Stars through input events, each person on their own device."""

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

import pygame

from game.core.plane import ahead, mix
from game.core.records.record import Player, Record
from game.core.tasks import finish
from game.flicking.aim.fan import Sight, best_of, fan_from
from game.flicking.aim.map_choice import way_map_for
from game.flicking.pencils import Aim
from game.games.shooting_stars.chance import hand_of
from game.games.shooting_stars.manifest import GAME
from game.games.shooting_stars.view.aiming.aimers import Aimers
from game.games.shooting_stars.view.aiming.devices import KEYS
from game.games.shooting_stars.view.table import HeatTable
from game.scenes.flick_gestures import FULL_PULL, SLACK
from game.scenes.modes.saved import saved_table
from game.sky.field import with_dots_for
from game.sky.model import Sky
from game.storage.people import id_of
from game.ui.input.devices import MOUSE, Device, OneKey, Pad, Phone
from game.ui.input.events import FINGER_SLACK
from game.ui.input.pads import DEAD_ZONE, FULL_TILT
from game.ui.layout import STAGE
from tools.drive.phones import RobotPhone
from tools.drive.robot import Robot

DEVICES: tuple[Device, ...] = (MOUSE, Pad(0), KEYS[0], Pad(1), KEYS[1], Pad(2), KEYS[2], KEYS[3])
_A = pygame.CONTROLLER_BUTTON_A
_SIGHT = Sight(48, 4.0)
_FIRM = 0.7  # The pressure at which a key is let go, unless less is wanted.
_NEAR_ENOUGH = math.radians(8)
_AIMS_EARLY = 1200  # The milliseconds before the pencil is sharp at which a player begins to aim.
_TREMBLE = 0.08  # How far a held aim wanders, in radians.


def press(robot: Robot, device: Device) -> None:
    """Press a device's own button once, as people do to join."""
    match device:
        case Pad(number):
            robot.button(_A, number)
        case OneKey(place):
            robot.press_key(place)
            robot.lift_key(place)
        case _:
            robot.tap(STAGE.move(0, -120).center)


def heat_on(sky: Sky, players: Sequence[Player], **options: Any) -> Record:
    """Return the record of a single heat that has not begun."""
    sky = with_dots_for(sky, len(players))
    return Record(Record.FORMAT, GAME.id, tuple(players), (), options, sky=sky.document())


def open_heat(robot: Robot, record: Record) -> HeatTable:
    """Open a heat without a lobby, and give each of its people the device of their seat in `DEVICES`."""
    for player, device in zip(record.players, DEVICES, strict=False):
        if not player.bot:
            robot.app.input_state.seats.join(device, id_of(player))
    table = saved_table(robot.app, GAME, record)
    assert isinstance(table, HeatTable)
    robot.app.go(table)
    return table


class Crowd:
    """Plays for every person in a heat. Each call of `step` lets all of them act, and runs one frame."""

    def __init__(
        self, robot: Robot, aimers: Aimers, aim: Aim | None = None, phones: Iterable[RobotPhone] = ()
    ) -> None:
        """Everyone makes for the star or, given an `aim`, flicks with that. Only these `phones` play."""
        self._phones = {phone.device: phone for phone in phones}
        self._robot, self._aimers, self._aim = robot, aimers, aim
        self._hands = {seat: self._play(seat) for seat in aimers.host.people}

    def step(self) -> None:
        for seat, hand in self._hands.items():
            if seat in self._aimers.host.heat.racing and not self._aimers.host.heat.over:
                next(hand)
        self._robot.step()

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / self._robot.frame)):
            self.step()

    def play_until(self, done: Callable[[], object] = lambda: False) -> None:
        """Play until `done` returns true, or until another scene takes the heat's place."""
        table = self._robot.app.scene
        while not done() and self._robot.app.scene is table:
            self.step()

    def _play(self, seat: int) -> Iterator[None]:
        """Flick for one seat, again and again. It yields whenever a frame has to pass."""
        while True:
            host, device = self._aimers.host, self._aimers.device(seat)
            if device and not host.aim_of(seat) and host.now >= host.heat.ready_at(seat) - _AIMS_EARLY:
                yield from self._flick(seat, device, self._aim or self._wanted(seat))
            yield

    def _wanted(self, seat: int) -> Aim:
        host = self._aimers.host
        position, hand = host.heat.position(seat, host.now), hand_of(host.match.players[seat])
        fan = finish(fan_from(finish(way_map_for(position, hand)), position.dot, hand, _SIGHT))
        return fan.aim(best_of(fan.prospects(fan.progress)))

    def _flick(self, seat: int, device: Device, aim: Aim) -> Iterator[None]:
        match device:
            case Pad(number):
                return self._by_pad(seat, number, aim)
            case OneKey(place):
                return self._by_key(seat, place, aim)
            case Phone():
                return self._by_phone(seat, self._phones[device], aim) if device in self._phones else iter(())
            case _:
                return self._by_mouse(seat, aim)

    def _held(self, seat: int, aim: Aim) -> Iterator[float]:
        """Yield an aim's trembling heading for each frame, until the seat's pencil is sharp."""
        while True:
            yield aim.angle + _TREMBLE * math.sin(3 * self._robot.app.time + seat)
            if self._aimers.host.now >= self._aimers.host.heat.ready_at(seat):
                return

    def _by_pad(self, seat: int, pad: int, aim: Aim) -> Iterator[None]:
        post, tilt = self._robot.post, 32767 * (DEAD_ZONE + (FULL_TILT - DEAD_ZONE) * aim.pressure)
        for heading in self._held(seat, aim):
            for axis, value in enumerate(ahead((0, 0), heading, -tilt)):
                post(pygame.CONTROLLERAXISMOTION, axis=axis, value=round(value), instance_id=pad)
            yield
            if self._aimers.device(seat) != Pad(pad):
                return
        post(pygame.CONTROLLERBUTTONDOWN, button=_A, instance_id=pad)
        post(pygame.CONTROLLERBUTTONUP, button=_A, instance_id=pad)

    def _by_phone(self, seat: int, phone: RobotPhone, aim: Aim) -> Iterator[None]:
        length = mix(FINGER_SLACK, 1, aim.pressure)
        for heading in self._held(seat, aim):
            x, y = ahead((0, 0), heading, -length)
            phone.post("pulling", x=x, y=y)
            yield
        phone.post("loose", x=x, y=y)

    def _by_mouse(self, seat: int, aim: Aim) -> Iterator[None]:
        post, pointer = self._robot.post, STAGE.center
        post(pygame.MOUSEBUTTONDOWN, pointer, button=pygame.BUTTON_LEFT)
        for heading in self._held(seat, aim):
            post(
                pygame.MOUSEMOTION,
                pointer := ahead(STAGE.center, heading, -(SLACK + FULL_PULL * aim.pressure)),
            )
            yield
        post(pygame.MOUSEBUTTONUP, pointer, button=pygame.BUTTON_LEFT)

    def _by_key(self, seat: int, place: int, aim: Aim) -> Iterator[None]:
        aimers, key = self._aimers, pygame.K_a + place - pygame.KSCAN_A
        dot, near = aimers.host.heat.dots[seat], math.cos(_NEAR_ENOUGH)
        while not (shown := aimers.aims.get(seat)) or math.cos(shown.angle - aim.angle) < near:
            yield
            if dot != aimers.host.heat.dots[seat]:
                return
        self._robot.post(pygame.KEYDOWN, key=key, scancode=place, mod=0)
        yield
        while (shown := aimers.aims.get(seat)) and shown.pressure < min(aim.pressure, _FIRM):
            yield
        self._robot.post(pygame.KEYUP, key=key, scancode=place, mod=0)
