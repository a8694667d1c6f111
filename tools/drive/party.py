"""A room full of people who play a heat at once, with the mouse, pads and keys."""

import math
from collections.abc import Callable, Sequence
from typing import Any

import pygame

from game.core.plane import Point, ahead
from game.core.records.record import Player, Record
from game.core.tasks import finish
from game.games.shooting_stars import one_key
from game.games.shooting_stars.chance import hand_of
from game.games.shooting_stars.manifest import GAME
from game.games.shooting_stars.view.aiming.devices import KEYS
from game.games.shooting_stars.view.aiming.gestures import FULL_PULL
from game.games.shooting_stars.view.table import HeatTable
from game.scenes.modes.saved import saved_table
from game.sky.field import with_dots_for
from game.sky.model import Sky
from game.storage.people import id_of
from game.ui.input.devices import Device, Mouse, OneKey, Pad
from game.ui.layout import STAGE
from tools.drive.robot import Robot

DEVICES: tuple[Device, ...] = (Mouse(), Pad(0), KEYS[0], Pad(1), KEYS[1], Pad(2), KEYS[2], KEYS[3])
_PRESSURE = 0.72
_TREMBLE = 0.12  # How far a hand's aim wanders while it waits, in radians.
_HOLD_SECONDS = 0.7 * one_key.PRESS_SECONDS


def heat_on(sky: Sky, players: Sequence[Player], **options: Any) -> Record:
    """Return the record of a single heat that has not begun."""
    sky = with_dots_for(sky, len(players))
    return Record(Record.FORMAT, GAME.id, tuple(players), (), options, sky=sky.document())


class Party:
    """Opens a heat, and gives each of its people the device of their seat in `DEVICES`."""

    def __init__(self, robot: Robot, record: Record) -> None:
        self._robot = robot
        for player, device in zip(record.players, DEVICES, strict=False):
            if not player.bot:
                robot.app.input_state.seats.join(device, id_of(player))
        table = saved_table(robot.app, GAME, record)
        assert isinstance(table, HeatTable)
        self.table = table
        self._headings: dict[tuple[int, Point], float] = {}
        self._down_since: dict[int, float] = {}
        robot.app.go(table)

    def play_until(self, done: Callable[[], object]) -> None:
        """Aim along the way ahead in every frame, and let go whenever a pencil is sharp."""
        host = self.table.host
        while not done() and self._robot.app.scene is self.table:
            for seat in host.people:
                if seat in host.heat.racing:
                    self._act(seat, ready=host.now >= host.heat.ready_at(seat) + 130 * seat)
            self._robot.step()

    def _heading(self, seat: int) -> float:
        host = self.table.host
        if (key := (seat, host.heat.dots[seat])) not in self._headings:
            position, hand = host.heat.position(seat, host.now), hand_of(host.match.players[seat])
            self._headings[key] = finish(one_key.way_ahead(position, hand))
        return self._headings[key]

    def _act(self, seat: int, *, ready: bool) -> None:
        post, now = self._robot.post, self._robot.app.time
        heading = self._heading(seat) + _TREMBLE * math.sin(3 * now + seat)
        match DEVICES[seat]:
            case Pad(number):
                for axis, value in enumerate(ahead((0, 0), heading, -_PRESSURE * 32767)):
                    post(pygame.CONTROLLERAXISMOTION, axis=axis, value=round(value), instance_id=number)
                for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP) if ready else ():
                    post(kind, button=pygame.CONTROLLER_BUTTON_A, instance_id=number)
            case OneKey(place):
                key, aim = pygame.K_a + place - pygame.KSCAN_A, self.table.aimers.aims.get(seat)
                if seat not in self._down_since:
                    if ready and aim and math.cos(aim.angle - heading) > math.cos(2 * _TREMBLE):
                        self._down_since[seat] = now
                        post(pygame.KEYDOWN, key=key, scancode=place, mod=0)
                elif now - self._down_since[seat] > _HOLD_SECONDS:
                    del self._down_since[seat]
                    post(pygame.KEYUP, key=key, scancode=place, mod=0)
            case _:
                if seat not in self._down_since:
                    self._down_since[seat] = now
                    post(pygame.MOUSEBUTTONDOWN, STAGE.center, button=pygame.BUTTON_LEFT)
                post(pygame.MOUSEMOTION, pulled := ahead(STAGE.center, heading, -_PRESSURE * FULL_PULL))
                if ready:
                    del self._down_since[seat]
                    post(pygame.MOUSEBUTTONUP, pulled, button=pygame.BUTTON_LEFT)
