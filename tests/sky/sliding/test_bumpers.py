import math
from random import Random

import numpy as np
import pytest
import shapely
from msgspec.structs import replace

from game.core.errors import IllegalError
from game.core.plane import length
from game.core.tasks import finish
from game.flicking.flicks import could_be_flicked, kicks_of
from game.flicking.outlines import outlines
from game.physics.flick import Launch, flick
from game.sky.model import Sky, Star
from game.sky.sliding.ground import ground_of
from game.sky.sliding.rays import cast
from game.sky.things.shapes import Disc
from game.sky_view.slides import things_met
from game.sky_view.things.looks import LOOKS
from tools.measure.races.hostile_flicks import Stroke, ruled

DOT = (100, 100)
PAPER = ((0, 0), (400, 0), (400, 200), (0, 200))
BARE = Sky(format=2, name="Pinball", outline=PAPER, starts=(DOT, (20, 20)), star=Star((380, 20)))
# The tip is kicked 0.55 mm from a bumper, so at x = 120 by the first and x = 90 by the second.
ONE = replace(BARE, bumpers=(Disc((128.55, 100), 8),))
TWO = replace(BARE, bumpers=(*ONE.bumpers, Disc((81.45, 100), 8)))
NEST = replace(BARE, bumpers=tuple(Disc((100 + x, 100 + y), 8) for x, y in ((20, 0), (-10, 17), (-10, -17))))


def slide(sky, reach, angle=0.0):
    return finish(flick(DOT, Launch(angle, reach), ground_of(sky)))


@pytest.mark.parametrize(
    ("sky", "reach", "x", "kicks"),
    [(ONE, 19, 119, 0), (ONE, 21, 94, 1), (ONE, 40, 75, 1), (TWO, 24, 91, 1), (TWO, 26, 116, 2)],
)
def test_each_kick_gives_25_mm_to_a_flick_that_gets_there(sky, reach, x, kicks):
    made, rays = slide(sky, reach), cast(ground_of(sky), DOT, np.zeros(1), 60)
    assert len(made.kicks) == kicks
    for end in (made.end, rays.legs(0, reach)[-1][-1], tuple(rays.at(np.array([reach]))[0, 0])):
        assert end == pytest.approx((x, 100), abs=0.05)


def test_after_five_kicks_a_bumper_stops_the_tip():
    made = slide(TWO, 60)
    assert (len(made.kicks), made.blocked, length(made.stroke)) == (5, True, pytest.approx(170, abs=0.1))
    assert cast(ground_of(TWO), DOT, np.zeros(1), 60).stops[0] == pytest.approx(45, abs=0.1)


def test_a_star_beyond_a_kick_needs_at_least_the_reach_to_the_bumper():
    near, far = (replace(ONE, star=Star((x, 100), 2)) for x in (96, 60))
    wins = [cast(ground_of(sky), (110, 100), np.zeros(1), 60).wins[0] for sky in (near, far)]
    assert wins == pytest.approx([10, 43])


def test_the_cone_covers_where_flicks_end_and_a_replay_finds_their_kicks():
    luck, ground = Random(1), ground_of(NEST)
    for _ in range(25):
        angle, reach = luck.uniform(0, math.tau), luck.uniform(10, 60)
        made, rays = slide(NEST, reach, angle), cast(ground, DOT, angle + np.linspace(-0.1, 0.1, 21), 64)
        covered = outlines(rays, [range(21)], 0, reach)
        rings = [[(at.real, at.imag) for at in each.corners] for each in covered]
        assert min(shapely.Polygon(ring).distance(shapely.Point(made.end)) for ring in rings) < 0.1
        assert math.dist(made.end, rays.legs(10, reach)[-1][-1]) < 0.1
        assert kicks_of(ground, made.legs) == made.kicks


def test_a_chain_on_wax_can_still_be_replayed():
    apart = replace(BARE, wax=(PAPER,), bumpers=(Disc((200, 100), 8), Disc((90, 100), 8)))
    assert len((made := slide(apart, 80)).kicks) == 5
    assert could_be_flicked(made.stroke)


def test_each_kick_of_a_chain_has_its_own_note():
    made = slide(TWO, 60)
    notes = [LOOKS[key].sound_after(earlier) for _, key, earlier in things_met(TWO, made, made.stroke)]
    assert notes == ["ding-do", "ding-re", "ding-mi", "ding-sol", "ding-top"]


def test_the_rules_take_a_bumper_for_an_island():
    with pytest.raises(IllegalError, match="bumper"):
        ruled(ONE, Stroke([[100 + 100j, 140 + 100j]]))
