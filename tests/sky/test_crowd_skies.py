import numpy as np
import pytest

from game.core.tasks import finish
from game.flicking.aim.way_map import way_map_of
from game.sky.field import narrowest_gap, suits_a_field, with_dots_for
from game.sky.library import skies

CROWD = [offer.sky for offer in skies.bundled() if offer.crowd]


def test_there_are_a_dozen_with_every_kind_of_thing_among_them():
    kinds = {"bands", "wax", "winds", "planets", "blots", "wormholes", "stardust"}
    assert len(CROWD) >= 12
    assert {kind for sky in CROWD for kind in sky.kinds} >= kinds


@pytest.mark.parametrize("sky", CROWD, ids=lambda sky: sky.name)
def test_any_first_dots_are_fair_and_spread(sky):
    for count, gap in ((2, 45), (4, 30), (8, 15)):
        assert with_dots_for(sky, count).starts == sky.starts[:count]
        assert narrowest_gap(sky.starts[:count]) >= gap
    assert suits_a_field(sky, 8)
    # The computers measure the way by a method of their own.
    spent = finish(way_map_of(sky, ())).distance(np.array(sky.starts))
    assert spent.max() < spent.min() * 1.05
