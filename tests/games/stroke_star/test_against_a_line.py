import math

import numpy as np
import pytest

from game.core.plane import length
from game.core.thinking import finish
from game.games.stroke_star.pencils import PENCILS, Aim, HeldPencil
from game.games.stroke_star.view import marks
from game.physics.flick import Launch, flick
from game.sky.ground import ground_of
from tests import records
from tests.games.stroke_star.races import race, with_dots

HAND = HeldPencil(PENCILS["2H"], 0.2)


@pytest.mark.parametrize("x", [10.1, 10.5, 10.51, 12])
@pytest.mark.parametrize("degrees", [89, 90.01, 90.4, 93, 180])
def test_the_cone_reaches_as_far_as_the_pencil_would(x, degrees):
    state = with_dots(race("pass", walls=[[[11.5, 125], [20, 125]]]), (30, 80), (x, 100))
    aim = Aim(math.radians(degrees), 0.8)
    reach = HAND.reach(aim.pressure)
    for (across, down), room in zip(*marks.room_in_cone(state, HAND, aim), strict=True):
        if abs(across) > 0.005:  # Any nearer to parallel, and the log's rounding decides.
            slid = finish(flick((x, 100), Launch(math.atan2(down, across), reach), ground_of(state.sky)))
            assert length(slid.stroke) == pytest.approx(np.minimum(room, reach), abs=1.5)


def test_a_flick_that_cannot_leave_the_dot_costs_a_person_no_turn(robot):
    log = ("obstacle 100,120 100,140", "stroke 99.5,130", "stroke", "pass", "pass")
    table = records.sit_down(robot, records.race(*log))
    robot.app.luck.seed(1)
    table.host.play(Aim(math.radians(80), 0.2))
    assert table.match.record.log == log
    table.host.play(Aim(math.radians(110), 0.2))
    assert table.match.state.dots[1][1] > 135
