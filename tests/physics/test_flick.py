import math

import pytest

from game.core.plane import length
from game.core.tasks import finish
from game.physics.flick import Launch, flick
from game.sky.geometry.terrain import segments_of
from game.sky.model import Star
from game.sky.sliding.ground import Ground

FAR_STAR = Star((500, 500))
WALL = ((20, -10), (20, 10))


def slide(launch, *lines, start=(0, 0), star=FAR_STAR):
    return finish(flick(start, launch, Ground(star, segments_of(lines))))


@pytest.mark.parametrize("distance", [3, 20, 80])
def test_a_free_tip_slides_the_launch_distance(distance):
    result = slide(Launch(math.pi / 2, distance))
    assert result.stroke[-1] == pytest.approx((0, distance), abs=0.25)
    assert not result.blocked


def test_curl_bends_the_stroke_by_half_its_angle():
    x, y = slide(Launch(0, 60, curl=0.2)).stroke[-1]
    assert math.atan2(y, x) == pytest.approx(0.1, abs=0.01)


def test_a_blocked_dot_rests_half_a_millimetre_short():
    result = slide(Launch(0, 60), WALL)
    assert (result.stroke[-1], result.blocked) == ((19.5, 0), True)


@pytest.mark.parametrize(
    ("degrees", "leaves"), [(0, False), (85, False), (90, True), (95, True), (180, True)]
)
def test_a_resting_dot_leaves_on_its_own_side_only(degrees, leaves):
    stroke = slide(Launch(math.radians(degrees), 8), WALL, start=(19.5, 0)).stroke
    assert length(stroke) == pytest.approx(8 * leaves, abs=0.25)


def test_only_the_first_line_of_a_skip_counts():
    result = slide(Launch(0, 60, skip_at=20))
    assert 20 <= length(result.stroke) < 25
    assert (result.hop[0], result.hop[-1]) == (result.stroke[-1], result.second_mark[0])
    assert result.second_mark[-1] == pytest.approx((60, 0), abs=0.25)


def test_the_pencil_stops_just_inside_the_star():
    assert slide(Launch(0, 60), star=Star((30, 0))).stroke[-1] == (25.4, 0)


def test_a_star_smaller_than_a_step_is_not_jumped():
    assert slide(Launch(0, 80), star=Star((8, 0), 0.2)).stroke[-1] == (8, 0)


def test_a_star_behind_a_line_or_after_a_skip_is_not_touched():
    star = Star((25.1, 0))
    assert slide(Launch(0, 60), WALL, star=star).stroke[-1] == (19.5, 0)
    assert slide(Launch(0, 60, skip_at=10), star=star).stroke[-1][0] < 15
