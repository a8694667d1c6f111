from collections import Counter
from random import Random

import pytest

from game.core.record import Player
from game.menu.night import plan


@pytest.mark.parametrize("players", range(2, 9))
def test_everyone_begins_about_as_many_games_of_a_long_night(players):
    for seed in range(80):
        fixtures = plan.fixtures(
            [Player("")] * players, plan.PROGRAMMES["long"], ["maps/whale"], Random(seed)
        )
        begun = Counter(each.seats[0] for each in fixtures if not each.bye)
        assert len(begun) == players
        assert max(begun.values()) - min(begun.values()) <= 1
