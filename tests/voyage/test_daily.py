"""Tonight's sky: the same on every processor, a fair race on a picture, and true to what was played."""

import os
import shutil
import subprocess
import sys
from datetime import date, timedelta
from pathlib import Path

import pytest
from numpy._core import _multiarray_umath

from game.sky.checks import require_playable
from game.sky.library import books
from game.sky.model import read_sky
from game.voyage import daily
from game.voyage.journeys.journeys import Journey, Visit
from game.voyage.view import tonight
from tests.voyage.playing import finish, page, to_the_map, words_shown
from tools.drive.tours.voyage import settle

# One turn of every picture, as a digest of the courses. A change here changes days that people have played.
PINNED = "Spilt Tea (55.98, 169.93) (134.0, 49.0) 61b503417323\n"
DESCRIBE = """
import datetime, hashlib
from game.sky.library.bests import course_hash
from game.voyage.daily import sky_of
skies = [sky_of(datetime.date(2027, 1, day)) for day in range(1, 25)]
digest = hashlib.sha256("".join(map(course_hash, skies)).encode()).hexdigest()[:12]
print(skies[0].name, skies[0].starts[0], skies[0].star.at, digest)
"""
NEW_YEAR = date(2027, 1, 1)


@pytest.mark.parametrize("disabled", [[], _multiarray_umath.__cpu_dispatch__], ids=["as it is", "no vectors"])
def test_a_day_has_its_sky_whichever_instructions_numpy_uses(disabled):
    environment = os.environ | {"NPY_DISABLE_CPU_FEATURES": " ".join(disabled)}
    assert subprocess.check_output([sys.executable, "-c", DESCRIBE], env=environment, text=True) == PINNED


def test_a_picture_comes_round_again_with_another_course():
    first, again = (daily.sky_of(NEW_YEAR + timedelta(days)) for days in (0, len(daily.PICTURES)))
    [picture] = [page.sky for book in books.voyage() for page in book.pages if page.sky.name == first.name]
    for sky in (first, again):
        assert (require_playable(sky).outline, sky.paints) == (picture.outline, picture.paints)
    for key in ("star", "starts", "stardust"):
        assert len({getattr(sky, key) for sky in (first, again, picture)}) == 3


@pytest.mark.parametrize(("today", "streak"), [(1, 2), (2, 3), (3, 3), (4, 1), (5, 1), (6, 0)])
def test_a_streak_lasts_until_a_whole_day_is_missed(today, streak):
    keys = ("tonight/2026-12-31", "tonight/2027-01-01/ab", "tonight/2027-01-02/cd", "tonight/2027-01-04/ef")
    visits = dict.fromkeys(keys, Visit(True, ("star",), 5)) | {"tonight/2027-01-03/ab": Visit(failures=1)}
    assert daily.streak(Journey(visits=visits), date(2027, 1, today)) == streak


def open_on(robot, monkeypatch, today):
    monkeypatch.setattr(tonight, "date", type("Date", (), {"today": lambda: today}))
    to_the_map(robot)
    robot.click("tonights-sky")
    settle(robot)
    return robot.app.scene


def test_past_days_can_be_played_and_add_to_the_streak(robot, monkeypatch):
    monkeypatch.setattr(tonight, "sky_of", lambda day: read_sky(page(day.day)["sky"]))
    scene = open_on(robot, monkeypatch, NEW_YEAR)
    for day in ("days-ago-0", "days-ago-1"):
        robot.click(day)
        settle(robot)
        assert not scene.scores
        robot.click("play")
        finish(robot)
        robot.click("next")
    assert {"A streak of 2 nights", "31 December 2026", "Sky 31", "Red"} <= set(words_shown(robot))
    robot.click("earlier")
    assert scene.day == date(2026, 12, 25)
    robot.click("later")
    assert scene.day == date(2026, 12, 26)


@pytest.fixture
def released(home):
    return shutil.copytree(Path(__file__).parents[1] / "samples/release-9719d9b", home)


def test_a_day_that_an_earlier_release_stored_keeps_its_sky_and_score(released, robot, monkeypatch):
    scene = open_on(robot, monkeypatch, NEW_YEAR)
    robot.click("days-ago-1")
    settle(robot)
    assert [visit.flicks for _name, visit in scene.scores] == [5]
    assert scene.stop.key == "tonight/2026-12-31"
    assert scene.stop.page.sky.name not in daily.PICTURES
