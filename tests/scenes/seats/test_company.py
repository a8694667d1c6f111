"""The people of an evening follow from game to game, whatever they play with."""

import pytest
from msgspec.structs import replace

from game.games.shooting_stars.view.aiming.devices import KEYS
from game.storage import people
from game.ui.input.devices import MOUSE
from tests.voyage.playing import to_the_map, words_shown
from tools.drive.phones import RobotPhone
from tools.drive.tours.common import rename


def looks(robot):
    return {each.name: (each.face, each.colour, each.shape) for each in robot.app.scene.seated}


def begin_and_leave(robot):
    robot.click("start")
    robot.app.go()
    robot.step()


def on_a_phone(robot, name, face):
    return RobotPhone(robot, replace(people.new_guest(robot.app.home, name), face=face))


@pytest.fixture
def family(robot):
    """Five people after one game, of whom Mum and Tim have no phone. Gives their looks and Zoe's phone."""
    robot.click("stargame", "seat-2:person")
    rename(robot, 0, "Mum")
    rename(robot, 1, "Tim")
    phones = [on_a_phone(robot, *each) for each in (("Gran", "owl"), ("Dad", "fox"), ("Zoe", "cat"))]
    first = looks(robot)
    begin_and_leave(robot)
    return first, phones[-1]


def test_a_game_for_two_makes_nobody_lose_their_seat_or_their_looks(robot, family):
    first, zoe = family
    zoe.tap("tic-tac-toe")
    assert looks(robot).items() < first.items()
    begin_and_leave(robot)
    robot.click("game-night")
    assert looks(robot) == first
    robot.click("back")
    to_the_map(robot)
    zoe.tap("golf")
    assert looks(robot) == first
    assert not zoe.choices()["play"].get("disabled")


def test_too_few_seats_go_to_whoever_chose_the_game_and_then_to_those_who_waited_longest(robot, family):
    rivals = []
    for _game in range(4):
        family[1].tap("battleship")
        assert "Zoe" in looks(robot)
        rivals += looks(robot).keys() - {"Zoe"}
        begin_and_leave(robot)
    assert rivals == ["Mum", "Tim", "Gran", "Dad"]


def test_someone_who_gives_up_a_seat_that_nobody_needs_has_gone_home(robot, family):
    robot.click("game-night")
    robot.click(f"seat-{list(looks(robot)).index('Tim') + 1}:remove", "back", "life-and-fortune")
    assert looks(robot).keys() == family[0].keys() - {"Tim"}


def test_those_who_raced_with_the_mouse_and_a_key_are_seated_in_the_next_lobby(robot, family):
    for device, name in ((MOUSE, "Mum"), (KEYS[0], "Tim")):
        robot.app.input_state.seats.join(device, people.called(robot.app.home, name).person)
    robot.click("shooting-stars")
    assert {each.name: (each.face, each.colour, each.shape) for each in robot.app.scene.players} == family[0]


def test_someone_without_a_seat_can_cheer(robot, family):
    robot.click("tic-tac-toe", "start")
    robot.until(lambda: "cheer:glad" in family[1].choices())
    family[1].tap("cheer:glad")
    assert "Hooray!" in words_shown(robot)
