import math
from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st
from pygame import FRect

from game.games.shooting_stars.view.arena.scrum import off_the_lines, spread
from game.sky.sliding.ground import ground_of
from tests.games.shooting_stars.heats import SHEET, heat

ROOM, STAR = FRect(0, 0, 1300, 860), (1100, 400)


def test_faces_that_are_apart_stay_on_their_dots():
    dots = [(100, 100), (300, 100), (100, 300)]
    assert all(math.dist(*pair) < 0.1 for pair in zip(dots, spread(dots, 90, ROOM, STAR, 24), strict=True))


@given(st.lists(st.tuples(st.integers(1060, 1140), st.integers(360, 440)), min_size=2, max_size=8))
def test_a_scrum_on_the_star_hides_no_face_and_leaves_the_star_in_view(dots):
    places = spread(dots, 90, ROOM, STAR, 24)
    assert min(math.dist(*pair) for pair in combinations(places, 2)) > 80
    assert min(math.dist(place, STAR) for place in places) > 70


def test_eight_faces_on_one_spot_in_a_corner_stay_on_the_paper():
    places = spread([(0, 0)] * 8, 90, ROOM, STAR, 24)
    assert all(x >= 0 and y >= 0 for x, y in places)
    assert min(math.dist(*pair) for pair in combinations(places, 2)) > 70


def test_a_face_rests_beside_a_line_or_a_planet_on_its_dots_side():
    walls = [[[100, 40], [100, 170]], [[200, 40], [200, 170]], [[204, 40], [204, 170]]]
    ground = ground_of(heat(sky=SHEET | {"walls": walls, "planets": [{"at": [150, 100], "radius": 8}]}).sky)
    assert off_the_lines(ground, (60, 100), 8) == (60, 100)
    assert 91 < off_the_lines(ground, (99.5, 100), 8)[0] <= 92.5
    assert math.dist(off_the_lines(ground, (141.5, 100), 8), (150, 100)) > 15.5
    assert 200 < off_the_lines(ground, (200.5, 100), 8)[0] < 204


def test_no_face_touches_the_finishing_ring_however_large_the_star():
    for finish in (12, 24, 80):
        places = spread([(STAR[0] - finish - 1, STAR[1])] * 8, 90, ROOM, STAR, finish)
        assert min(math.dist(place, STAR) for place in places) > finish + 45
