"""tests/samples holds a players' folder for each released format. Those files are never edited."""

import json
import re
import shutil

import msgspec
import pytest

from game.core.documents import Document, plain_text
from game.core.records.night import Night
from game.core.records.record import Record
from game.editor.drafts import Draft
from game.games.shooting_stars.view.lobby.lineup import CupLineup
from game.games.stroke_star.view.setup.lineup import RaceLineup
from game.menu.saved import SavedGame
from game.night.view.setup import NightLineup
from game.scenes.seats.company import Company
from game.scenes.setup.party import PartyLineup
from game.sky.library.bests import Best
from game.sky.library.books import Book
from game.sky.library.constellations import Constellation
from game.sky.model import Sky
from game.storage import files
from game.storage.home import Home, Strays
from game.storage.people import Guest, Person
from game.storage.recent import Recent
from game.storage.saves import unfinished
from game.storage.settings import Settings
from game.voyage.golf.course_records import CourseRecord
from game.voyage.journeys.journeys import GolfCard, Journey
from game.voyage.journeys.party import Party
from game.voyage.upgrade import NamedJourney
from tests.support.records import SAMPLES, match_of
from tools.drive.screens import every_screen

FIRST_RELEASE = SAMPLES / "format-1"
ADDITIONS = SAMPLES / "format-1-additions"  # Kinds and keys that came later, to lay over the first.
FILES = {
    path.relative_to(FIRST_RELEASE.parent).as_posix(): path.relative_to(folder).as_posix()
    for folder in sorted(FIRST_RELEASE.parent.iterdir())
    for path in sorted(folder.rglob("*.json"))
}
KINDS = {
    "recent.json": Recent,
    "strays.json": Strays,
    "setups/company.json": Company,
    "settings.json": Settings,
    "setups/stroke-star.json": RaceLineup,
    "setups/shooting-stars.json": CupLineup,
    "setups": PartyLineup,
    "saves": Record,
    "records": Record,
    "constellations": Constellation,
    "skies": Sky,
    "drafts": Draft,
    "people": Person,
    "guests": Guest,
    "practice": Best,
    "books": Book,
    "course-records": CourseRecord,
    "journeys": NamedJourney,
    "setups/voyage.json": Party,
    "setups/books.json": Party,
    "setups/golf.json": Party,
    "nights": Night,
    "nights/games": Record,
    "setups/game-night.json": NightLineup,
}


def holds(loaded, stored):
    """Later releases may add keys, at any depth."""
    if isinstance(stored, dict):
        return all(key in loaded and holds(loaded[key], value) for key, value in stored.items())
    return loaded == stored


def kind_of(name):
    if re.fullmatch(r"journeys/party-\w+(/spare)?\.json", name):
        return Journey
    if name.startswith("journeys/") and "/golf-" in name:
        return GolfCard
    return KINDS.get(name) or KINDS.get(
        name.rpartition("/")[0], Record
    )  # A party’s runs lie in its own folder.


def kinds_under(kind):
    return set().union(*(kinds_under(each) or {each} for each in kind.__subclasses__()))


@pytest.fixture
def with_additions(home):
    shutil.copytree(FIRST_RELEASE, home)
    shutil.copytree(ADDITIONS, home, dirs_exist_ok=True)
    return Home(home)


def test_every_kind_of_document_has_a_sample():
    every_screen()  # Imports the whole game.
    ours = {kind for kind in kinds_under(Document) if kind.__module__.startswith("game.")}
    assert ours == set(map(kind_of, FILES.values()))


@pytest.mark.parametrize(("file", "name"), FILES.items(), ids=FILES)
def test_each_sample_opens_whole(home, file, name):
    shutil.copytree(FIRST_RELEASE.with_name(file.partition("/")[0]), home)
    loaded = Home(home).load(name, kind_of(name))
    stored = files.read(FIRST_RELEASE.parent / file)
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
