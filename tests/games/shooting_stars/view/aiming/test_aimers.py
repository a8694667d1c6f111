"""The three ways to flick, tried on the lobby's practice sheet."""

import math

import pygame
import pytest

from game.core.plane import bearing
from game.games.shooting_stars.view.aiming.devices import KEYS
from game.ui.input.devices import MOUSE, Pad
from tools.drive.crowd import press

A = pygame.CONTROLLER_BUTTON_A
Q, C = (key.place for key in KEYS[:2])


@pytest.fixture
def practice(robot):
    robot.click("shooting-stars")
    for device in (MOUSE, Pad(0), Pad(1), *KEYS[:2]):
        press(robot, device)
    robot.wait(0.2)
    return robot.app.scene.practice


def flicked(practice):
    return [int(entry.split()[1]) for entry in practice.host.match.record.log]


def test_the_press_that_joins_does_not_flick(practice):
    assert flicked(practice) == []


def test_everyone_aims_at_once_and_flicks_only_their_own_dot(robot, practice):
    robot.pull((900, 400), (783, 400))
    robot.tilt((0, 1), pad=1)
    robot.press_key(C)
    aims = practice.aimers.aims
    assert (aims[0].angle, aims[0].pressure) == pytest.approx((0, 103 / 220), abs=0.02)
    assert (aims[2].angle, aims[2].pressure) == pytest.approx((-math.pi / 2, 1))
    assert 1 not in aims
    robot.button(A, pad=0)
    robot.button(A, pad=7)  # A new pad joins, and flicks for nobody.
    robot.lift_key(C)
    robot.release((783, 400))
    robot.button(A, pad=1)
    assert flicked(practice) == [4, 0, 2]


def test_a_key_stops_the_swing_and_builds_pressure_while_it_is_held(robot, practice):
    heat = practice.host.heat
    before = practice.aimers.aims[3]
    robot.wait(0.3)
    robot.press_key(Q)
    stopped = practice.aimers.aims[3]
    robot.wait(0.5)
    held = practice.aimers.aims[3]
    assert before.angle != stopped.angle == held.angle
    assert math.cos(held.angle - bearing(heat.dots[3], heat.sky.star.at)) > 0.5
    assert held.pressure == pytest.approx(stopped.pressure + 0.7 * 0.5 / 0.9)


def test_an_early_release_waits_for_the_pencil_and_stays_in_sight(robot, practice):
    robot.drag((900, 400), (860, 400))
    robot.drag((900, 400), (900, 360))
    assert flicked(practice) == [0]
    assert practice.aimers.aims[0].angle == pytest.approx(math.pi / 2)
    robot.wait(2)
    assert flicked(practice) == [0, 0]


def test_a_stick_that_springs_back_just_before_the_button_still_flicks(robot, practice):
    robot.tilt((-0.8, 0))
    robot.tilt((0, 0))
    robot.button(A)
    assert flicked(practice) == [1]


def test_full_pressure_is_within_reach_near_the_edge_of_the_screen(robot, practice):
    robot.pull((120, 20), (0, 20))
    assert practice.aimers.aims[0].pressure == pytest.approx(1, abs=0.02)


def test_a_right_click_drops_only_the_mouses_aim(robot, practice):
    robot.press_key(Q)
    robot.pull((900, 400), (800, 400))
    robot.press((800, 400), pygame.BUTTON_RIGHT)
    robot.release((800, 400))
    robot.lift_key(Q)
    assert flicked(practice) == [3]


def test_a_key_is_known_by_its_place_whatever_the_layout_prints_on_it(robot, practice):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        robot.post(kind, key=pygame.K_q, scancode=pygame.KSCAN_A, mod=0)  # A French keyboard's Q.
        robot.post(kind, key=pygame.K_a, scancode=pygame.KSCAN_Q, mod=0)
        robot.step()
    assert flicked(practice) == [3]
    assert [practice.aimers.label(seat) for seat in range(5)] == ["mouse", "pad 1", "pad 2", "key Q", "key C"]
