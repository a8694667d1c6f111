import errno
import json
import os
import shutil
from functools import partial

import pygame
import pytest

from game.games.tic_tac_toe.view.table import BoardTable
from game.sky.library import skies
from tests.support.records import SAMPLES, record_of, showing, sit_down
from tools.drive.monkey import legs
from tools.drive.tours.editor import draw, editor_of, loop
from tools.measure import kills

FIRST_RELEASE = SAMPLES / "format-1"
ONE_OF_EACH = {
    path.parent if path.parent.name != "setups" else path: path.relative_to(FIRST_RELEASE).as_posix()
    for path in sorted(FIRST_RELEASE.rglob("*.json"))
}


def mark(robot, *boxes):
    for box in boxes:
        robot.tap(robot.app.scene.fields.in_box(box))
        robot.skip()


def logs(home, folder):
    return sorted(json.loads(path.read_bytes())["log"] for path in home.glob(f"{folder}/*.json"))


@pytest.mark.parametrize("seed", range(1, 4))
def test_a_monkey_breaks_nothing(seed):
    assert legs.from_the_menu(seed, 3000).total() >= 3000


def test_a_monkey_can_begin_at_a_stop_of_a_tour():
    scene, seen = legs.from_a_tour("race-setup", {"AllSkies"}, 1, 200)
    assert scene == "AllSkies"
    assert seen[scene]


@pytest.mark.parametrize("activity", ["stargame", "shooting-stars", "editor"])
def test_a_kill_loses_at_most_the_change_being_written(activity):
    assert kills.kill_once(activity, 1) <= 1


@pytest.mark.parametrize("code", [errno.ENOSPC, errno.EROFS], ids=errno.errorcode.get)
def test_a_game_played_while_nothing_can_be_written_is_kept_once_something_can(
    robot, home, monkeypatch, code
):
    def refuse(_):
        raise OSError(code, os.strerror(code))

    sit_down(robot, record_of("tic-tac-toe", 2, "mark a1"))
    with monkeypatch.context() as broken:
        broken.setattr(os, "fsync", refuse)
        mark(robot, 3, 1)
        assert os.strerror(code) in robot.app.notices.showing
        robot.click("pause", "main-menu", "continue")
        mark(robot, 4, 2)
        robot.until(lambda: showing(robot) == "Results")
        assert (logs(home, "saves"), logs(home, "records")) == ([["mark a1"]], [])
    robot.click("main-menu", "settings", "pace:brisk")
    assert (logs(home, "saves"), list(map(len, logs(home, "records")))) == ([], [5])


@pytest.mark.parametrize(
    "spoil",
    [lambda data: data[:-20], lambda data: data.replace(b'"format": 1', b'"format": 99', 1)],
    ids=["damaged", "newer"],
)
@pytest.mark.parametrize("name", ONE_OF_EACH.values())
def test_a_bad_file_of_any_kind_is_reported_and_kept(launch, home, capsys, name, spoil):
    shutil.copytree(FIRST_RELEASE, home)
    bad = spoil((home / name).read_bytes())
    (home / name).write_bytes(bad)
    robot = launch((320, 180))
    visits = {
        "settings": ["settings", "pace:relaxed"],
        "setups/game-night": [
            "game-night",
            "host",
            "end-the-night",
            "yes",
            "done",
            "game-night",
            "evening:long",
        ],
        "setups/stroke-star": ["stroke-star", "house-rules", "best-of:5"],
        "setups/stargame": ["stargame", "add-a-player"],
        "setups": [
            "battleship",
            "best-of:5",
            "back",
            "tic-tac-toe",
            "best-of:5",
            "back",
            "life-and-fortune",
            "add-a-player",
        ],
        "skies": ["stroke-star"],
        "practice": ["stroke-star", "all-skies", "maps/whale", "seat-2:remove", "start"],
        "drafts": ["sky-editor"],
        "people": ["players"],
        "records": ["replays"],
        "saves": ["replays", "games:false"],
        "nights/games": ["game-night", "play"],
        "": ["game-night"],
    }
    for key in next(clicks for start, clicks in visits.items() if name.startswith(start)):
        robot.until(partial(robot.find, key))
        robot.click(key)
    robot.wait(0.2)
    assert name in capsys.readouterr().err
    assert bad in [path.read_bytes() for path in home.rglob("*") if path.is_file()]


def test_two_copies_that_continue_one_game_each_keep_their_own(launch, home):
    one = launch()
    sit_down(one, record_of("tic-tac-toe", 2, "mark a1"))
    other = launch()
    other.click("continue")
    mark(one, 1)
    mark(other, 2)
    mark(one, 4)
    assert logs(home, "saves") == [["mark a1", "mark b1", "mark b2"], ["mark a1", "mark c1"]]


def test_two_copies_lose_neither_skies_nor_settings(launch):
    one = launch()
    one.click("sky-editor", "save", "done")
    other = launch()
    other.click("sky-editor", "library", "skies/", "edit")
    for robot, radius in ((one, 50), (other, 70)):
        draw(robot, loop((148, 105), radius))
        robot.click("save")
    assert {offer.sky for offer in skies.own(one.app.home)} == {
        editor_of(robot).file.sky for robot in (one, other)
    }
    one.click("leave", "settings", "pace:brisk")
    other.click("leave", "settings", "motion:true")
    assert (launch().app.settings.calm, launch().app.settings.pace) == (True, "brisk")


def test_an_unexpected_error_keeps_the_game_writes_a_log_and_says_where(robot, home, monkeypatch):
    sit_down(robot, record_of("tic-tac-toe", 2, "mark a1"))

    def fail(table, canvas):
        robot.post(pygame.QUIT)
        raise ZeroDivisionError

    monkeypatch.setattr(BoardTable, "draw", fail)
    robot.post(pygame.MOUSEMOTION, (5, 5))
    robot.loop.run()
    [log] = home.glob("logs/*.txt")
    assert (showing(robot), logs(home, "saves")) == ("Menu", [["mark a1"]])
    assert (str(log) in robot.app.notices.showing, "ZeroDivisionError" in log.read_text()) == (True, True)
