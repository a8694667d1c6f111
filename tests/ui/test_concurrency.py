"""Tasks, jobs, autosaves and rationed baking run beside the frames here, as they do in play."""

from itertools import islice

import pytest

from game.core.records.record import Player
from game.games.stroke_star import bot
from game.ui import jobs
from tests.support.records import race, saved_log, sit_down
from tools.drive.stale import stale_area
from tools.drive.tours import TOURS


@pytest.fixture
def slice_seconds():
    """A task takes one step in each frame, as on the slowest machine."""
    return 0


def test_frames_go_by_while_a_computer_thinks(robot, monkeypatch):
    frames_at_each_step, decide = [], bot.decide_as

    def watched(*arguments):
        for _ in range(5):
            frames_at_each_step.append(robot.app.time)
            yield
        return (yield from decide(*arguments))

    monkeypatch.setattr(bot, "decide_as", watched)
    sit_down(robot, race(players=(Player("", "easy"), Player("Ben"))))
    robot.until(lambda: saved_log(robot))
    assert len(set(frames_at_each_step[:5])) == 5


@pytest.mark.parametrize(("tour", "stops"), [("stroke-star", 10), ("tic-tac-toe", None), ("editor", 6)])
def test_a_tour_goes_on_without_waiting_for_work_in_the_background(robot, tour, stops):
    robot.patient = False
    stale = [stop for stop in islice(TOURS[tour](robot), stops) if stale_area(robot.app)]
    assert stale == []


def test_scenes_can_be_left_before_they_are_baked(robot):
    robot.patient = False
    app, tile = robot.app, robot.find("stroke-star")
    for _ in range(3):
        tile.activate()
        robot.loop.draw(1e-9)
        app.go()
    robot.click("stroke-star")
    robot.until(lambda: not (robot.app.fade.under_way or jobs.under_way()))
    assert stale_area(robot.app) is None
