import pygame
import pytest

from game.catalog import GAMES
from game.core.records.record import Player
from game.games.shooting_stars.view.aiming.devices import KEYS
from game.games.shooting_stars.view.lobby.screen import Lobby
from game.scenes.seats import company
from game.storage import people
from game.ui.input.devices import MOUSE, Pad
from tools.drive.crowd import DEVICES, press
from tools.drive.tours.common import rename
from tools.drive.tours.shooting_stars import heat_table

A, B = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_B


def join(robot, *devices):
    robot.click("shooting-stars")
    for device in devices:
        press(robot, device)
    return robot.app.scene


def names(lobby):
    return [player.name for player in lobby.players]


def test_four_newcomers_get_from_the_menu_to_go_in_under_twenty_seconds(launch):
    robot = launch(newcomer=True)
    began = robot.app.time
    robot.click("shooting-stars")
    robot.wait(3)  # They read the screen, and then join one after another.
    for device in DEVICES[:4]:
        robot.wait(2)
        press(robot, device)
    robot.click("start")
    table = heat_table(robot)
    robot.until(lambda: table.host.now >= 0)
    assert robot.app.time - began < 20
    assert [table.aimers.device(seat) for seat in table.host.people] == list(DEVICES[:4])


@pytest.mark.parametrize("go", [pygame.CONTROLLER_BUTTON_START, pygame.CONTROLLER_BUTTON_X])
def test_pads_alone_start_a_cup_and_mashing_a_does_not(robot, go):
    for pad in (0, 0, 0, 1, 1, 0):
        robot.button(A, pad)
    assert isinstance(robot.app.scene, Lobby)
    assert not robot.app.scene.waiting
    robot.button(go, 1)
    assert heat_table(robot).host.people == (0, 1)


def test_keys_alone_start_a_cup(robot):
    robot.key(pygame.K_TAB)
    robot.key(pygame.K_RETURN)
    press(robot, KEYS[3])
    robot.key(pygame.K_RETURN)
    assert heat_table(robot).aimers.label(0) == "key P"


def test_a_pad_reaches_the_buttons_with_its_d_pad(robot):
    lobby = join(robot, Pad(0))
    robot.button(pygame.CONTROLLER_BUTTON_DPAD_LEFT)
    robot.button(pygame.CONTROLLER_BUTTON_DPAD_LEFT)
    robot.button(A)
    assert lobby.lineup.level == "hard"


def test_computers_fill_the_field_and_give_way_to_people(robot):
    lobby = join(robot, MOUSE)
    assert [player.bot for player in lobby.field] == [None, "easy", "easy", "easy"]
    for key in KEYS[:3]:
        press(robot, key)
    assert [player.bot for player in lobby.field] == [None] * 4
    robot.click("fewer-computers", "seat-2:remove", "seat-2:remove", "seat-2:remove")
    assert len(lobby.field) == 4


def test_chosen_computers_stay_when_people_join(robot):
    lobby = join(robot, MOUSE)
    robot.click("level:hard", "fewer-computers", "fewer-computers", "fewer-computers")
    assert [player.bot for player in lobby.field] == [None, "hard"]
    for key in KEYS[:2]:
        press(robot, key)
    robot.click("start")
    assert [player.bot for player in heat_table(robot).host.match.players] == [None, None, None, "hard"]


def test_a_ninth_person_is_told_that_the_seats_are_taken(robot):
    lobby = join(robot, *DEVICES, Pad(9))
    assert len(lobby.field) == 8
    assert robot.app.notices.showing


def test_people_leave_by_their_cross_by_b_or_by_unplugging_and_the_rest_keep_their_devices(robot):
    lobby = join(robot, KEYS[0], Pad(0), Pad(1), KEYS[1], MOUSE)
    robot.click("seat-1:remove")
    robot.button(B, 0)
    robot.button(B, 0)
    robot.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=1)
    robot.step()
    assert robot.app.scene is lobby
    assert [lobby.practice.aimers.device(seat) for seat in range(3)] == [KEYS[1], MOUSE, None]


def test_recent_company_is_offered_before_the_other_saved_players(robot):
    home = robot.app.home
    ada, ben = people.save(home, "Ada", 0, 0), people.save(home, "Ben", 1, 1)
    company.remember(home, [people.new_guest(home, "Cy"), Player("Ben", person=ben)])
    lobby = join(robot, Pad(0))
    assert [player.name for player in lobby.names.offered] == ["Cy", "Ben", "Ada"]
    robot.button(pygame.CONTROLLER_BUTTON_RIGHTSHOULDER)
    press(robot, KEYS[0])
    robot.click(f"person-{ada}")
    assert names(lobby) == ["Cy", "Ada"]
    assert [lobby.practice.aimers.device(seat) for seat in (0, 1)] == [Pad(0), KEYS[0]]


def test_a_dot_on_the_practice_sheet_stays_put_while_others_join(robot):
    lobby = join(robot, MOUSE)
    robot.drag((900, 400), (800, 400))
    dot = lobby.practice.host.heat.dots[0]
    press(robot, Pad(0))
    heat = lobby.practice.host.heat
    assert heat.dots == (dot, heat.sky.starts[1])
    assert dot != heat.sky.starts[0]


def test_people_are_still_seated_when_they_come_back_and_the_mouse_is_shared_again_elsewhere(robot):
    join(robot, MOUSE, KEYS[0])
    rename(robot, 1, "Kit")
    robot.click("back")
    assert robot.app.input_state.seats.may_play(MOUSE, "anybody")
    assert names(Lobby(robot.app, GAMES["shooting-stars"])) == ["Red", "Kit"]


def test_those_who_go_on_flicking_when_a_pad_drops_out_do_not_end_the_heat(robot):
    join(robot, Pad(0), Pad(1))
    robot.click("start")
    table = heat_table(robot)
    robot.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=1)
    robot.step()
    robot.tilt((-1, 0))
    robot.button(A)
    assert robot.app.scene.asked.name == "Blue"
    press(robot, KEYS[2])
    assert robot.app.scene is table
    assert table.aimers.label(1) == "key M"


def test_the_lobby_offers_the_cup_that_was_left_unfinished(robot):
    join(robot, MOUSE)
    assert not robot.find("continue")
    robot.click("start")
    sky = heat_table(robot).host.heat.sky
    robot.click("pause", "main-menu", "shooting-stars", "continue")
    assert heat_table(robot).host.heat.sky == sky
