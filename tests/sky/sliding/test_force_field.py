"""Each thing's turn and cost, and what it does to the real flick and to the ray that foretells it."""

import cmath
import math
from itertools import islice, pairwise
from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

from game.core.plane import bearing, length
from game.core.tasks import finish
from game.physics.flick import Launch, flick
from game.sky.model import read_sky
from game.sky.sliding.force_field import CHEAPEST
from game.sky.sliding.ground import ground_of
from game.sky.sliding.rays import STRIDE, cast
from tests.games.stroke_star.races import box, sky
from tools.measure.races.hostile_flicks import NEAR_ITS_RAY, strays_on
from tools.measure.races.traps import crowded_sky

EVERYWHERE = box(10, 10, 287, 200)
DOT = (50, 100)
WAX = {"wax": [EVERYWHERE]}
PLANET = {"planets": [{"at": [120.5, 100.5], "radius": 10}]}
HOLES = {"wormholes": [[[70, 100], [200, 50]]]}


def wind(*towards):
    return {"winds": [{"area": EVERYWHERE, "towards": degrees} for degrees in towards]}


def ground(things):
    return ground_of(read_sky(sky(format=2, **things)))


def slide(things, distance, degrees=0, dot=DOT, **more):
    return finish(flick(dot, Launch(math.radians(degrees), distance, **more), ground(things)))


@pytest.mark.parametrize(
    ("things", "x", "degrees", "turn", "cost"),
    [
        (WAX, 100, 30, 0, 0.35),
        ({"wax": [EVERYWHERE, EVERYWHERE[::-1]]}, 100, 30, 0, 0.35),
        ({"wax": [box(101, 10, 200, 200)]}, 100, 30, 0, 1),
        (wind(0), 100, 0, 0, 0.4),
        (wind(0), 100, 180, 0, 1.6),
        (wind(90), 100, 0, 1 / 20, 1),
        (wind(0), 100, 60, -math.sqrt(3) / 2 / 20, 0.7),
        (wind(0, 0), 100, 0, 0, 0.4),
        (wind(0, 180), 100, 90, 0, 1),
        (wind(0) | WAX, 100, 0, 0, CHEAPEST),
        (PLANET, 100, 0, 0, 0.6),
        (PLANET, 100, -90, 1.7 * 10 / 20**2, 0.6),
        (PLANET, 86, 30, -1.7 * 10 * 0.5 / 34**2, 0.6),
        (PLANET, 84, 30, 0, 1),
    ],
)
def test_the_turn_and_cost_of_a_millimetre(things, x, degrees, turn, cost):
    place, heading = np.array(x + 0.5 + 100.5j), np.array(cmath.rect(1, math.radians(degrees)))
    assert ground(things).force_field.turn_and_cost(place, heading) == pytest.approx((turn, cost), abs=1e-6)


@pytest.mark.parametrize(
    ("things", "end"),
    [
        pytest.param(WAX, (50 + 40 / 0.35, 100), id="wax"),
        pytest.param(wind(0), (50 + 40 / 0.4, 100), id="with the wind"),
        pytest.param(wind(180), (50 + 40 / 1.6, 100), id="against it"),
        pytest.param(
            {"blots": [box(60, 90, 80, 110)], "stardust": [[85, 100]]}, (90, 100), id="ink and dust"
        ),
        pytest.param({"bands": [[[70.5, 80], [70.5, 120]]]}, (50, 100), id="straight back off a band"),
        pytest.param({"bands": [[[60.71, 90], [80.71, 110]]]}, (70, 120), id="off a band at 45 degrees"),
        pytest.param({"planets": [{"at": [80.5, 100], "radius": 5}]}, (75, 100), id="into a planet"),
        pytest.param(HOLES, (203.6 + 23.6, 50), id="through a wormhole"),
    ],
)
def test_where_a_flick_of_40_mm_and_its_ray_end(things, end):
    assert slide(things, 40).end == pytest.approx(end, abs=0.5)
    ray = cast(ground(things), DOT, np.zeros(1), 40)
    assert ray.legs(0, 40)[-1][-1] == pytest.approx(end, abs=0.5)


def test_a_cross_wind_turns_the_tip_as_its_equation_says():
    stroke = slide(wind(90), 30).stroke
    # From d(angle)/ds = cos(angle) / 20.
    angle = 2 * math.atan(math.tanh(length(stroke) / 40))
    assert stroke[-1] == pytest.approx((50 + 20 * angle, 100 - 20 * math.log(math.cos(angle))), abs=0.2)


@pytest.mark.parametrize("side", [-1, 1])
def test_a_flick_swings_round_a_planet(side):
    result = slide(PLANET, 62, dot=(80, 100.5 + 28 * side))
    assert not result.blocked
    assert -side * bearing(result.stroke[-5], result.end) > math.radians(60)


def test_a_jump_keeps_the_heading():
    result = slide(HOLES, 50, degrees=45, dot=(55, 86))
    assert bearing(result.beyond[0], result.end) == pytest.approx(math.pi / 4, abs=0.01)
    assert sum(map(length, result.legs)) == pytest.approx(50, abs=0.3)


def test_a_stroke_jumps_once_at_most():
    result = slide({"wormholes": [[[70, 100], [150, 50]], [[170, 50], [99, 180]]]}, 60)
    assert result.end == pytest.approx((197.2, 50), abs=0.5)


def test_a_dot_in_a_hole_leaves_it_freely_and_a_skipping_tip_passes_over():
    assert slide(HOLES, 30, dot=(66.2, 100)).end == pytest.approx((96.2, 100), abs=0.3)
    assert not slide(HOLES, 60, skip_at=5).beyond


@pytest.mark.parametrize("seed", range(3))
def test_without_bumpers_nothing_adds_speed_and_pressure_only_says_how_far(seed):
    luck = Random(seed)
    paper = replace(crowded_sky(luck), bumpers=())
    for dot in paper.starts * 3:
        angle = luck.uniform(-1, 1)
        result = finish(flick(dot, Launch(angle, 76), ground_of(paper)))
        steps = [math.dist(*step) for leg in result.legs for step in pairwise(leg)]
        # A step that ends at a band or a hole is cut short, so each is compared with the longest just before.
        assert all(
            step <= max(steps[max(at - 12, 0) : at]) + 0.03 for at, step in enumerate(steps) if at > 11
        )
        rays = [cast(ground_of(paper), dot, np.array([angle]), reach) for reach in (30, 75)]
        # After a bounce or a jump, each ray divides what it has left into strides of its own.
        slack = STRIDE if min(rays[0].bounces[0], rays[0].jumps[0]) < 30 else 0.01
        assert rays[0].at(np.array([30])) == pytest.approx(rays[1].at(np.array([30])), abs=slack)


def test_nine_flicks_in_ten_end_near_their_ray():
    luck = Random(1)
    strays = [stray for _ in range(3) for stray in islice(strays_on(crowded_sky(luck), luck), 40)]
    assert np.quantile(strays, 0.9) < NEAR_ITS_RAY


def test_one_tip_feels_what_many_feel_on_the_sheet_and_off_it():
    field, luck = ground(WAX | PLANET | wind(40)).force_field, Random(1)
    places = [complex(luck.uniform(-100, 400), luck.uniform(-100, 300)) for _ in range(300)]
    headings = [cmath.rect(1, luck.uniform(0, math.tau)) for _ in places]
    together = np.transpose(field.turn_and_cost(np.array(places), np.array(headings)))
    assert np.array(list(map(field.turn_and_cost_at, places, headings))) == pytest.approx(together)
