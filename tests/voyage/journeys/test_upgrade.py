"""tests/samples/release-9719d9b was written by that release, through its own screens.

Red won a stop and typed the name Ada. Ada won it again, played tonight's sky and saved her name, which
seated a second Ada. The first became Kit. The two won a stop and a page, and Kit made one flick on the
second hole of golf. Ada was then renamed Adele, and a game night was begun. That release showed only the
last of the three journeys, and a blank golf card.
"""

import json
import shutil

import pytest

from game.core.records.record import team_of
from game.storage import files
from game.voyage.journeys import journeys
from game.voyage.journeys.journeys import Visit
from game.voyage.journeys.party import as_they_are_now
from tests.support.records import SAMPLES
from tests.voyage.playing import flicks_so_far, open_book, to_the_map, visits, waste, words_shown

BOOK = "lyra-826e95"
GOLDFISH = {"voyage/The Goldfish": Visit(True, ("star", "par"), 3)}
JOURNEYS = {
    "Red": GOLDFISH,
    "Ada": GOLDFISH | {"tonight/2026-12-31": Visit(True, ("star",), 5)},
    "Kit & Adele": GOLDFISH | {"book/17fbc90ab5b6c77c/solo": Visit(True, ("star", "par", "stardust"), 5)},
}


@pytest.fixture
def released(home):
    return shutil.copytree(SAMPLES / "release-9719d9b", home)


def journeys_in(robot):
    home = robot.app.home
    return {
        team_of(as_they_are_now(home, each.party)).name: each.visits for each in journeys.everybodys(home)
    }


def golf_card(robot):
    open_book(robot, BOOK)
    robot.click("golf")
    played = robot.app.scene.round
    return {golfer.name: played.scores(golfer) for golfer in played.golfers}


def edit(file, change):
    document = json.loads(file.read_bytes())
    change(document)
    file.write_text(json.dumps(document))


def test_the_released_folder_opens_whole(released, launch):
    robot = launch()
    assert (journeys_in(robot), robot.app.scene.journey.medals) == (JOURNEYS, 2)
    robot.click("continue-game-night")
    assert robot.app.scene.night.fixtures
    assert golf_card(robot) == {"Kit": (5, 0), "Adele": (10, 0)}
    robot.click("play")
    waste(robot)  # Adele has yet to flick on this hole, so she goes before Kit.
    assert flicks_so_far(robot) == 1
    for number in (1, 2, 3):
        to_the_map(robot)
        robot.click("who-plays", "journeys", f"pick-{number}")
        star_map = robot.app.scene
        assert len(star_map.trip.logbook.best(star_map.chapter.stops[0]).record.log) == 3
    assert not robot.app.notices.showing
    assert journeys_in(launch()) == JOURNEYS
    assert len(list(released.glob("deleted/journeys/*.json"))) == 3


def test_a_released_round_of_golf_can_be_finished(released, launch):
    robot = launch()
    golf_card(robot)
    robot.click("play", "give-up", "yes", "give-up", "yes")
    assert {"Kit wins the round!", "A new course record!"} <= set(words_shown(robot))


@pytest.mark.parametrize("change", ["swap", "add"])
def test_a_round_that_a_changed_book_had_hidden_comes_back(released, launch, change):
    def rebind(book):
        book["pages"] = book["pages"][::-1] if change == "swap" else [*book["pages"], book["pages"][0]]

    edit(released / f"books/{BOOK}.json", rebind)
    assert golf_card(launch())["Kit"] == ((0, 5) if change == "swap" else (5, 0, 0))


def test_a_journey_whose_file_was_damaged_comes_back_from_its_runs(released, launch):
    (released / "journeys/ad5113ba077b045a.json").write_text("{")
    robot = launch()
    open_book(robot, BOOK)
    # The page has no stardust, so its run proves no medal for that.
    proven = GOLDFISH | {"book/17fbc90ab5b6c77c/solo": Visit(True, ("star", "par"), 5)}
    assert journeys_in(robot) == JOURNEYS | {"Kit & Adele": proven}


def test_medals_that_no_run_shows_are_kept(released, launch):
    for folder in released.glob("journeys/*/"):
        shutil.rmtree(folder)
    (released / "setups/voyage.json").unlink()
    robot = launch()
    assert journeys_in(robot) == JOURNEYS
    to_the_map(robot)
    assert visits(robot)[0].medals == ("star", "par")


def test_a_journey_stays_with_a_guest_who_was_shown_under_another_colours_name(released, launch):
    """Seat 2 was stored as Blue, but a saved player had that colour, so the journey was filed under Red."""
    [ada] = released.glob("people/*.json")
    edit(ada, lambda person: person.update(colour=1))
    edit(
        released / "setups/voyage.json",
        lambda setup: setup.update(players=[setup["players"][1], {"name": "Blue"}]),
    )
    name = files.version(f"{ada.stem}\nred".encode())
    (released / "journeys/b1f51a511f1da0cd.json").rename(released / f"journeys/{name}.json")
    assert launch().app.scene.journey.visits == GOLDFISH


def test_the_one_run_under_way_goes_to_its_stop(home, launch):
    shutil.copytree(SAMPLES / "format-2", home)
    [begun] = (json.loads(file.read_bytes()) for file in home.glob("journeys/*/under-way.json"))
    robot = launch()
    robot.click("voyage", "play")
    assert list(robot.app.scene.match.record.log) == begun["log"] != []


def test_a_folder_that_cannot_be_written_keeps_its_old_journeys(released, launch, monkeypatch):
    def refuse(path, data):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(files, "write_bytes", refuse)
    assert journeys_in(launch()) == JOURNEYS
    assert len(list(released.glob("journeys/*.json"))) == 3
