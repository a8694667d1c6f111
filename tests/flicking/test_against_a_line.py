import math
from random import Random

import numpy as np
import pytest

from game.core.plane import bearing, length
from game.core.records.record import Player
from game.core.tasks import finish
from game.editor.flicks import try_flick
from game.flicking.flicks import may_be_retried
from game.flicking.forecast import cone_in
from game.flicking.pencils import PENCILS, Aim, HeldPencil
from game.flicking.stroke import make_stroke
from game.physics.flick import Launch, flick
from game.sky.sliding.ground import ground_of
from game.sky.sliding.tip import BERTH
from tests.games.stroke_star.races import race, with_dots
from tests.support import records

HAND = HeldPencil(PENCILS["2H"], 0.2, guided=False)
HB = HeldPencil(PENCILS["HB"])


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


def at(dot, *log, **sky):
    """Return the position of a player who is about to flick from a dot."""
    return with_dots(race(*(log or ["pass"]), **sky), (30, 80), dot).position


def flicked(position, aim, hand=HB, seed=0):
    return finish(hand.flick(position, aim, Random(seed)))


WALL = [[[100, 40], [100, 170]]]
TOUCHING = {
    "the outline": lambda: at((10.5, 100)),
    "a wall": lambda: at((99.5, 100), walls=WALL),
    "a wall, nearly": lambda: at((98.4, 100), walls=WALL),
    "a wall's end": lambda: at((100, 39.5), walls=WALL),
    "an obstacle": lambda: at((99.5, 130), "obstacle 100,120 100,140"),
    "a corner": lambda: at((99.5, 100.5), walls=[[[60, 100], [100, 100], [100, 140]]]),
    "a sharp corner": lambda: at((97, 100), walls=[[[60, 92], [100, 100], [60, 108]]]),
    "a corridor": lambda: at((99.5, 100), walls=[*WALL, [[97, 40], [97, 170]]]),
    "a planet": lambda: at((91.5, 100), planets=[{"at": [100, 100], "radius": 8}]),
}


@pytest.mark.parametrize("line", TOUCHING)
def test_every_aim_leaves_a_line_legally_and_as_the_cone_shows(line):
    position, luck = TOUCHING[line](), Random(1)
    for degrees in range(0, 360, 15):
        aim = Aim(math.radians(degrees), luck.uniform(0.05, 0.45), luck.choice([-0.5, -0.25, 0, 0.25, 0.5]))
        timed, lucky = flicked(position, aim), flicked(position, Aim(aim.angle, aim.pressure), seed=degrees)
        for made in (timed, lucky):
            assert not may_be_retried(made, position.ground)
            make_stroke(position, made.legs, 0)
        assert math.dist(timed.end, cone_in(position, HB, aim).line_at(aim.sway)[-1][-1]) < 2


@pytest.mark.parametrize(("degrees", "along"), [(20, 90), (80, 90), (-5, -90), (-60, -90)])
def test_an_aim_into_a_wall_runs_along_it_on_the_side_that_it_leans_to(degrees, along):
    position, aim = at((99.5, 100), walls=WALL), Aim(math.radians(degrees), 0.45, 0)
    made = flicked(position, aim)
    assert math.degrees(bearing(position.dot, made.end)) == pytest.approx(along, abs=10)
    assert length(made.stroke) == pytest.approx(HB.reach(0.45), abs=0.5)
    assert cone_in(position, HB, aim).lane.turned
    assert try_flick(position.sky, position.dot, aim).flick.end == made.end


@pytest.mark.parametrize("side", [-1, 1])
def test_an_aim_square_on_takes_the_side_with_more_room(side):
    position = at((99.5, 100), walls=[*WALL, [[80, 100 - 8 * side], [100, 100 - 8 * side]]])
    assert (flicked(position, Aim(0, 0.45, 0)).end[1] - 100) * side > 25


@pytest.mark.parametrize(("x", "degrees"), [(99.5, 95), (99.5, 180), (96, 0)])
def test_an_aim_is_kept_if_it_leads_away_or_the_dot_is_clear_of_the_line(x, degrees):
    position, aim = at((x, 100), walls=WALL), Aim(math.radians(degrees), 1, 0)
    assert flicked(position, aim) == flicked(position, aim, HeldPencil(PENCILS["HB"], guided=False))


def test_a_computer_s_aim_is_never_turned():
    position, hand = at((99.5, 100), walls=WALL), HeldPencil.of(Player("Vega", "easy"))
    assert flicked(position, Aim(0.3, 0.4, 0), hand).end == (99.5, 100)


def test_a_person_who_aims_into_an_obstacle_flicks_along_it(robot):
    log = ("obstacle 100,120 100,140", "stroke 99.5,130", "stroke", "pass", "pass")
    table = records.sit_down(robot, records.race(*log))
    table.host.play(Aim(math.radians(30), 0.2))
    x, y = table.match.state.dots[1]
    assert (97 < x < 99.5, y > 140) == (True, True)


def test_a_flick_that_is_still_stopped_at_once_may_be_made_again():
    position = at((99.5, 100), walls=WALL)
    assert may_be_retried(flicked(position, Aim(0, 0.4), HAND), position.ground)
