"""Whatever cannot be written is reported, retried, and not given up without asking."""

import errno
import json
import os

import pygame
import pytest

from game.sky.generate import seeds
from game.sky.library import skies
from game.storage import files
from game.storage.home import Home
from game.storage.settings import Settings
from tests.support.records import record_of, sit_down


class Disk:
    full = False


@pytest.fixture
def disk(monkeypatch):
    disk = Disk()

    def sync(descriptor):
        if disk.full:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", sync)
    return disk


@pytest.mark.parametrize(
    "action",
    [
        lambda folder: folder.export("Book", ".json", b"{}"),
        lambda folder: skies.keep(folder, seeds.blank()),
        lambda folder: folder.unbin("skies/gone.json"),
    ],
    ids=["export", "save", "restore"],
)
def test_an_action_that_cannot_write_says_so_each_time(home, disk, action):
    folder, disk.full = Home(home), True
    for _ in range(3):
        assert not action(folder)
        assert ["Nothing can be saved" in warning for warning in folder.warnings] == [True]
        folder.warnings.clear()


def test_an_export_that_fails_is_reported_after_the_first_notice_has_faded(robot, disk):
    robot.click("sky-editor", "print-or-share")
    disk.full = True
    for _ in range(2):
        robot.click("picture")
        assert "No space left" in robot.app.notices.showing
        robot.until(lambda: not robot.app.notices.showing)


def test_saving_over_a_newer_releases_file_fails_and_says_so_each_time(home):
    files.write(home / "settings.json", {"format": 99})
    folder = Home(home)
    folder.load("settings.json", Settings)
    for _ in range(2):
        folder.warnings.clear()
        assert folder.store_now("settings.json", Settings()) == ""
        assert ["not saved" in warning for warning in folder.warnings] == [True]


def test_saving_in_the_background_warns_once_each_time_that_the_disk_fills(home, disk):
    folder, warned = Home(home), []
    for disk.full in (True, True, False, True):
        folder.store("settings.json", Settings())
        folder.close()
        warned.append(len(folder.warnings))
        folder.warnings.clear()
    assert warned == [1, 0, 0, 1]


def test_a_file_deleted_with_changes_unwritten_stays_deleted_and_keeps_them(home, disk):
    folder = Home(home)
    folder.store_now("settings.json", Settings(volume=0.1))
    disk.full = True
    folder.store("settings.json", Settings(volume=0.2))
    assert folder.bin("settings.json")
    disk.full = False
    folder.close()
    kept = {path.parent.name: json.loads(path.read_bytes())["volume"] for path in home.rglob("settings*")}
    assert kept == {"deleted": 0.2}


@pytest.fixture
def unsaved_move(robot, disk):
    table = sit_down(robot, record_of("tic-tac-toe", 2))
    disk.full = True
    robot.tap(table.fields.in_box(0))
    robot.wait(1)


@pytest.mark.usefixtures("unsaved_move")
@pytest.mark.parametrize(
    "leave",
    [
        lambda robot: robot.click("pause", "main-menu", "quit"),
        lambda robot: robot.post(pygame.WINDOWCLOSE),
        lambda robot: robot.post(pygame.QUIT),
    ],
    ids=["menu", "close-button", "system"],
)
def test_quitting_with_unsaved_work_asks(robot, leave):
    leave(robot)
    robot.step()
    assert robot.app.running
    robot.click("yes")
    assert not robot.app.running


@pytest.mark.usefixtures("unsaved_move")
def test_ctrl_c_with_unsaved_work_asks(robot, monkeypatch):
    def interrupt(seconds):
        if robot.find("yes"):
            return robot.app.quit_anyway()
        raise KeyboardInterrupt

    monkeypatch.setattr(robot.loop, "step", interrupt)
    robot.loop.run()
    assert robot.app.scene.title == "Quit without saving?"


@pytest.mark.usefixtures("unsaved_move")
def test_staying_saves_the_work_once_there_is_room(robot, disk, home):
    table = robot.app.scene
    for _ in range(2):
        robot.post(pygame.WINDOWCLOSE)
        robot.step()
    robot.click("no")
    assert (robot.app.running, robot.app.scene) == (True, table)
    disk.full = False
    robot.post(pygame.WINDOWCLOSE)
    robot.step()
    [save] = home.glob("saves/*")
    assert (robot.app.running, json.loads(save.read_bytes())["log"]) == (False, ["mark a1"])
