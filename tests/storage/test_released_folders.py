"""Everything opens in the players' folders that earlier releases wrote as their robot walked their tours."""

import shutil

import pytest

from game.household.replays import watch_stored
from game.menu.saved import SavedGame
from game.night.view import standings
from game.sky.library import books, constellations, skies
from game.storage import files, nights, people, saves
from game.storage.home import Home
from game.voyage.journeys import journeys
from tests.support.records import SAMPLES, match_of, record_in, saved_log, showing
from tools.drive.robot import Named


@pytest.fixture(params=["whole-441b28a", "whole-9719d9b"])
def released(request):
    return SAMPLES / request.param


@pytest.fixture
def robot(released, home, launch, monkeypatch):
    """A robot on a copy of the released folder, in which any warning or file set aside fails the test."""
    warnings = []
    monkeypatch.setattr(Home, "warn", lambda _home, message: warnings.append(message))
    shutil.copytree(released, home)
    yield launch((320, 180))
    assert not warnings
    assert not list(home.rglob("*.damaged-*"))


def stored(released, folder):
    return sorted(path.relative_to(released).as_posix() for path in (released / folder).glob("*.json"))


def test_every_unfinished_game_goes_on_from_where_it_was(robot, released):
    waiting = saves.unfinished(robot.app.home)
    assert sorted(save.name for save in waiting) == stored(released, "saves")
    for save in waiting:
        assert SavedGame.of(save).resume(robot.app)
        record = record_in(released / save.name)
        assert robot.app.scene.match.state.progress == match_of(record).state.progress
        assert saved_log(robot) == record.log
        robot.step()


def test_every_finished_game_can_be_watched_and_ends_as_it_did(robot, released):
    assert sorted(saves.finished(robot.app.home)) == stored(released, "records")
    for name in stored(released, "records"):
        record = record_in(released / name)
        assert match_of(record).result == record.result
        robot.app.go()
        watch_stored(robot.app, name)
        robot.until(lambda: robot.find("moment"))
        robot.step()


def test_every_night_opens_at_its_standings_or_its_podium(robot, released):
    found = nights.latest_first(robot.app.home) | dict(nights.under_way(robot.app.home))
    assert sorted(found) == stored(released, "nights")
    assert {night.over for night in found.values()} == {True, False}
    for name, night in found.items():
        assert standings.resume(robot.app, name, night)
        robot.step()
        assert showing(robot) == ("Ceremony" if night.over else "Standings")


def test_the_game_of_the_night_under_way_goes_on(robot, released):
    name, night = next(nights.under_way(robot.app.home))
    begun = nights.save_for(robot.app.home, name, night.up_next).name
    standings.resume(robot.app, name, night)
    robot.step()
    robot.click("play")
    assert robot.app.scene.match.record.started == record_in(released / begun).started


def test_every_person_has_their_page(robot, released):
    names = [files.read(released / name)["name"] for name in stored(released, "people")]
    assert sorted(person.name for person in people.roster(robot.app.home).values()) == sorted(names)
    robot.click("players")
    for name in names:
        robot.click(Named(name))
        robot.until(lambda: robot.app.scene.statistics)


def test_every_sky_book_and_constellation_is_on_its_shelf(robot, released):
    home = robot.app.home
    assert sorted(f"{offer.key}.json" for offer in skies.own(home)) == stored(released, "skies")
    assert sorted(books.own(home)) == stored(released, "books")
    assert sorted(constellations.newest(home, 100)) == stored(released, "constellations")


def test_every_journey_keeps_its_medals(robot, released):
    def medals(visits):
        return {(key, medal) for key, visit in visits.items() for medal in visit.get("medals", ())}

    before = [medals(files.read(released / name)["visits"]) for name in stored(released, "journeys")]
    after = [
        {(key, medal) for key, visit in journey.visits.items() for medal in visit.medals}
        for journey in journeys.everybodys(robot.app.home)
    ]
    assert all(any(won <= kept for kept in after) for won in before)
