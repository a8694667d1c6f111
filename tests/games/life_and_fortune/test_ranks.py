import pytest

from game.games.life_and_fortune.engine import ENGINE
from game.games.life_and_fortune.rules import Fortune, Options
from game.games.life_and_fortune.sets import GameScore
from tests.support.records import match_of, record_of

SHEET = (
    GameScore((40, 0, 0, 0), (0,)),
    GameScore((40, 0, 0, 0), (0,)),
    GameScore((0, 5, 9, 0), (1, 2)),
    GameScore((0, 0, 0, 30), (0,)),
)


@pytest.mark.parametrize(("ranking", "order"), [("stars", [0, 2, 1, 3]), ("sum", [0, 3, 2, 1])])
def test_those_who_won_no_set_are_placed_as_a_set_is_decided(ranking, order):
    fortune = Fortune(Options(sets_to_win=1, set_winner=ranking), 4, (1, 0, 0, 0), SHEET)
    assert sorted(range(4), key=ENGINE.ranks(fortune).__getitem__, reverse=True) == order


def test_sets_count_before_stars_and_sums():
    ranks = ENGINE.ranks(Fortune(Options(), 4, (0, 1, 0, 0), SHEET))
    assert ranks[1] > ranks[0]


def test_other_games_are_placed_by_their_scores():
    match = match_of(record_of("stargame", 2, "roll 1 1 2 3 4", "score chance"))
    assert match.engine.ranks(match.state) == [(11,), (0,)]
