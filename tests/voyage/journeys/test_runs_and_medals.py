"""Runs are kept, and medals follow from them."""

import json

import pytest

from game.voyage.view import medals
from tests.voyage.playing import (
    finish,
    flicks_so_far,
    open_book,
    open_stop,
    page,
    shelve,
    to_the_map,
    visits,
    waste,
    words_shown,
)


def play(robot, wasted=0, stop=1, book="Lyra"):
    open_book(robot, book)
    open_stop(robot, stop)
    waste(robot, wasted)
    flicks = finish(robot)
    open_book(robot, book)
    return flicks


def cut_in_half(file):
    file.write_bytes(file.read_bytes()[: file.stat().st_size // 2])


def test_every_stop_keeps_its_own_run(launch, home):
    shelve(home, page(0), page(1))
    robot = launch()
    open_book(robot)
    for stop, flicks in ((1, 2), (2, 0), (2, 1)):
        open_stop(robot, stop)
        waste(robot, flicks)
        robot.click("pause", "leave")
    robot = launch()
    for stop, flicks in ((1, 2), (2, 1)):
        open_book(robot)
        open_stop(robot, stop)
        assert flicks_so_far(robot) == flicks


@pytest.mark.parametrize("damaged", [["*.json"], ["*.json", "*/spare.json"]])
def test_a_damaged_journey_costs_no_medal_and_no_best_run(launch, home, damaged):
    shelve(home, page())
    robot = launch()
    flicks, earned = play(robot), visits(robot)
    for file in [file for pattern in damaged for file in home.glob(f"journeys/{pattern}")]:
        cut_in_half(file)
    robot = launch()
    open_book(robot)
    assert visits(robot) == earned
    play(robot, wasted=3)
    assert visits(robot)[0].medals == earned[0].medals
    robot.click("watch")
    assert robot.app.scene.mode.length == flicks


def test_the_stardust_medal_is_rebuilt_from_a_run_that_is_no_longer_the_best(launch, home):
    shelve(home, page(stardust=[[30, 94]]))
    robot = launch()
    play(robot, wasted=3)
    play(robot)
    assert visits(robot)[0].medals == ("star", "par", "stardust")
    for file in [*home.glob("journeys/*.json"), *home.glob("journeys/*/spare.json")]:
        cut_in_half(file)
    robot = launch()
    open_book(robot)
    assert visits(robot)[0].medals == ("star", "par", "stardust")


def test_a_longer_run_takes_the_place_of_a_damaged_best_run(robot, home):
    shelve(home, page())
    play(robot)
    [best] = (file for file in home.glob("journeys/*/*.json") if "log" in json.loads(file.read_bytes()))
    cut_in_half(best)
    play(robot, wasted=3)
    assert "par" in visits(robot)[0].medals
    robot.click("play")
    assert robot.find("ghost")


@pytest.mark.parametrize(("played_at", "shown_at"), [(9, 1), (1, 9)])
def test_the_par_medal_follows_from_the_best_run_and_the_pages_par(robot, home, played_at, shown_at):
    shelve(home, page(par=played_at))
    shelve(home, page(par=shown_at), name="Vela")
    play(robot, wasted=2)
    open_book(robot, "Vela")
    assert ("par" in visits(robot)[0].medals) == (shown_at == 9)


def test_a_sky_that_is_in_a_book_twice_is_two_stops_wherever_they_are_moved(robot, home):
    shelve(home, page(par=4), page(par=2))
    play(robot)
    assert [visit.done for visit in visits(robot)] == [True, False]
    robot.click("back", "binding:true", "books/", "later")
    open_book(robot)
    assert [visit.done for visit in visits(robot)] == [False, True]


def test_a_books_first_page_opens_even_if_it_asks_for_medals(robot, home):
    shelve(home, page(medals=1))
    open_book(robot)
    assert not robot.find("play").disabled


@pytest.mark.parametrize(("route", "offered"), [("hello", False), ("stroke 50,80", True)])
def test_a_start_is_offered_only_if_it_can_be_played(robot, home, route, offered):
    shelve(home, page(route=[route]))
    open_book(robot)
    robot.click("play")
    for _ in range(2):
        waste(robot)
        robot.click("retry")
    assert bool(robot.find("hint")) == offered


def test_the_best_runs_replay_has_the_par_and_the_pencils_colour(robot, home):
    shelve(home, page(par=7))
    play(robot)
    robot.app.scene.trip.logbook.change(pencil="plum")
    robot.click("watch")
    assert "Par 7" in words_shown(robot)
    assert robot.app.scene.styles[0].on_paper == medals.COLOURS["plum"].on_paper


def test_a_stop_and_its_map_follow_a_change_of_language(robot):
    to_the_map(robot)
    robot.click("play", "pause", "settings", "language:de", "done")
    assert robot.find("retry").label != "Retry"
    robot.click("leave")
    assert "Sternenreise" in words_shown(robot)


def test_a_book_with_one_medal_counts_it_in_the_singular(robot, home):
    shelve(home, {"sky": page()["sky"], "rival": {"name": "Pip"}})
    open_book(robot)
    assert "0 of 1 medal" in words_shown(robot)
