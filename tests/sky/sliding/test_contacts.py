import numpy as np
import shapely

from game.sky.sliding.contacts import beside, flat


def test_the_points_beside_segments_are_those_that_shapely_finds():
    luck = np.random.default_rng(1)
    points, segments = luck.uniform(0, 200, (300, 2)), luck.uniform(0, 200, (12, 2, 2))
    expected = np.flatnonzero(shapely.dwithin(shapely.multilinestrings(segments), shapely.points(points), 4))
    assert 0 < len(expected) < len(points)
    assert beside(flat(points), flat(segments), 4).tolist() == expected.tolist()


def test_no_point_is_beside_segments_that_are_far_away():
    assert beside(np.array([0j]), np.array([[50 + 0j, 60 + 0j]]), 4).size == 0
