import math

import pygame
import pytest
from msgspec.structs import replace

from game.core.records.record import Player, Record
from game.games.shooting_stars.manifest import GAME
from game.games.shooting_stars.view.arena.pause import HeatPause
from game.games.shooting_stars.view.lobby.claiming import Claiming
from game.scenes.modes.replay import replay_table
from tools.drive.crowd import open_heat

A = pygame.CONTROLLER_BUTTON_A
SKY = {
    "format": 2,
    "name": "Field",
    "outline": [[10, 10], [287, 10], [287, 200], [10, 200]],
    "starts": [[40, 100], [55, 85]],
    "star": {"at": [130, 100], "radius": 6},
}
PAIR = Player("Ada", person="ada"), Player("Ben", person="ben")  # Ada has the mouse, and Ben a pad.
RECORD = Record(2, GAME.id, PAIR, (), sky=SKY)
CLOSE_FINISH = "flick 0 0 70,100 100,100", "flick 1 100 80,85 105,85", "flick 0 2500 115,100 126,100"


@pytest.fixture
def robot(launch):
    return launch(frame_rate=60)


@pytest.fixture
def heard(robot, monkeypatch):
    names = []
    monkeypatch.setattr(robot.app.sound, "play", lambda name, *more, **where: names.append(name))
    return names


def at_go(robot):
    table = open_heat(robot, RECORD)
    robot.until(lambda: not table.countdown.running)
    robot.step()
    return table


def watching(robot, *log):
    robot.app.go(table := replay_table(robot.app, GAME, replace(RECORD, log=log)))
    return table


def test_three_beeps_count_down_to_go(robot, heard):
    table = at_go(robot)
    assert heard == ["beep", "beep", "beep", "go"]
    assert 0 <= table.host.now < 50


def test_a_release_is_drawn_and_heard_by_the_next_frame_but_one(robot, heard):
    table = at_go(robot)
    robot.pull((900, 900), (780, 900))
    robot.wait(1)
    canvas, (x, y) = robot.app.window.canvas, table.arena.face_at(0)
    before, frames = canvas.surface.copy(), 0
    left_of_the_face = canvas.to_pixels(pygame.FRect(x - 44, y - 6, 12, 12))

    def has_moved():
        old, new = (each.subsurface(left_of_the_face) for each in (before, canvas.surface))
        return table.arena.face_at(0)[0] > x and pygame.image.tobytes(old, "RGB") != pygame.image.tobytes(
            new, "RGB"
        )

    robot.post(pygame.MOUSEBUTTONUP, (780, 900), button=pygame.BUTTON_LEFT)
    while not has_moved() and frames < 10:
        robot.step()
        frames += 1
    assert frames <= 2
    assert heard[-1].startswith("scratch")


def test_a_snip_rumbles_the_victim_and_slides_them_back(robot, heard):
    table, rumbled = watching(robot, "flick 0 0 60,100 90,100", "flick 1 1000 55,95 55,105 55,115"), []
    table.arena.on_snip = rumbled.append
    victim = table.arena.animator.runners[0]
    robot.until(lambda: "snip" in heard)
    assert (rumbled, table.commentary, table.arena.mood(0)) == ([0], "Ben snips Ada!", "shocked")
    robot.wait(0.15)
    assert 55 < victim.dot[0] < 90
    robot.wait(0.5)
    assert victim.dot == (55, 100)
    assert math.dist(table.arena.face_at(0), table.arena.face_at(1)) > 85


def test_a_close_finish_is_in_slow_motion_and_its_margin_is_told(robot, heard):
    table = watching(robot, *CLOSE_FINISH, "flick 1 3100 115,92 127,98")
    robot.until(lambda: table.host.heat.home)
    began = table.host.now
    robot.wait(1)
    assert table.commentary == "Photo finish!"
    assert table.host.now - began == pytest.approx(250, abs=20)
    robot.until(lambda: "home" in heard)
    assert table.commentary == "Ada beats Ben by 0.60 s!"


def test_the_last_ten_seconds_are_counted_down_to_a_whistle(launch, monkeypatch):
    robot, heard = launch(frame_rate=20), []
    monkeypatch.setattr(robot.app.sound, "play", lambda name, *more, **where: heard.append(name))
    table = watching(robot, *CLOSE_FINISH, "end")
    table.mode.seek(3)
    robot.click("play")
    robot.until(lambda: table.host.heat.over)
    assert [name for name in heard if name in ("count", "beep", "whistle")] == [
        *["count"] * 6,
        *["beep"] * 3,
        "whistle",
    ]


def test_a_pause_stops_the_clock_until_after_a_short_countdown(robot):
    table = at_go(robot)
    robot.key(pygame.K_ESCAPE)
    paused_at = table.host.now
    robot.button(A)  # Ben was still flicking.
    robot.wait(1)
    assert isinstance(robot.app.scene, HeatPause)
    robot.click("resume")
    robot.wait(1)
    assert (table.host.now, table.countdown.running) == (paused_at, True)
    robot.wait(1)
    assert table.host.now > paused_at


def test_a_pad_aims_and_pulses_without_working_the_pause_button(robot):
    table = at_go(robot)
    robot.tilt((-0.7, 0))
    robot.button(A)
    assert robot.app.scene is table
    assert table.arena.is_pulsing(1)
    assert len(table.host.match.record.log) == 1


def test_a_pad_that_drops_out_stops_the_heat_and_gets_its_seat_back(robot):
    table = at_go(robot)
    robot.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=0)
    stopped_at = table.host.now
    robot.wait(1)
    assert isinstance(robot.app.scene, Claiming)
    robot.button(A, pad=5)
    assert (robot.app.scene, table.host.now, table.countdown.running) == (table, stopped_at, True)


def test_a_replay_seeks_by_the_second_in_both_directions(robot):
    table = watching(robot, *CLOSE_FINISH, "end")
    ada = lambda: table.arena.animator.runners[0]  # noqa: E731
    table.mode.seek(5)
    assert (table.host.now, ada().home) == (5000, True)
    table.mode.seek(2)
    robot.wait(0.2)
    assert (table.host.now, ada().home, ada().dot) == (2000, False, (100, 100))
    robot.click("to-the-start")
    assert ada().dot == (40, 100)
    robot.key(pygame.K_SPACE)
    robot.wait(1)
    assert table.host.now == pytest.approx(1000, abs=40)
