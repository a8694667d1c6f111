from dataclasses import replace

import pytest
import shapely

from game.core.records.record import Player
from tests.support.records import record_of, showing, sit_down
from tools.drive.tours.pad_games import mark_until


def play(robot, boxes):
    table = robot.app.scene
    for box in boxes:
        robot.until(lambda: table.person_to_play)
        robot.tap(table.fields.in_box(box))
    robot.until(lambda: showing(robot) == "Results")


def test_the_opener_alternates_with_a_running_tally(robot):
    robot.click("tic-tac-toe", "seat-2:person", "start")
    play(robot, (0, 3, 1, 4, 2))
    robot.click("rematch")
    match = robot.app.scene.match
    assert ([player.name for player in match.players], match.series.tally) == (["Blue", "Red"], (0, 1))
    play(robot, (0, 1, 2, 4, 3, 5, 7, 6, 8))
    assert (robot.app.scene.headline, match.tally) == ("A draw", (0, 1))


def test_a_pair_of_3d_games_against_hard(robot):
    robot.click("tic-tac-toe-3d", "seat-2:hard", "start")
    for headline, button in (("Red wins game 1", "next-game"), ("The pair is a draw", "main-menu")):
        mark_until(robot, robot.app.scene, 27)
        robot.until(lambda: showing(robot) == "Results")
        assert robot.app.scene.headline == headline
        robot.click(button)
    assert not robot.find("continue")


def test_take_back_returns_to_the_persons_last_turn(robot):
    log = "mark b2", "mark a1", "mark c1", "mark a3"
    table = sit_down(robot, record_of("tic-tac-toe", (Player("Ada"), Player("Vega", "hard")), *log))
    robot.click("take-back")
    assert table.match.record.log == log[:2]
    robot.click("take-back")
    assert (table.match.record.log, robot.find("take-back")) == ((), None)


def test_dragging_turns_the_stack_and_marks_nothing(robot):
    table = sit_down(robot, record_of("tic-tac-toe-3d", 2))
    yaw = table.fields.yaw
    robot.drag(table.fields.in_box(13), table.fields.in_box(14))
    assert (table.fields.yaw != yaw, table.match.record.log) == (True, ())
    robot.click("stacked:false")
    robot.wait(0.5)
    robot.tap(table.fields.in_box(26))
    assert table.match.record.log == ("mark c3 3",)


@pytest.mark.parametrize("degrees", range(0, 90, 15))
def test_every_box_of_the_stack_is_easy_to_hit_however_it_is_turned(robot, degrees):
    pad = replace(sit_down(robot, record_of("tic-tac-toe-3d", 2)).fields, yaw=degrees / 57.3)
    boxes = [shapely.Polygon(pad.outline(box)) for box in range(27)]
    assert [pad.box_at(pad.in_box(box)) for box in range(27)] == list(range(27))
    assert shapely.union_all(boxes).area == pytest.approx(sum(box.area for box in boxes))
    assert all(not box.buffer(-22).is_empty for box in boxes)
