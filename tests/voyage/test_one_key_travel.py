import pygame
import pytest

from game.storage.people import id_of
from game.ui.input.devices import OneKey
from tests.voyage.playing import flicks_so_far, open_book, page, shelve, words_shown
from tools.drive.tours.racing import race_table


@pytest.mark.parametrize("clicks", [("play",), ("golf", "play")], ids=["a stop", "golf"])
def test_whoever_joined_with_a_key_flicks_with_it(robot, home, clicks):
    shelve(home, page())
    open_book(robot)
    robot.click(*clicks)
    robot.app.input_state.seats.join(OneKey(pygame.KSCAN_Q), id_of(race_table(robot).holders[0]))
    robot.click("pause", "leave", "play")
    robot.until(lambda: race_table(robot).hand.aim)
    assert any("ress Q to aim" in line for line in words_shown(robot))
    robot.press_key(pygame.KSCAN_Q)
    robot.lift_key(pygame.KSCAN_Q)
    robot.wait(0.5)
    assert flicks_so_far(robot) == 1
