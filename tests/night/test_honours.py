"""What follows a night: its trophies, the count of nights won, and the naming of its constellations."""

import shutil
from random import Random

import pygame
import pytest
from msgspec.structs import replace

from game.core.records.night import Fixture, Night
from game.core.records.record import Player
from game.core.tasks import finish
from game.household.players.nights_won import honours_of
from game.household.players.statistics import add_up
from game.night.evening import Evening
from game.night.view.ceremony import Ceremony
from game.night.view.mode import night_table
from game.night.view.naming import constellations_of
from game.night.view.standings import screen_for
from game.scenes.rising import SUGGESTIONS
from game.sky.library import constellations
from game.sky.library.constellations import Constellation
from game.storage import nights, people
from game.storage.home import Home
from tests.support.records import SAMPLES, showing
from tools.drive.computers import play_out
from tools.drive.phones import RobotPhone

ADA, BEN, CY = (
    Player(name, colour=colour, person=f"guest-{colour:016}")
    for colour, name in enumerate(("Ada", "Ben", "Cy"))
)
ADA_WINS, BEN_WINS, BOTH_WIN, ALL_LEVEL = (10, 5, 0), (5, 10, 0), (8, 8, 0), (5, 5, 5)


def night_with(points, number=0, players=(ADA, BEN, CY), **more):
    fixture = Fixture(0, "stargame", (0, 1, 2), points=points, **more)
    return Night(2, players, (fixture,), over=True, number=number)


def honours(*results):
    # The names run against the numbers, as they do when the clock is wrong.
    return honours_of({f"{9 - n}": night_with(points, n) for n, points in enumerate(results, 1)})


def test_a_shared_win_counts_for_each_winner_and_a_level_night_for_nobody():
    found = honours(ADA_WINS, BOTH_WIN, ALL_LEVEL).by_person
    counts = [(own.played, own.won, own.shared) for own in (found[each.person] for each in (ADA, BEN, CY))]
    assert counts == [(3, 2, 1), (3, 1, 1), (3, 0, 0)]


def test_each_trophy_belongs_to_the_night_that_earned_it():
    found = honours(ADA_WINS, BEN_WINS, ADA_WINS, BOTH_WIN, ADA_WINS, ADA_WINS).trophies
    won = {str(trophy.name): {who.name: when for who, when in by.values()} for trophy, by in found.items()}
    assert won == {
        "Night owl": {"Ada": ["8"], "Ben": ["7"]},
        "Encore": {"Ada": ["5"]},
        "Royalty": {"Ada": ["3"]},
    }


def test_a_win_goes_by_id_and_by_who_played():
    left_early = night_with(ADA_WINS, players=(replace(ADA, name="Ben", bot="easy"), BEN, CY))
    away_all_night = night_with(ADA_WINS, stood_in_for=((0,),))
    computer = night_with(ADA_WINS, players=(Player("Ada", "hard"), BEN, CY))
    found = honours_of({"a": left_early, "b": away_all_night, "c": computer}).by_person
    assert {id: own.won for id, own in found.items()} == {ADA.person: 1, BEN.person: 0, CY.person: 0}


def test_a_night_from_the_first_release_counts_once_it_is_over(home):
    shutil.copytree(SAMPLES / "format-1", home)
    folder = Home(home)
    ((name, night),) = nights.under_way(folder)
    assert not any(career.nights.played for career in finish(add_up(folder)).careers.values())
    folder.store(name, replace(night, over=True))
    careers = finish(add_up(folder)).careers
    persons = [player for player in night.players if not player.bot]
    found = [(own.played, own.won) for own in (careers[people.id_of(each)].nights for each in persons)]
    assert found == [(1, each in night.winners) for each in persons]


def podium(robot, count=0):
    """Open the podium of a new night that Ada won, and which left this many constellations."""
    home, night = robot.app.home, night_with(ADA_WINS)
    name = nights.keep(home, nights.new_name(), night)
    for fixture in range(count):
        file = nights.save_for(home, name, fixture).name.rpartition("/")[2].replace(".json", "-1.json")
        figure = (((10, 10), (90, 40 + fixture)),)
        constellations.keep(home, file, Constellation.of(f"Number {fixture + 1}", figure, (), "", None))
    robot.app.go(Ceremony(robot.app, name, night))
    while not robot.find("done"):
        robot.app.scene.timeline.skip()
        robot.step()
    robot.wait(0.3)
    return robot.app.scene


def names_kept(robot):
    return [each.name for each in reversed(constellations.newest(robot.app.home, 9).values())]


def test_a_trophy_is_announced_at_the_podium_that_earned_it(robot):
    told = [podium(robot).ribbon.words for _night in range(3)]
    assert told == [
        "A trophy for Ada: Night owl! Win a game night.",
        "A trophy for Ada: Encore! Win two game nights in a row.",
        "",
    ]
    assert not robot.find("name-them")


def test_the_constellations_are_named_after_the_podium_by_keys_and_by_phone(robot):
    phone = RobotPhone(robot, people.new_guest(robot.app.home, "Gran"))
    podium(robot, 3)
    phone.tap("name-them")
    robot.type("The Teapot")
    robot.key(pygame.K_RETURN)
    robot.hesitate()
    robot.key(pygame.K_RETURN)
    robot.wait(0.3)
    phone.send("enter", id="name-2", text="The Cat")
    assert names_kept(robot) == ["The Teapot", "The Cat", "Number 3"]
    robot.click("another-idea", "next")
    assert (showing(robot), names_kept(robot)[2][:4]) == ("Menu", "The ")


@pytest.mark.parametrize("clicks", [("done",), ("name-them", "done")])
def test_skipping_the_names_loses_no_constellation(robot, clicks):
    podium(robot, 2)
    robot.click(*clicks)
    assert (showing(robot), names_kept(robot)) == ("Menu", ["Number 1", "Number 2"])


def test_a_race_of_a_night_keeps_its_constellation_without_stopping_for_a_name(robot):
    home, night = robot.app.home, Night(2, (ADA, BEN), (Fixture(0, "stroke-star", (0, 1)),))
    name = nights.keep(home, nights.new_name(), night)
    evening = Evening(home, name, night, Random(1))
    evening.hand_over([replace(player, bot="hard") for player in night.players])
    match = evening.match()
    play_out(match, Random(1))
    evening.save.store(match.record)
    robot.app.go(night_table(robot.app, evening, lambda: screen_for(robot.app, evening)))
    robot.until(lambda: showing(robot) in ("Results", "Nightfall"))
    assert showing(robot) == "Results"
    (kept,) = constellations_of(home, name).values()
    assert (kept.name in SUGGESTIONS, kept.drawn_by) == (True, ("Ada", "Ben"))
