import statistics
from random import Random

import pytest

from game.core.tasks import finish
from game.games.stargame import bot, coach
from game.games.stargame.boxes import BOXES, Column
from game.games.stargame.review import review
from game.games.stargame.rules import Scorecard
from tests.support.records import match_of, record_of
from tools.assets import solve_stargame


def played(level, luck):
    match = match_of(record_of("stargame", 1))
    while not match.over:
        card = match.state
        faces = " ".join(str(luck.randint(1, 6)) for _ in range(card.to_throw))
        match.play(f"roll {faces}" if faces else coach.entry_for(bot.decide(card, level, luck)))
    return match


def all_but(box, total=0):
    """A column with one box free, and `total` points from the last of the others."""
    others = [other for other in BOXES if other != box]
    column = Column(tuple(None if each == box else 0 for each in BOXES))
    return column.filled(others[-1], total)


def test_the_opening_value():
    assert coach.expected(Column()) == pytest.approx(245.8708, abs=5e-5)


def test_known_last_turns():
    assert coach.expected(all_but("chance")) == pytest.approx(70 / 3)
    assert coach.expected(all_but("star")) == pytest.approx(50 * 2783176 / 6**10)


def test_the_shipped_table_is_what_its_script_builds():
    for filled in (0, *Random(1).sample(range(8191), 25)):
        assert solve_stargame.row(coach.table(), filled) == pytest.approx(coach.table()[filled], abs=1e-4)


@pytest.mark.parametrize(("level", "average"), [("easy", 170), ("medium", 215), ("hard", 246)])
def test_each_level_averages_what_it_should(level, average):
    luck = Random(1)
    assert statistics.fmean(played(level, luck).state.scores[0] for _ in range(150)) == pytest.approx(
        average, abs=9
    )


def test_in_the_last_turn_hard_plays_to_win_and_not_for_points():
    # 28 are needed from Chance. Keeping the 4 is worth more on average, but cannot get there.
    behind = Scorecard(
        ((all_but("star", 28).filled("star", 0),), (all_but("chance"),)), 25, 2, (), (4, 5, 6, 6, 6)
    )
    assert coach.advise(behind)[0].move == "chance"
    assert bot.decide(behind, "hard", Random(1)) == (5, 6, 6, 6)


def test_hard_also_minds_those_who_have_still_to_play():
    # 22 points would be passed by an opponent with a sure 30, so a safe total is no good.
    card = Scorecard(((all_but("chance"),), (all_but("star", 30),)), 24, 2, (), (4, 4, 4, 5, 6))
    assert bot.decide(card, "hard", Random(1)) == (6,)


def test_the_review_splits_a_total_into_par_luck_and_skill():
    careless, perfect = played("easy", Random(1)), played("hard", Random(1))
    [own], [best] = finish(review(careless.record)), finish(review(perfect.record))
    assert (best.skill, best.costliest) == (0, [])
    assert own.par + own.luck + own.skill == pytest.approx(careless.state.scores[0])
    assert len(own.race) == 14
    assert own.skill < -20
    assert [mistake.cost for mistake in own.costliest] == sorted(m.cost for m in own.mistakes)[:-4:-1]


def test_wasting_a_star_is_the_costliest_mistake():
    [own] = finish(review(record_of("stargame", 1, "roll 1 1 1 1 1", "score chance")))
    [mistake] = own.costliest
    assert (mistake.made, mistake.better, mistake.cost > 40) == ("chance", "star", True)
