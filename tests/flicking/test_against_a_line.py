import math

import numpy as np
import pytest

from game.core.plane import length
from game.core.tasks import finish
from game.flicking.forecast import cone_in
from game.flicking.pencils import PENCILS, Aim, HeldPencil
from game.physics.flick import Launch, flick
from game.sky.sliding.ground import ground_of
from game.sky.sliding.tip import BERTH
from tests.games.stroke_star.races import race, with_dots
from tests.support import records

HAND = HeldPencil(PENCILS["2H"], 0.2)


@pytest.mark.parametrize("x", [10.1, 10.5, 10.51, 12])
@pytest.mark.parametrize("degrees", [89, 90.01, 90.4, 93, 180])
def test_the_cone_reaches_as_far_as_the_pencil_would(x, degrees):
    state = with_dots(race("pass", walls=[[[11.5, 125], [20, 125]]]), (30, 80), (x, 100))
    aim = Aim(math.radians(degrees), 0.8)
    reach = HAND.reach(aim.pressure)
    cone = cone_in(state.position, HAND, aim)
    for sway in np.linspace(-1, 1, 11):
        angle = aim.angle + sway * HAND.spread(aim.pressure)
        by_the_wall = x + 25 / math.tan(angle) if math.sin(angle) > 0.5 else 0
        # Any nearer to parallel, or to grazing the wall's end, and the log's rounding decides.
        if abs(math.cos(angle)) > 0.005 and abs(11.5 - BERTH - by_the_wall) > 0.1:
            slid = finish(flick((x, 100), Launch(angle, reach), ground_of(state.sky)))
            assert length(slid.stroke) == pytest.approx(length(cone.line_at(sway)[0]), abs=1.5)


def test_a_flick_that_cannot_leave_the_dot_costs_a_person_no_turn(robot):
    log = ("obstacle 100,120 100,140", "stroke 99.5,130", "stroke", "pass", "pass")
    table = records.sit_down(robot, records.race(*log))
    robot.app.luck.seed(1)
    table.host.play(Aim(math.radians(80), 0.2))
    assert table.match.record.log == log
    table.host.play(Aim(math.radians(110), 0.2))
    assert table.match.state.dots[1][1] > 135
