"""tests/samples holds a players' folder for each released format. Those files are never edited."""

import json
import shutil

import msgspec
import pytest

from game.core.documents import plain_text
from game.core.records.record import Record
from game.menu.saved import SavedGame
from game.storage import files
from game.storage.home import Home
from game.storage.saves import unfinished
from tests.support.records import SAMPLES, match_of
from tests.support.samples import FILES, kind_of

FIRST_RELEASE = SAMPLES / "format-1"
ADDITIONS = SAMPLES / "format-1-additions"  # Kinds and keys that came later, to lay over the first.


def holds(loaded, stored):
    """Later releases may add keys, at any depth."""
    if isinstance(stored, dict):
        return all(key in loaded and holds(loaded[key], value) for key, value in stored.items())
    return loaded == stored


@pytest.fixture
def with_additions(home):
    shutil.copytree(FIRST_RELEASE, home)
    shutil.copytree(ADDITIONS, home, dirs_exist_ok=True)
    return Home(home)


@pytest.mark.parametrize(("file", "name"), FILES.items(), ids=FILES)
def test_each_sample_opens_whole(home, file, name):
    shutil.copytree(SAMPLES / file.partition("/")[0], home)
    loaded = Home(home).load(name, kind_of(name))
    stored = files.read(SAMPLES / file)
    assert holds(json.loads(msgspec.json.encode(loaded, enc_hook=plain_text)), stored)
    if isinstance(loaded, Record):
        assert match_of(loaded).over == (name.startswith(("records", "journeys")) and "under-way" not in name)


def test_the_game_starts_on_a_sample_folder(launch, home):
    shutil.copytree(FIRST_RELEASE, home)
    robot = launch()
    assert (robot.app.settings.pace, len(robot.app.scene.constellations)) == ("brisk", 1)
    robot.click("continue-game-night")
    assert robot.app.scene.night.fixtures
    robot.click("main-menu", "replays", "games:false")
    robot.until(lambda: robot.find("continue-2"))
    robot.click("continue-2")
    assert robot.app.scene.match.record.log
    assert not robot.app.notices.showing


def test_the_progress_that_format_1_stored_as_words_still_shows(home):
    shutil.copytree(FIRST_RELEASE, home)
    for save in unfinished(Home(home)):
        stored = json.loads((home / save.name).read_bytes())
        assert stored.get("progress", "") in SavedGame.of(save).title


def test_the_game_last_played_shows_how_far_it_reached(with_additions):
    saved = SavedGame.of(unfinished(with_additions)[0])
    assert saved.record.reached == match_of(saved.record).state.progress.stored
    assert saved.title.endswith("Game 1 of 2, turn 2 of 13")
