"""Progress follows the person, whatever happens to their name, their colour or their seat."""

import shutil
from datetime import date
from unittest.mock import patch

import pytest

from game.sky.library import constellations
from game.sky.model import read_sky
from game.voyage.view import star_map, tonight
from tests.voyage.playing import (
    finish,
    open_book,
    page,
    rename,
    save_a_name,
    shelve,
    to_the_map,
    type_a_name,
    under_players,
    visits,
    waste,
    words_shown,
)
from tools.drive.robot import Named
from tools.drive.tours.editor import play_to_the_end
from tools.drive.tours.voyage import settle


def win_the_first_stop(robot):
    to_the_map(robot)
    robot.click("play")
    play_to_the_end(robot)
    robot.click("back")
    return robot.app.scene.trip.journey.medals


def travelling(robot):
    """Return who travels the Voyage, and with how many medals."""
    to_the_map(robot)
    trip = robot.app.scene.trip
    return trip.logbook.traveller.name, trip.journey.medals


def who_plays(robot):
    to_the_map(robot)
    robot.click("who-plays")


def win_tonight(robot):
    to_the_map(robot)
    robot.click("tonights-sky")
    settle(robot)
    robot.click("play")
    play_to_the_end(robot)


def tonights_names(robot):
    to_the_map(robot)
    robot.click("tonights-sky")
    settle(robot)
    return [name for name, _ in robot.app.scene.scores]


@pytest.fixture
def an_easy_night(monkeypatch):
    """Tonight's sky is a small one, which is quick to make and to play."""
    monkeypatch.setattr(tonight, "sky_of", lambda day: read_sky(page(day.day)["sky"]))


@pytest.mark.parametrize(("typed", "saved"), [(True, False), (False, True), (True, True)])
def test_medals_follow_a_player_who_types_or_saves_a_name(launch, typed, saved):
    robot = launch()
    medals = win_the_first_stop(robot)
    robot.click("who-plays")
    if typed:
        type_a_name(robot, 1, "Ada")
    if saved:
        save_a_name(robot, "Ada")
    assert travelling(robot) == travelling(launch()) == ("Ada", medals)


def test_a_party_keeps_its_medals_when_a_player_takes_the_guests_colour(robot):
    who_plays(robot)
    save_a_name(robot, "Ada")
    robot.click("add-a-player")
    medals = win_the_first_stop(robot)
    under_players(robot, "Ada", "colour:2")
    assert travelling(robot)[1] == medals > 0


def test_a_removed_player_no_longer_travels(robot):
    who_plays(robot)
    save_a_name(robot, "Ada")
    rename(robot, "Ada", "Adele")
    robot.click("remove", "yes")
    assert travelling(robot) == ("Red", 0)


def test_who_plays_in_a_book_does_not_change_who_travels(robot, home):
    medals = win_the_first_stop(robot)
    shelve(home, page())
    open_book(robot)
    robot.click("who-plays", "add-a-player", "done", "golf")
    assert "Blue" in words_shown(robot)
    assert travelling(robot) == ("Red", medals)


def test_who_plays_golf_does_not_change_who_plays_the_book(robot, home):
    shelve(home, page())
    open_book(robot)
    robot.click("golf", "who-plays", "add-a-player", "done")
    assert "Blue" in words_shown(robot)
    robot.click("back")
    assert robot.app.scene.trip.logbook.traveller.name == "Red"


def test_the_golf_card_follows_a_new_name(robot, home):
    shelve(home, page(0), page(1))
    who_plays(robot)
    save_a_name(robot, "Ada")
    open_book(robot)
    robot.click("golf", "play")
    finish(robot)
    rename(robot, "Ada", "Adele")
    open_book(robot)
    robot.click("golf")
    assert "Adele is to play Sky 1" in words_shown(robot)


def test_tonights_scores_follow_a_new_name(robot, an_easy_night):
    who_plays(robot)
    save_a_name(robot, "Ada")
    win_tonight(robot)
    rename(robot, "Ada", "Adele")
    assert tonights_names(robot) == ["Adele"]


def test_a_sync_services_copies_of_a_journey_are_mentioned_and_left_out(robot, home, an_easy_night):
    win_tonight(robot)
    [journey] = home.glob("journeys/*.json")
    for ending in (" 2", "-LAPTOP"):
        shutil.copy(journey, journey.with_stem(journey.stem + ending))
    assert tonights_names(robot) == ["Red"]
    assert "LAPTOP" in (home / "strays.json").read_text()


def test_tonights_sky_changes_at_midnight_while_it_is_open(robot, monkeypatch, an_easy_night):
    days = [date(2027, 1, 1)]
    monkeypatch.setattr(tonight, "date", type("Date", (), {"today": lambda: days[-1]}))
    tonights_names(robot)
    days.append(date(2027, 1, 2))
    robot.step()
    settle(robot)
    robot.click("play")
    assert robot.app.scene.shown.sky.name == "Sky 2"


def test_any_journey_in_the_house_can_be_picked(robot):
    medals = win_the_first_stop(robot)
    robot.click("who-plays", "add-a-player", "seat-1:remove")
    type_a_name(robot, 1, "Kit")
    assert travelling(robot) == ("Kit", 0)
    robot.click("play", "pause", "leave", "who-plays", "journeys")
    assert {"Red", "Kit"} <= set(words_shown(robot))
    robot.click("pick-1")
    assert robot.app.scene.title == "The Voyage"
    assert travelling(robot) == ("Red", medals)


def test_a_guests_journey_is_given_to_a_saved_player_and_the_better_of_each_is_kept(robot, home):
    def play(stop, wasted):
        open_book(robot)
        robot.click(*[f"stop-{stop}"] * (robot.app.scene.stop is not robot.app.scene.chapter.stops[stop - 1]))
        robot.click("play")
        waste(robot, wasted)
        return finish(robot)

    shelve(home, page(0), page(1), page(2))
    robot.click("players")
    save_a_name(robot, "Ada")
    who_plays(robot)
    robot.click(*[Named("Ada")] * (robot.app.scene.players[0].name != "Ada"))
    first, _ = play(1, 0), play(2, 3)
    who_plays(robot)
    robot.click("add-a-player", "seat-1:remove")
    _, second = play(1, 3), play(2, 0)
    robot.click("next")
    waste(robot, 2)
    open_book(robot)
    robot.click("golf", "play")
    score = finish(robot)
    who_plays(robot)
    robot.click("journeys")
    robot.click(next(w.id for w in robot.app.scene.offered() if w.id.startswith("give")), Named("Ada"), "yes")
    assert len(robot.app.scene.pager.items) == 1
    open_book(robot)
    trip = robot.app.scene.trip
    assert trip.logbook.traveller.name == "Ada"
    assert [visit.flicks for visit in visits(robot)] == [first, second, 0]
    stops = robot.app.scene.chapter.stops
    assert [len(trip.logbook.best(stop).record.log) for stop in stops[:2]] == [first, second]
    assert len(trip.logbook.under_way(stops[2]).log) == 2
    robot.click("golf")
    played = robot.app.scene.round
    assert [(golfer.name, played.scores(golfer)) for golfer in played.golfers] == [("Ada", (score, 0, 0))]


def ada_and_a_guest_win(robot):
    who_plays(robot)
    save_a_name(robot, "Ada")
    robot.click("add-a-player")
    return win_the_first_stop(robot)


def test_a_journey_is_given_to_a_new_name_and_never_to_a_member(robot):
    medals = ada_and_a_guest_win(robot)
    robot.click("who-plays", "journeys", "give-1")
    assert "Ada" not in words_shown(robot)
    save_a_name(robot, "Kit")
    assert "becomes that of Ada & Kit" in " ".join(words_shown(robot))
    robot.click("yes")
    assert travelling(robot) == ("Ada & Kit", medals)


def test_a_journey_given_to_the_guests_own_name_stays_whole(robot):
    medals = win_the_first_stop(robot)
    robot.click("who-plays")
    type_a_name(robot, 1, "Kit")
    robot.click("journeys", "give-1")
    save_a_name(robot, "Kit")
    assert not robot.find("give-1")
    assert travelling(robot) == ("Kit", medals)


def test_the_map_shows_every_face_and_flags_a_run_under_way(robot):
    ada_and_a_guest_win(robot)
    assert "A run is under way" not in words_shown(robot)
    robot.click("play")
    waste(robot, 1)
    to_the_map(robot)
    with patch.object(star_map, "draw_face") as face, patch.object(star_map, "_draw_flag") as flag:
        assert "A run is under way" in words_shown(robot)
    assert (face.call_count, flag.call_count) == (2, 1)


def test_players_shows_the_medals_won_in_a_party(robot):
    medals = ada_and_a_guest_win(robot)
    under_players(robot, "Ada")
    robot.step()
    assert any(words.startswith(f"{medals} Voyage medal") for words in words_shown(robot))


def test_a_constellation_follows_its_finders_new_name(robot):
    who_plays(robot)
    save_a_name(robot, "Ada")
    home, party = robot.app.home, robot.app.scene.players
    constellations.keep(
        home, "kite.json", constellations.Constellation.of("Kite", (((0, 0),),), party, "", "")
    )
    rename(robot, "Ada", "Adele")
    [found] = constellations.newest(home, 1).values()
    assert constellations.finders_names(home, found) == ["Adele"]
