"""Jobs, autosaves and rationed baking run beside the frames here, as they do in play."""

from itertools import islice

import pytest

from game.ui import jobs
from tools.drive.stale import stale_area
from tools.drive.tours import TOURS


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
        app.draw(1e-9)
        app.go()
    robot.click("stroke-star")
    robot.until(lambda: not (robot.app.fade.under_way or jobs.under_way()))
    assert stale_area(robot.app) is None
