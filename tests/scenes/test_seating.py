import time

import pytest

from tests.menu.test_players import enrol
from tools.tours.common import rename


def names(robot):
    return [player.name for player in robot.app.scene.players]


@pytest.mark.parametrize("setup", ["Game night", "StarGame", "The Life and Fortune"])
def test_giving_up_a_seat_leaves_no_stand_in(robot, setup):
    robot.click(setup, "Seat 2: Person")
    enrol(robot, "Ada", "Ben", "Cy")
    robot.click("Ben")
    assert names(robot) == ["Ada", "Cy"]


def test_a_computer_takes_a_seat_that_a_night_cannot_do_without(robot):
    robot.click("Game night", "Seat 2: Person")
    enrol(robot, "Ada", "Ben")
    robot.click("Ben")
    assert [player.bot for player in robot.app.scene.players] == [None, "easy"]


def test_people_and_guests_who_have_just_played_are_seated_at_the_next_game(robot):
    robot.click("Tic Tac Toe", "Seat 2: Person")
    enrol(robot, "Ada")
    rename(robot, 1, "Gran")
    robot.click("Start", "Pause", "Main menu", "Battleship")
    assert names(robot) == ["Ada", "Gran"]
    robot.click("Back", "Game night")
    assert names(robot) == ["Ada", "Vega", "Gran"]


def test_starting_with_untouched_seats_counts_and_yesterdays_company_does_not(launch, monkeypatch):
    robot = launch()
    robot.click("Tic Tac Toe")
    enrol(robot, "Ada", "Ben")
    robot.click("Back", "Battleship")
    rename(robot, 0, "Cy")
    rename(robot, 1, "Di")
    tomorrow = time.time() + 86_400
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    robot = launch()
    robot.click("Tic Tac Toe")
    assert names(robot) == ["Ada", "Ben"]
    robot.click("Start", "Pause", "Main menu", "Battleship")
    assert names(robot) == ["Ada", "Ben"]


def test_a_computer_chosen_in_someones_place_stays(robot):
    robot.click("Tic Tac Toe")
    enrol(robot, "Ada", "Ben")
    robot.click("Start", "Pause", "Main menu", "Battleship", "Seat 2: Hard", "Back", "Battleship")
    assert names(robot) == ["Ada", "Vega"]
