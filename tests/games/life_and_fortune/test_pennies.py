from dataclasses import replace
from random import Random
from statistics import median

import msgspec
import pytest

from game.core.errors import IllegalError
from game.core.play.match import up_to
from game.core.records.record import LEVELS
from game.games.life_and_fortune import odds, purse
from game.games.life_and_fortune.cards import read_cards
from game.games.life_and_fortune.hands import Hand
from tests.support.records import EXAMPLES, match_of, record_in, sit_down
from tools.drive.computers import quick_entry
from tools.measure.house_rules import begun, throws_in_seven_cards

EXAMPLE = record_in(EXAMPLES / "life-and-fortune-pennies.json")
FIRST_OFFER = up_to(EXAMPLE, EXAMPLE.log.index("pay"))


def test_a_missed_turn_earns_one_and_a_near_miss_can_be_bought():
    fortune = match_of(FIRST_OFFER).state
    assert (fortune.pennies, fortune.phase, fortune.thrown, fortune.targets) == ((1, 1), "pay", 15, (14,))
    paid, passed = fortune.apply("pay")[0], fortune.apply("pass")[0]
    assert (paid.pennies, paid.hands[0].gone, paid.turn) == ((0, 1), {0, 1}, 1)
    assert (passed.pennies, passed.phase, passed.missed, passed.turn) == ((1, 1), "roll", True, 0)
    with pytest.raises(IllegalError):
        fortune.apply("roll 1 1 1 1")


def test_of_two_lines_equally_near_the_first_chosen_is_bought_and_pennies_end_with_the_set():
    final = match_of(EXAMPLE).state
    hand = Hand(read_cards("2H 3H 7H 2S 3S 5S AC AD AS"), lines=("row1", "row2"))
    fortune = replace(match_of(up_to(EXAMPLE, len(EXAMPLE.log) - 1)).state, turn=0, count=2, pennies=(1, 0))
    fortune = replace(fortune, hands=(hand, fortune.hands[1]))
    assert fortune.apply("roll 5 6")[0].apply("pay")[0].hands[0].redeemed == ("row1",)
    assert final.pennies == (0, 0)


def test_format_1_knows_no_pennies():
    with pytest.raises(IllegalError):
        match_of(msgspec.structs.replace(EXAMPLE, format=1))
    assert [
        begun("life-and-fortune", ("easy", "easy"), pennies=on).record.format for on in (False, True)
    ] == [2, 2]


def test_chances_with_pennies():
    assert odds.chance(2, [7], 1) == pytest.approx(16 / 36)
    assert odds.chance(1, [3, 4], 2) == 1


def test_they_about_halve_seven_cards():
    paper, lucky = (
        median(throws_in_seven_cards(Random(n), pennies=on) for n in range(60)) for on in (False, True)
    )
    assert 0.35 < lucky / paper < 0.65


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_plays_with_them(level):
    match, luck = begun("life-and-fortune", (level, level), pennies=True, sets_to_win=1), Random(1)
    while not match.over:
        match.play(quick_entry(match, luck))
    assert "pay" in match.record.log


def test_hard_saves_its_pennies_in_a_last_round_that_it_cannot_win():
    fortune = match_of(FIRST_OFFER).state
    done = replace(fortune.hands[1], gone=frozenset(range(7)))
    assert purse.should_pay(fortune)
    assert not purse.should_pay(replace(fortune, hands=(fortune.hands[0], done)))


def test_a_game_resumed_at_an_offer_shows_the_throw_and_can_be_paid(robot):
    table = sit_down(robot, FIRST_OFFER)
    assert sum(die.face for die in table.tray.dice) == 15
    robot.click("pay")
    assert table.match.state.pennies == (0, 1)
