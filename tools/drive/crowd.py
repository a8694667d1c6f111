"""A crowd that plays a heat of Shooting Stars through SDL's events, each person on their own device."""

import math
from collections.abc import Iterator

import pygame

from game.core.plane import ahead, clamp
from game.core.tasks import finish
from game.flicking.aim.fan import Sight, best_of, fan_from
from game.flicking.aim.map_choice import way_map_for
from game.flicking.pencils import Aim
from game.games.shooting_stars.chance import hand_of
from game.games.shooting_stars.view.aiming.aimers import Aimers
from game.games.shooting_stars.view.aiming.gestures import FULL_PULL, SLACK
from game.ui.input.devices import Device, OneKey, Pad
from game.ui.input.pads import DEAD_ZONE, FULL_TILT
from game.ui.layout import STAGE
from tools.drive.robot import Robot

_A = pygame.CONTROLLER_BUTTON_A
_SIGHT = Sight(48, 4.0)
_FIRM = 0.7  # The pressure at which a key is let go, unless less is wanted.
_NEAR_ENOUGH = math.radians(8)
_KEY_AIMS_EARLY = 1200  # The milliseconds before its pencil is sharp at which a key player begins.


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


class Crowd:
    """Plays for every person in a heat. Each call of `step` lets all of them act, and runs one frame."""

    def __init__(self, robot: Robot, aimers: Aimers) -> None:
        self._robot, self._aimers = robot, aimers
        self._hands = {seat: self._play(seat) for seat in aimers.host.people}

    def step(self) -> None:
        for seat, hand in self._hands.items():
            if seat in self._aimers.host.heat.racing and not self._aimers.host.heat.over:
                next(hand)
        self._robot.step()

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds / self._robot.frame)):
            self.step()

    def _play(self, seat: int) -> Iterator[None]:
        """Flick for one seat, again and again. It yields whenever a frame has to pass."""
        while True:
            host, device = self._aimers.host, self._aimers.device(seat)
            early = _KEY_AIMS_EARLY if isinstance(device, OneKey) else 0
            if device and not host.aim_of(seat) and host.now >= host.heat.ready_at(seat) - early:
                yield from self._flick(seat, device, self._wanted(seat))
            yield

    def _wanted(self, seat: int) -> Aim:
        host = self._aimers.host
        position, hand = host.heat.position(seat, host.now), hand_of(host.match.players[seat])
        fan = finish(fan_from(finish(way_map_for(position, hand)), position.dot, hand, _SIGHT))
        return fan.aim(best_of(fan.prospects(fan.progress)))

    def _flick(self, seat: int, device: Device, aim: Aim) -> Iterator[None]:
        post = self._robot.post
        match device:
            case Pad(number):
                tilt = ahead((0, 0), aim.angle, -(DEAD_ZONE + (FULL_TILT - DEAD_ZONE) * aim.pressure))
                for axis, value in enumerate(tilt):
                    post(
                        pygame.CONTROLLERAXISMOTION, axis=axis, value=round(value * 32767), instance_id=number
                    )
                yield
                post(pygame.CONTROLLERBUTTONDOWN, button=_A, instance_id=number)
                post(pygame.CONTROLLERBUTTONUP, button=_A, instance_id=number)
            case OneKey(place):
                key = pygame.K_a + place - pygame.KSCAN_A
                near = math.cos(_NEAR_ENOUGH)
                while not (shown := self._aimers.aims.get(seat)) or math.cos(shown.angle - aim.angle) < near:
                    dot = self._aimers.host.heat.dots[seat]
                    yield
                    if dot != self._aimers.host.heat.dots[seat]:
                        return
                post(pygame.KEYDOWN, key=key, scancode=place, mod=0)
                yield
                while (shown := self._aimers.aims.get(seat)) and shown.pressure < clamp(
                    aim.pressure, 0, _FIRM
                ):
                    yield
                post(pygame.KEYUP, key=key, scancode=place, mod=0)
            case _:
                end = ahead(STAGE.center, aim.angle, -(SLACK + FULL_PULL * aim.pressure))
                post(pygame.MOUSEBUTTONDOWN, STAGE.center, button=pygame.BUTTON_LEFT)
                post(pygame.MOUSEMOTION, end)
                yield
                post(pygame.MOUSEBUTTONUP, end, button=pygame.BUTTON_LEFT)
