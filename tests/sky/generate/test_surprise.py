import json

import shapely

from game.core import documents
from game.sky.checks import require_playable
from game.sky.generate.surprise import surprise
from game.sky.geometry.terrain import Terrain
from game.sky.model import KINDS, read_sky


def test_surprises_are_playable_and_varied_and_hide_the_star():
    skies = [require_playable(surprise(seed)) for seed in range(60)]
    assert all(read_sky(json.loads(documents.encode(sky))) == sky for sky in skies)
    assert (len({sky.outline for sky in skies}), len({sky.idea for sky in skies})) == (60, 7)
    assert {key for sky in skies for key in sky.kinds} == set(KINDS)
    for sky in skies:
        runs = [shapely.LineString([dot, sky.star.at]) for dot in sky.starts]
        assert shapely.intersects(Terrain(sky).solid, runs).tolist() == [True] * 4
    assert surprise(7) == skies[7]
