"""Whoever has joined with one key flicks with it in a race of turns."""

import math

import pygame
import pytest

from game.core.plane import bearing
from game.core.records.record import Player
from game.flicking import one_key
from game.flicking.pencils import Aim
from game.storage.people import id_of
from game.ui.input.devices import OneKey
from tests.support.records import race, sit_down
from tools.drive.tours.racing import flick

Q, P = pygame.KSCAN_Q, pygame.KSCAN_P


def join(robot, table, **seats):
    for letter, seat in seats.items():
        key = OneKey(getattr(pygame, f"KSCAN_{letter}"))
        robot.app.input_state.seats.join(key, id_of(table.holders[seat]))
    table.begin_turn()
    return table


@pytest.fixture
def table(robot):
    """A race in which Ben, who has the Q key, is to flick. Ada has the P key."""
    table = join(robot, sit_down(robot, race()), Q=1, P=0)
    robot.until(lambda: table.hand.aim)
    return table


def test_the_key_stops_the_swing_and_flicks_when_it_is_let_go(robot, table):
    assert table.prompt() == "Ben, press Q to aim, hold, and let go"
    edge, dot = table.hand.aim.angle, table.shown.dots[1]
    robot.wait(one_key.SWING_SECONDS / 2)
    robot.press_key(Q)
    robot.wait(0.1)
    aim = table.hand.aim
    assert (aim.angle - edge, aim.pressure) == pytest.approx((one_key.SWING, 0.39), abs=0.04)
    robot.lift_key(Q)
    robot.until(lambda: table.person_to_play)
    assert abs(math.remainder(bearing(dot, table.shown.dots[1]) - aim.angle, math.tau)) < 0.1
    assert table.prompt() == "Ada, press P to aim, hold, and let go"


def test_somebody_elses_key_flicks_nothing(robot, table):
    robot.press_key(P)
    robot.lift_key(P)
    assert not table.match.record.log


def test_escape_takes_back_a_held_key(robot, table):
    robot.press_key(Q)
    robot.key(pygame.K_ESCAPE)
    robot.lift_key(Q)
    assert (robot.app.scene, table.match.record.log) == (table, ())


def test_the_mouse_still_flicks_for_them(robot, table):
    dot = table.shown.dots[1]
    flick(robot, table, Aim(1.5, 0.2))
    robot.until(lambda: table.person_to_play)
    assert bearing(dot, table.shown.dots[1]) == pytest.approx(1.5, abs=0.15)


def test_the_arrows_take_over_until_the_key_is_pressed(robot, table):
    robot.key(pygame.K_LEFT)
    assert "Enter" in table.prompt()
    robot.press_key(Q)
    assert "press Q" in table.prompt()


def test_the_key_sends_a_waiting_computer_on(robot):
    table = join(robot, sit_down(robot, race(players=(Player("Ada"), Player("Vega", "easy")))), Q=0)
    robot.press_key(Q)
    assert table.match.record.log[:1] == ("pass",)
