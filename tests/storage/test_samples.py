"""tests/samples holds a players' folder for each released format. Those files are never edited."""

import json
import shutil
from pathlib import Path

import msgspec
import pytest

from game.core.record import Record
from game.games.stroke_star.view.setup import RaceLineup
from game.menu.night.setup import NightLineup
from game.menu.saved import SavedGame
from game.scenes.party import PartyLineup
from game.sky.model import Sky
from game.storage.constellations import Constellation
from game.storage.drafts import Draft
from game.storage.home import Home
from game.storage.nights import Night
from game.storage.people import Person
from game.storage.practice import Best
from game.storage.saves import unfinished
from game.storage.settings import Settings
from tests.records import match_of

SAMPLES = Path(__file__).parents[1] / "samples" / "format-1"
KINDS = {
    "settings.json": Settings,
    "setups/stroke-star.json": RaceLineup,
    "setups": PartyLineup,
    "saves": Record,
    "records": Record,
    "constellations": Constellation,
    "skies": Sky,
    "drafts": Draft,
    "people": Person,
    "practice": Best,
    "nights": Night,
    "nights/games": Record,
    "setups/game-night.json": NightLineup,
}


def holds(loaded, stored):
    """Later releases may add keys, at any depth."""
    if isinstance(stored, dict):
        return all(key in loaded and holds(loaded[key], value) for key, value in stored.items())
    return loaded == stored


@pytest.mark.parametrize(
    "name", sorted(path.relative_to(SAMPLES).as_posix() for path in SAMPLES.rglob("*.json"))
)
def test_each_sample_opens_whole(home, name):
    shutil.copytree(SAMPLES, home)
    loaded = Home(home).load(name, KINDS.get(name) or KINDS[name.rpartition("/")[0]])
    stored = json.loads((SAMPLES / name).read_bytes())
    assert holds(json.loads(msgspec.json.encode(loaded)), stored)
    if isinstance(loaded, Record):
        assert match_of(loaded).over == name.startswith("records")


def test_the_game_starts_on_a_sample_folder(launch, home):
    shutil.copytree(SAMPLES, home)
    robot = launch()
    assert (robot.app.settings.pace, len(robot.app.scene.constellations)) == ("brisk", 1)
    robot.click("continue-game-night")
    assert robot.app.scene.night.fixtures
    robot.click("main-menu", "unfinished-games", "continue-2")
    assert robot.app.scene.match.record.log
    assert not robot.app.notices.showing


def test_the_progress_that_format_1_stored_as_words_still_shows(home):
    shutil.copytree(SAMPLES, home)
    for save in unfinished(Home(home)):
        stored = json.loads((home / save.name).read_bytes())
        assert stored.get("progress", "") in SavedGame.of(save).title
