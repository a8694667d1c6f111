import time

import pytest

from game.storage import people
from tests.household.players.test_players import enrol
from tools.drive.phones import RobotPhone
from tools.drive.robot import Named
from tools.drive.tours.common import rename


def names(robot):
    return [player.name for player in robot.app.scene.players]


@pytest.mark.parametrize("setup", ["game-night", "stargame", "life-and-fortune"])
def test_giving_up_a_seat_leaves_no_stand_in(robot, setup):
    robot.click(setup, "seat-2:person")
    enrol(robot, "Ada", "Ben", "Cy")
    robot.click(Named("Ben"))
    assert names(robot) == ["Ada", "Cy"]


def test_a_computer_takes_a_seat_that_a_night_cannot_do_without(robot):
    robot.click("game-night", "seat-2:person")
    enrol(robot, "Ada", "Ben")
    robot.click(Named("Ben"))
    assert [player.bot for player in robot.app.scene.players] == [None, "easy"]


def test_people_and_guests_who_have_just_played_are_seated_at_the_next_game(robot):
    robot.click("tic-tac-toe", "seat-2:person")
    enrol(robot, "Ada")
    rename(robot, 1, "Gran")
    robot.click("start", "pause", "main-menu", "battleship")
    assert names(robot) == ["Ada", "Gran"]
    robot.click("back", "game-night")
    assert names(robot) == ["Ada", "Gran"]


def test_starting_with_untouched_seats_counts_and_yesterdays_company_does_not(launch, monkeypatch):
    robot = launch()
    robot.click("tic-tac-toe")
    enrol(robot, "Ada", "Ben")
    robot.click("back", "battleship")
    rename(robot, 0, "Cy")
    rename(robot, 1, "Di")
    tomorrow = time.time() + 86_400
    monkeypatch.setattr(time, "time", lambda: tomorrow)
    robot = launch()
    robot.click("tic-tac-toe")
    assert names(robot) == ["Ada", "Ben"]
    robot.click("start", "pause", "main-menu", "battleship")
    assert names(robot) == ["Ada", "Ben"]


def test_a_computer_chosen_in_someones_place_stays(robot):
    robot.click("tic-tac-toe")
    enrol(robot, "Ada", "Ben")
    robot.click("start", "pause", "main-menu", "battleship", "seat-2:hard", "back", "battleship")
    assert names(robot) == ["Ada", "Vega"]


def levels(robot):
    return [player.bot for player in robot.app.scene.players]


@pytest.mark.parametrize("setup", ["game-night", "stargame", "stroke-star", "tic-tac-toe"])
def test_the_default_computer_gives_way_to_a_second_person_and_comes_back_for_one_alone(robot, setup):
    robot.click(setup)
    enrol(robot, "Ada")
    assert levels(robot) == [None, "easy"]
    enrol(robot, "Ben")
    assert names(robot) == ["Ada", "Ben"]
    robot.click(Named("Ben"))
    assert levels(robot) == [None, "easy"]
    RobotPhone(robot, people.new_guest(robot.app.home, "Gran"))
    assert names(robot) == ["Ada", "Gran"]


def test_the_default_computer_leaves_when_the_second_person_takes_another_seat(robot):
    robot.click("game-night", "add-a-player")
    enrol(robot, "Ada", "Ben")
    assert names(robot) == ["Ada", "Ben"]


@pytest.mark.parametrize("level", ["easy", "hard"])
def test_a_computer_that_was_chosen_stays_even_after_a_restart(launch, level):
    launch().click("game-night", f"seat-2:{level}")
    robot = launch()
    robot.click("game-night")
    enrol(robot, "Ada", "Ben")
    assert levels(robot) == [None, level, None]
