from collections import Counter
from dataclasses import replace
from itertools import product
from random import Random

import pytest

from game.core.tasks import finish
from game.games.life_and_fortune import bot, coach, dealer, odds
from game.games.life_and_fortune.rules import Fortune, Options
from game.games.life_and_fortune.sets import GameScore
from game.games.life_and_fortune.view.help import reasons
from tests.games.life_and_fortune.test_rules import NINE, played


def advice(fortune):
    return finish(coach.advise(fortune))


@pytest.mark.parametrize("count", range(1, 6))
def test_chances_agree_with_counting_every_throw(count):
    ways = Counter(map(sum, product(range(1, 7), repeat=count)))
    assert [odds.chance(count, [total]) for total in range(40)] == [
        ways[total] / 6**count for total in range(40)
    ]


def test_a_last_group_of_31_would_take_93_turns():
    assert 1 / (1 - (1 - odds.best_chance(31)) ** 2) == pytest.approx(93, abs=0.5)


def test_the_turns_for_one_suit_follow_from_its_best_rethrow():
    def chance(dice):
        again = (odds.rethrow_chances(dice, face, frozenset(["clubs"]))["clubs"] / 6 for face in dice)
        return max(again)

    average = (
        sum(
            chance(tuple(sorted(dice))) * ways
            for dice, ways in Counter(map(tuple, map(sorted, product(range(1, 7), repeat=6)))).items()
        )
        / 6**6
    )
    assert odds.turns_to_clear(frozenset(["clubs"])) == pytest.approx(1 / average)


def test_hard_clears_the_harder_suit_and_throws_again_when_that_is_free():
    deal = "deal 6H 7C JS QS KS / 8H 9H JC QC KC"
    assert advice(played(deal, "roll 1 1 1 2 2 5")) == "clear clubs"
    assert advice(played(deal, "roll 1 1 1 2 3 5")) in ("rethrow 2", "rethrow 3", "rethrow 5")


def test_hard_goes_for_the_star_or_for_the_points_as_the_set_demands():
    fortune = played("deal 2H 6H 4S 5S 6S 7S 8S 9S / AC 3C 4C 5C 6C 7C 8C 9C", "roll 1 1 1 1 1 1")
    assert advice(replace(fortune, sheet=(GameScore((20, 0), (0,)), GameScore((0, 90), (1,))))) == "card 1"
    fortune = played("deal 2H 6H 4S 5S 6S 7S 8S 9S / AC KC 4C 5C 6C 7C 8C 9C", "roll 1 1 1 1 1 1")
    assert advice(replace(fortune, options=type(fortune.options)(set_winner="sum"))) == "card 2"


def test_hard_chooses_lines_that_can_be_thrown_together():
    assert set(advice(played(NINE)).split()[1:]) == {"row1", "row2"}
    assert advice(played(NINE, "lines row1 row2", "lines row1 row2")) == "dice 1"


def test_a_turn_with_nothing_to_decide_plays_itself():
    deal = "deal 6H 7H JS QS KS / 8H 9H JC QC KC"
    assert bot.only_choice(played(deal, "roll 1 2 3 4 5 6")) == "pass"
    assert bot.only_choice(played(deal, "roll 1 1 1 4 5 6")) == "clear hearts"
    assert bot.only_choice(played(deal, "roll 1 1 3 4 5 6")) is None


def test_every_choice_of_a_set_has_its_reason():
    fortune, luck, verbs = Fortune(Options(sets_to_win=1), 2, (0, 0)), Random(1), set()
    while fortune.seat is not None:
        if fortune.phase == "deal":
            entry = dealer.deal(2, fortune.game, luck).entry
        elif fortune.to_throw:
            entry = "roll " + " ".join(luck.choices("123456", k=fortune.to_throw))
        else:
            entry = advice(fortune)
            verbs.add(entry.split()[0])
            rough, exact = (reasons.why(fortune, entry, detail) for detail in ("rough", "exact"))
            assert rough.endswith(".")
            assert "%" not in rough
            assert exact.startswith(rough)
        fortune = fortune.apply(entry)[0]
    assert verbs >= {"clear", "rethrow", "card", "dice", "lines"}
