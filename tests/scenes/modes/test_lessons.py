import pytest

from game.catalog import GAMES
from tests.support.records import showing
from tools.drive.tours import lessons
from tools.drive.tours.editor import play_to_the_end


@pytest.mark.parametrize("game", [game.id for game in GAMES.values() if not game.real_time])
def test_a_lesson_is_offered_once_and_can_be_completed(launch, home, game):
    robot = launch(newcomer=True)
    robot.click(game, "rather")
    assert len(list(lessons.take(robot, game))) == 2 * len(GAMES[game].screens().lesson.steps)
    assert robot.app.scene.game.id == game
    assert robot.find("start")
    assert not [*home.glob("saves/*"), *home.glob("records/*")]
    again = launch(newcomer=True)
    again.click(game)
    assert again.find("start")


def test_a_step_that_goes_wrong_is_tried_again_and_a_lesson_can_be_skipped(launch):
    robot = launch(newcomer=True)
    robot.click("tic-tac-toe", "rather")
    table = robot.app.scene
    before = table.shown
    robot.tap(table.fields.in_box(2))
    robot.wait(3)
    assert len(table.shown.marks) == len(before.marks) + 1  # The computer has not answered.
    robot.click("try-again")
    assert table.shown == before
    robot.tap(table.fields.in_box(2))
    robot.wait(3)
    robot.click("move-on")
    assert table.mode.number == 1
    robot.click("skip-the-lesson")
    assert showing(robot) == "PartySetup"


def test_practice_has_a_par_and_remembers_the_best(launch, home):
    robot = launch()
    robot.click("stroke-star", "seat-2:remove", "start")
    table = robot.app.scene
    play_to_the_end(robot)
    flicks = sum(entry.startswith("stroke ") for entry in table.match.record.log)
    assert (table.contest.par.flicks, robot.app.scene.headline) == (5, f"The star in {flicks} flicks!")
    again = launch()
    again.click("stroke-star", "start")
    best = again.app.scene.contest.par.best
    assert (best.flicks, best.by) == (flicks, "Red")
    assert not list(home.glob("records/*"))
