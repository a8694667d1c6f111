import ctypes
import sys

import pygame
import pytest

from game.catalog import GAMES
from game.editor.edits import is_blank
from game.storage.people import old_guest_id
from game.ui.input.devices import Pad
from game.ui.widgets import hints
from tests.support.hands import Hands, in_a_turn, routes
from tests.support.records import race, record_of, showing, sit_down


@pytest.mark.parametrize("pad", [None, 0], ids=["keyboard", "gamepad"])
@pytest.mark.parametrize("game", [game.id for game in GAMES.values() if not game.real_time])
def test_a_game_is_finished_without_the_mouse(robot, home, game, pad):
    hands = Hands(robot, pad)
    hands.choose(game, "start")
    hands.play_on(until=lambda: in_a_turn(robot, 2))
    if pad is not None:
        table, log = robot.app.scene, robot.app.scene.match.record.log
        robot.tilt((-0.5, 0))
        robot.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
        robot.wait(1)
        assert (showing(robot), table.match.record.log, robot.app.input_state.tilt()) == (
            "Pause",
            log,
            (0, 0),
        )
        robot.post(pygame.CONTROLLERDEVICEADDED, device_index=0)
        hands.pad = 1
        hands.choose("resume")
    hands.play_on()
    assert robot.app.scene.match.over
    assert len(list(home.glob("records/*.json"))) == 1
    hands.choose("main-menu")
    assert showing(robot) == "Menu"


@pytest.mark.parametrize(
    "way_there",
    [
        (),
        ("settings",),
        ("stroke-star",),
        ("stargame",),
        ("game-night",),
        ("sky-editor",),
        ("sky-editor", "library"),
        ("players", "new-player"),
    ],
    ids=str,
)
def test_the_arrows_reach_every_control(robot, way_there):
    Hands(robot, 0).choose(*way_there or ("settings", "done"))
    widgets = list(robot.app.scene.offered())
    assert {widget.id for widget, _ in routes(robot.app.scene.controls.focused, widgets)} == {
        widget.id for widget in widgets
    }


def test_a_name_is_entered_with_a_gamepad_in_another_alphabet(robot):
    Hands(robot, 0).choose("players", "new-player", "letter-z", "letter-o", "alphabet", "letter-ë", "done")
    assert [person.name for person in robot.app.scene.roster.values()] == ["Zoë"]


def test_a_name_is_pasted(robot):
    robot.click("players", "new-player")
    pygame.scrap.put_text(" 太郎\r\n")
    robot.key(pygame.K_v, pygame.KMOD_LCTRL)
    assert robot.app.scene.name == "太郎"


def test_with_one_pad_each_a_pad_plays_only_its_own_seat(robot):
    robot.click("settings", "gamepads:true", "done")
    table = sit_down(robot, record_of("tic-tac-toe", 2))
    robot.button(pygame.CONTROLLER_BUTTON_DPAD_DOWN, 0)
    robot.tilt((0, 0), 1)
    marks = []
    for pad in (0, 0, 1, 1, 0):
        robot.button(pygame.CONTROLLER_BUTTON_DPAD_UP if marks else pygame.CONTROLLER_BUTTON_DPAD_LEFT, pad)
        robot.button(pygame.CONTROLLER_BUTTON_A, pad)
        robot.wait(1)
        marks.append(len(table.match.state.marks))
    assert marks == [1, 1, 2, 2, 3]
    assert robot.app.input_state.seats.owners == {Pad(0): old_guest_id("A"), Pad(1): old_guest_id("B")}


def test_the_stick_pulls_the_pencil_and_the_hints_name_the_device(robot):
    table = sit_down(robot, race("pass"))
    robot.tilt((-0.95, 0))
    assert (table.hand.keys_and_pad.aim.angle, table.hand.keys_and_pad.aim.pressure) == pytest.approx(
        (0, 1), abs=1e-3
    )
    assert hints.named(table.hints(), robot.app.input_state.scheme)["A"] == "Flick"
    robot.key(pygame.K_UP)
    assert hints.named(table.hints(), robot.app.input_state.scheme)["Enter"] == "Flick"
    robot.move((5, 5))
    assert hints.named(table.hints(), robot.app.input_state.scheme) == {}


def test_a_held_arrow_repeats_until_it_is_let_go(robot):
    table = sit_down(robot, race("pass"))
    robot.post(pygame.KEYDOWN, key=pygame.K_UP, mod=0)
    robot.wait(2)
    robot.post(pygame.KEYUP, key=pygame.K_UP)
    robot.key(pygame.K_DOWN)
    robot.wait(1)
    assert table.hand.keys_and_pad.aim.pressure == pytest.approx(0.95)


def test_a_sky_is_drawn_with_a_gamepad(robot):
    hands = Hands(robot, 0)
    hands.choose("sky-editor", "sheet")
    hands.press(pygame.K_RETURN)
    for way in ((1, 0), (0, 1), (-1, 0), (0, -1)):
        robot.tilt(way)
        robot.wait(0.5)
    robot.tilt((0, 0))
    hands.press(pygame.K_RETURN, pygame.K_ESCAPE)
    assert not is_blank(robot.app.scene.file.sky)
    hands.choose("play-alone")
    assert len(robot.app.scene.match.players) == 1


def test_reduced_motion_leaves_out_the_tumbling_and_the_shaking(robot):
    robot.click("settings", "motion:true", "done")
    table = sit_down(robot, record_of("stargame", 1))
    robot.click("throw")
    robot.wait(0.5)
    robot.app.shake(20)
    robot.wait(0.1)
    assert (table.person_to_play is not None, sorted(die.face for die in table.tray.dice)) == (
        True,
        list(table.shown.dice),
    )
    assert robot.at_rest


def test_an_arrow_out_of_turn_leaves_the_focus_on_the_board(robot):
    hands = Hands(robot)
    hands.choose("battleship", "start", "shuffle")
    assert robot.app.scene.controls.focused.id == "shuffle"
    hands.choose("ready")
    table = robot.app.scene
    robot.until(lambda: table.person_to_play)
    box = table.controls.focused.id
    hands.press(pygame.K_RETURN, pygame.K_RIGHT)
    robot.until(lambda: table.person_to_play)
    robot.step()
    assert table.controls.focused.id == box


def test_the_focus_stays_on_the_box_that_was_marked_and_the_pointer_returns_to_it(robot):
    hands = Hands(robot)
    hands.choose("tic-tac-toe", "start", "box-5")
    robot.wait(3)
    hands.press(pygame.K_ESCAPE, pygame.K_ESCAPE)
    table = robot.app.scene
    assert (table.controls.focused.id, table.fields.box_at(robot.app.pointer)) == ("box-5", 4)


def test_after_the_last_throw_the_focus_is_on_the_box_worth_most(robot):
    roll = "roll 1 1 1 4 4"
    table = sit_down(robot, record_of("stargame", 1, roll, "keep", roll, "keep", roll))
    robot.key(pygame.K_TAB)
    assert table.controls.focused.id == "full-house"


@pytest.mark.skipif(sys.platform != "linux", reason="reaches SDL through pygame's own library")
def test_a_pad_that_sdl_itself_announces_is_opened_used_and_missed(robot, monkeypatch):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    sdl, game_controller = ctypes.CDLL(pygame.base.__file__), 1
    sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
    robot.app.input_state.pads.open()
    table = sit_down(robot, record_of("tic-tac-toe", 2))
    index = sdl.SDL_JoystickAttachVirtual(game_controller, 6, 15, 0)
    pad = ctypes.c_void_p(sdl.SDL_JoystickOpen(index))
    robot.step()
    for button in (pygame.CONTROLLER_BUTTON_DPAD_UP, pygame.CONTROLLER_BUTTON_A):
        for down in (1, 0):
            sdl.SDL_JoystickSetVirtualButton(pad, button, down)
            robot.step()
    sdl.SDL_JoystickDetachVirtual(index)
    robot.step()
    assert (table.match.record.log, showing(robot)) == (("mark b1",), "Pause")
