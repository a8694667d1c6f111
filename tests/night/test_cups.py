"""A cup of Shooting Stars as a round of a night, and the choice of an evening."""

import shutil
from functools import partial
from random import Random

import pygame
import pytest
from msgspec.structs import replace

from game.core.records.night import Night
from game.core.records.record import Player
from game.games.shooting_stars.view.aiming.devices import KEYS
from game.night import cups, plan
from game.night.evening import Evening
from game.night.view.setup import NightLineup
from game.scenes.seats.lineup import seated
from game.storage import nights, people
from game.storage.home import Home
from game.ui.input.devices import MOUSE
from tests.support.records import SAMPLES, match_of, showing
from tools.drive.crowd import DEVICES, press
from tools.drive.phones import RobotPhone
from tools.drive.tours.shooting_stars import play_the_heat_out

CUP, RACE = "shooting-stars", "stroke-star"


def sit_down(robot):
    robot.click("play")
    robot.until(lambda: showing(robot) == "Claiming")


@pytest.mark.parametrize(
    ("people", "phones", "pads", "lacking"), [(5, 0, 0, 0), (6, 0, 0, 1), (8, 1, 1, 1), (8, 2, 1, 0)]
)
def test_the_mouse_and_four_keys_count_as_hands_and_computers_need_none(people, phones, pads, lacking):
    players = [Player("Ada")] * people + [Player("Pip", "easy")] * (8 - people)
    assert cups.devices_lacking(players, phones, pads) == lacking


def test_six_take_turns_until_one_of_them_has_a_phone(robot):
    robot.click("game-night", "seat-2:person", *["add-a-player"] * 4)
    setup = robot.app.scene
    assert setup.rounds == (RACE,) * 4
    RobotPhone(robot, setup.players[0])
    assert setup.rounds == (CUP, RACE, CUP, CUP)


def test_those_with_only_a_mouse_take_turns_instead_and_can_change_back(robot, home):
    robot.click("game-night", "seat-2:person", "start")
    sit_down(robot)
    robot.click("take-turns")
    assert (robot.app.scene.fixture.game, robot.app.scene.night.sharing) == (RACE, True)
    assert not robot.app.home.names("saves") + robot.app.home.names("nights/games")
    robot.click("host", "all-at-once")
    assert robot.app.scene.fixture.game == CUP


def test_a_child_who_pressed_out_of_turn_is_swapped_back_before_the_heat_and_during_it(robot):
    robot.click("game-night", "seat-2:person", "start")
    sit_down(robot)
    warm_up, table = robot.app.scene, robot.app.scenes[-2]
    assert robot.find("go").disabled
    press(robot, KEYS[0])
    press(robot, MOUSE)
    press(robot, KEYS[0])
    robot.wait(0.5)
    assert robot.app.scene is warm_up
    robot.click("swap-1", "go")
    assert (robot.app.scene, table.aimers.device(0), table.aimers.device(1)) == (table, MOUSE, KEYS[0])
    robot.click("pause", "swap-devices", "swap-2", "go")
    assert (robot.app.scene, table.aimers.device(0), table.aimers.device(1)) == (table, KEYS[0], MOUSE)


def test_everyone_flicks_their_own_pencil_before_the_first_cup_and_no_lesson_is_offered(robot):
    robot.app.change_settings(dismissed=())
    phones = [RobotPhone(robot, people.new_guest(robot.app.home, name)) for name in ("Ada", "Bo")]
    robot.click("game-night", "start")
    sit_down(robot)
    warm_up, table = robot.app.scene, robot.app.scenes[-2]
    robot.wait(1)
    phones[1].flick((-0.5, 0))
    robot.until(lambda: warm_up.practice.host.match.record.log)
    assert list(warm_up.practice.host.match.movers) == [[each.name for each in warm_up.people].index("Bo")]
    phones[0].tap("go")
    assert (robot.app.scene, table.host.match.record.log) == (table, ())


def test_a_cup_is_resumed_takes_a_latecomer_and_can_be_skipped(launch, monkeypatch):
    robot = launch(frame_rate=10)
    monkeypatch.setattr(robot.loop, "draw", lambda *_seconds: None)
    robot.click("game-night", "start", "host", "best-of:5", "done")
    sit_down(robot)
    press(robot, DEVICES[0])
    robot.click("go")
    play_the_heat_out(robot)
    robot.key(pygame.K_ESCAPE)
    RobotPhone(robot, people.new_guest(robot.app.home, "Gran")).tap("join-the-night")
    robot.app.quit()

    robot = launch()
    robot.click("continue-game-night")
    sit_down(robot)
    heat = robot.app.scenes[-2].host.match
    assert (heat.series.number, heat.series.best_of, len(heat.players)) == (2, 5, 2)
    robot.click("take-turns", "no", "standings", "host", "skip")
    assert not robot.app.scene.beneath.evening.fixture.skipped
    robot.click("yes")
    night = robot.app.scene.night
    assert (night.fixtures[0].skipped, len(night.fixtures[1].seats)) == (True, 3)
    assert len(robot.app.home.names("saves")) == 1


def test_each_cup_of_a_short_night_has_its_own_kinds_of_sky(home):
    night = plan.begun(seated([*map(Player, "ABCDE")]), plan.preset("short"), Random(1), preset="short")
    for number, kinds in ((0, {"wax", "blots"}), (2, {"bands", "wormholes"}), (3, {"winds", "planets"})):
        earlier = [
            replace(night.fixtures[0], round=each, skipped=each < number) for each in range(number + 1)
        ]
        evening = Evening(Home(home), nights.new_name(), replace(night, fixtures=tuple(earlier)), Random(1))
        record = evening.first_record(Random(number))
        assert kinds & set(match_of(record).state.sky.kinds)


def test_computers_play_a_whole_cup_unwatched(robot):
    robot.click("game-night", "seat-1:easy", "evening:our-own", f"add:{CUP}", "start")
    robot.click("host", "best-of:3", "done", "skip-to-the-result")
    robot.until(partial(robot.find, "done"))
    assert sorted(robot.app.scene.night.fixtures[0].points) == [0, 6]
    assert len(robot.app.home.names("records")) == 3


def test_a_child_gets_another_partner_when_a_computer_takes_over_from_theirs(home):
    players = seated([Player("Kit", child=True), *map(Player, "ABC")])
    evening = Evening(
        Home(home), nights.new_name(), plan.begun(players, ["battleship"], Random(1)), Random(1)
    )

    def partner():
        return next(each for team in evening.fixture.teams if 0 in team for each in team if each)

    evening.hand_over([replace(players[away := partner()], bot="easy")])
    assert partner() != away


@pytest.mark.parametrize("release", ["format-1", "release-9719d9b"])
def test_a_remembered_old_preset_becomes_the_new_one(home, release):
    shutil.copytree(SAMPLES / release, home)
    lineup = Home(home).load("setups/game-night.json", NightLineup)
    assert lineup.preset == "short"
    assert not replace(lineup, evening="our-own").preset
    assert not replace(lineup, games=lineup.games[1:]).preset


@pytest.mark.parametrize("release", ["format-2", "release-9719d9b"])
def test_an_older_night_keeps_its_programme(home, release):
    shutil.copytree(SAMPLES / release, home)
    (name,) = (store := Home(home)).names("nights")
    evening = Evening(store, name, stored := store.load(name, Night), Random(1))
    while not evening.night.over:
        evening.skip()
    assert sorted(each.game for each in evening.night.fixtures) == sorted(stored.programme)
