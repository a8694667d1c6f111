import math
import os

import pygame.system
import pytest
from hypothesis import settings

from game.core import tasks
from game.ui.text import language
from tools.drive.robot import Robot, without_a_screen

settings.register_profile("quick", max_examples=60, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")
without_a_screen()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """The players' folder, empty for each test."""
    monkeypatch.setitem(os.environ, "PAPER_STARS_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def english(monkeypatch):
    """Whatever the machine speaks, and whatever the last test did."""
    monkeypatch.setattr(pygame.system, "get_pref_locales", list)
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    language.speak("en")


@pytest.fixture
def slice_seconds():
    """How long a task may run in one frame. Without a limit, no test depends on the machine's speed."""
    return math.inf


@pytest.fixture
def launch(home, monkeypatch, slice_seconds):
    """Starts the game. Starting it again is like a restart after a kill: nothing is shut down first."""
    robots = []
    monkeypatch.setattr(tasks, "_SLICE_SECONDS", slice_seconds)

    def launch(size=(640, 360), *, frame_rate=20, **details):
        robots.append(Robot(home, size, frame_rate=frame_rate, **details))
        return robots[-1]

    yield launch
    for robot in robots:
        robot.close()


@pytest.fixture
def robot(launch):
    return launch()
