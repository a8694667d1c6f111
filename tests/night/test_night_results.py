"""A night's points, crown and awards go to those who earned them, whatever happens on the way."""

import shutil
from functools import partial
from random import Random

import pytest

from game.core.records.night import Fixture, Night
from game.core.records.record import Player
from game.night import plan
from game.night.view.standings import resume
from game.storage import nights, people
from tests.support.records import SAMPLES, showing

ADA, BEN = (
    Player(name, colour=colour, person=f"guest-{colour:016}") for colour, name in enumerate(("Ada", "Ben"))
)
WON, DRAWN = (0, 3, 1, 4, 2), (4, 0, 2, 6, 3, 5, 1, 7, 8)


def open_night(robot, night, name=None):
    resume(robot.app, nights.keep(robot.app.home, name or nights.new_name(), night), night)
    robot.step()


def begin(robot, rounds, name=None):
    open_night(robot, plan.begun((ADA, BEN), ("tic-tac-toe",) * rounds, Random(1)), name)


def mark(robot, boxes):
    table = robot.app.scene
    for box in boxes:
        robot.until(lambda: table.person_to_play)
        robot.tap(table.fields.in_box(box))


def finish_the_game(robot, boxes):
    mark(robot, boxes)
    robot.until(lambda: showing(robot) == "Results")
    robot.click("standings")


def revealed(robot):
    robot.until(partial(robot.find, "done"))
    return robot.app.scene


@pytest.mark.parametrize("bytes_left", [100, None], ids=["truncated", "deleted"])
def test_a_game_whose_night_is_lost_is_under_unfinished(launch, home, bytes_left):
    robot = launch()
    begin(robot, 2)
    robot.click("play")
    mark(robot, WON[:2])
    robot.app.home.close()
    (file,) = home.glob("nights/*.json")
    if bytes_left:
        file.write_bytes(file.read_bytes()[:bytes_left])
    else:
        file.unlink()

    robot = launch()
    robot.click("replays", "games:false")
    robot.wait(0.3)
    robot.click("continue-1")
    mark(robot, WON[2:])
    robot.until(lambda: showing(robot) == "Results")
    robot.click("main-menu")
    assert (robot.app.scene.unfinished, len(robot.app.home.names("records"))) == (0, 1)


def test_a_latecomer_is_level_with_the_last_when_they_first_play(robot):
    begin(robot, 3)
    robot.click("play", "pause", "standings", "host", "latecomer", "guest")
    robot.type("Gran")
    robot.click("done", "play")
    finish_the_game(robot, DRAWN)
    assert [standing.points for standing in robot.app.scene.night.standings] == [2, 2, 2]


def test_the_last_night_played_decides_the_crown_whatever_the_clock_said(launch, home):
    robot, winners = launch(), []
    for year, boxes in ((2099, WON), (2026, (8, 0, 3, 1, 4, 2))):
        begin(robot, 1, f"nights/{year}0101-200000-000000-abcd.json")
        robot.click("play")
        finish_the_game(robot, boxes)
        winners += revealed(robot).night.winners
    robot.app.home.close()
    (home / "recent.json").unlink()  # It remembers only the last few dozen games.
    assert winners[0] != winners[1]
    assert nights.champions(launch().app.home) == [winners[1]]


@pytest.mark.parametrize(
    ("rounds", "footnote"),
    [
        ([(4, 0), (4, 0), (0, 8)], "Between equal points, games won decide: Ada won 2 and Ben won 1."),
        ([(4, 0), (0, 4)], "Equal points and equal wins share a place."),
        ([(4, 0)], ""),
    ],
)
def test_the_podium_explains_a_tie(robot, rounds, footnote):
    fixtures = (
        Fixture(number, "tic-tac-toe", (0, 1), points=points, worth=max(points))
        for number, points in enumerate(rounds)
    )
    open_night(robot, Night(2, (ADA, BEN), tuple(fixtures), over=True))
    assert not robot.app.scene.footnote
    assert revealed(robot).footnote == footnote


def test_a_computer_that_wins_the_night_earns_its_player_no_crown_and_no_award(robot):
    begin(robot, 1)
    first = robot.app.scene.fixture.seats[0]
    robot.click("host", "who-plays", f"player-{first + 1}:hard", "done", "done", "play")
    table = robot.app.scene
    while showing(robot) != "Results":
        robot.until(lambda: table.person_to_play or showing(robot) == "Results")
        if table.person_to_play:
            mark(robot, [max(table.shown.free, key=lambda box: box % 2)])  # The edges lose.
    robot.click("standings")
    podium, name = revealed(robot), (ADA, BEN)[first].name
    assert (podium.night.standings[0].player, nights.champions(robot.app.home)) == (first, [])
    assert podium.awards[first].reason == "Sent a computer in to play"
    assert podium.headline == f"A computer wins the night for {name}!"
    assert podium.footnote == f"A computer played most of the night for {name}."


def test_a_crown_does_not_pass_to_a_namesake():
    players = nights.crowned([Player("Pip"), Player("Pip", "easy")], [Player("Pip", "easy")])
    assert [player.crowned for player in players] == [False, True]


def test_a_stored_night_remembers_for_whom_a_computer_played(launch, home):
    shutil.copytree(SAMPLES / "format-2-stand-ins", home)
    robot = launch()
    robot.click("replays", "games:nights")
    robot.wait(0.3)
    robot.click("podium-1")
    assert "A computer played most of the night" in revealed(robot).footnote


def test_a_night_and_its_crown_follow_a_change_of_name(robot):
    won = Fixture(0, "tic-tac-toe", (0, 1), points=(4, 0), worth=4)
    people.name_guest(robot.app.home, ADA, "Augusta")
    open_night(robot, Night(2, (ADA, BEN), (won,), over=True))
    assert revealed(robot).headline == "Augusta wins the night!"
    assert [player.name for player in nights.champions(robot.app.home)] == ["Augusta"]


def test_nobody_joins_a_night_twice(robot):
    people.name_guest(robot.app.home, ADA, "Ada")
    begin(robot, 2)
    evening = robot.app.scene.evening
    robot.click("host", "latecomer", "guest")
    robot.type("ada")
    robot.click("done")
    assert (len(evening.night.players), robot.app.notices.showing) == (2, "Ada is already playing")
