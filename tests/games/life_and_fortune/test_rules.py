from collections import Counter
from itertools import product
from random import Random

import pytest

from game.core import documents
from game.core.errors import IllegalError
from game.core.records.record import LEVELS, Player, Record, team_of
from game.games.life_and_fortune import dealer
from game.games.life_and_fortune.cards import read_cards, suits_shown
from game.games.life_and_fortune.rules import Fortune, GameOver, Options
from game.games.life_and_fortune.sets import GameScore, Set
from game.games.life_and_fortune.view.words import set_verdict
from tests.support.records import match_of, record_of
from tools.measure.time_fortune import quick_entry

NOBODY = GameScore((0, 0), ())
NINE = "deal AS 2S 3S 3H 2H AH KS KH KD / AC 2C 3C 4C 5C 6C 7C 8C 9C"


def played(*log):
    """Two players, at whichever game the log's first deal is for."""
    game = (5, 7, 8, 9).index(len(log[0].split("/")[0].split()) - 1)
    fortune = Fortune(Options(), 2, (0, 0), (NOBODY,) * game)
    for entry in log:
        fortune, _ = fortune.apply(entry)
    return fortune


def test_the_four_suits_among_all_throws():
    counts = Counter(
        suit for dice in product(range(1, 7), repeat=6) for suit in suits_shown(tuple(sorted(dice)))
    )
    assert counts == {"spades": 16_560, "hearts": 17_136, "diamonds": 7_920, "clubs": 7_950}


def test_hands_emptied_by_the_deal_win_before_anyone_throws():
    assert played("deal AS 2H KD QC 5S / JS AH 9C 4D KH").sheet == (GameScore((10, 0), (0,)),)


def test_all_who_finish_in_the_same_round_win():
    first = ["deal 6H 7H JS QS KS / 8H 9H JC QC KC", "roll 1 1 1 2 3 5", "clear hearts"]
    assert (played(*first).sheet, played(*first).seat) == ((), 1)
    assert played(*first, "roll 2 2 2 2 3 3", "clear hearts").sheet == (GameScore((0, 0), (0, 1)),)


def test_without_a_card_of_the_colour_the_turn_is_over():
    assert played("deal 2S 3S 4S 5S 6S 7S 8S 9S / 2H 3H 4H 5H 6H 7H 8H 9H", "roll 1 1 1 1 1 1").seat == 1


def test_of_two_lines_with_one_sum_the_first_chosen_is_redeemed():
    fortune = played(NINE, "lines row2 row1", "lines row1 row2", "dice 1", "roll 6")
    assert fortune.hands[0].redeemed == ("row2",)


def test_a_card_on_both_lines_counts_twice_and_losers_score_too():
    log = [NINE, "lines row1 col1", "lines row1 row2", "dice 1", "roll 6", "dice 1", "roll 6"]
    fortune = played(*log, "dice 3", "roll 6 6 5", "dice 1", "roll 1")
    assert fortune.sheet[-1] == GameScore((1 + 2 + 3 + 1 + 4 + 7, 6), (0,))


@pytest.mark.parametrize(
    ("log", "message"),
    [
        (["deal 6H 7H 8H 9H 10H / 6H 7C 8C 9C 10C"], "dealt twice"),
        (["deal 6H 7H 8H 9H 10H"], "2 hands of 5"),
        (["deal 6H 7H 8H 9H 10H / 6C 7C 8C 9C 10C", "roll 1 1 1 2 3 4", "pass"], "nothing can be cleared"),
        (["deal 6H 7H 8H 9H 10H / 6C 7C 8C 9C 10C", "roll 1 1 1 2 2 4", "clear clubs"], "no clubs"),
        (["deal 6H 7H 8H 9H 10H / 6C 7C 8C 9C 10C", "roll 1 1 1 2 2 4", "rethrow 6"], "No die shows 6"),
        (
            [
                "deal 6H 7H 8H 9H 10H / 6C 7C 8C 9C 10C",
                "roll 1 1 1 2 2 4",
                "rethrow 4",
                "roll 4",
                "rethrow 4",
            ],
            "waiting",
        ),
        (["deal AH 2H 3H 4H 10H 10S JS / AC 2C 3C 4C 5C 6C 7C"], "makes 31"),
        (
            ["deal 2S 3H 4S 5S 6S 7S 8S 9S / 2H 3S 4H 5H 6H 7H 8H 9H", "roll 1 1 1 1 1 1", "card 1"],
            "red card",
        ),
        (["deal KS KH KD QS QH QD JS JH JD / AC 2C 3C 4C 5C 6C 7C 8C 9C"], "no two lines"),
        ([NINE, "lines row1 row3"], "above 36"),
        ([NINE, "lines row1 row1"], "two different"),
    ],
)
def test_refusals(log, message):
    with pytest.raises(IllegalError, match=message):
        played(*log)


@pytest.mark.parametrize(
    ("ranking", "stars", "points", "winner", "words"),
    [
        ("stars", [0, 0, 0, 1], (1, 9), 0, "A takes the set with 3 stars."),
        ("sum", [0, 0, 0, 1], (1, 9), 1, "B takes the set with a SUM of 36."),
        (
            "stars",
            [0, 0, 1, 1],
            (1, 9),
            1,
            "A and B are level on stars, so B takes the set with a SUM of 36.",
        ),
        ("sum", [0, 0, 0, 1], (5, 5), 0, "A and B are level on SUM, so A takes the set with 3 stars."),
        ("stars", [0, 0, 1, 1], (5, 5), None, "Nobody takes the set: A and B are level on stars and on SUM."),
    ],
)
def test_who_takes_a_set_and_why(ranking, stars, points, winner, words):
    sheet = Set(2, ranking, tuple(GameScore(points, (seat,)) for seat in stars))
    assert (sheet.winner, set_verdict(sheet, [Player("A"), Player("B")])) == (winner, words)
    shared = set_verdict(sheet, [team_of([Player(name), Player("C")]) for name in "AB"])
    assert ("and C take the set" in shared) == (winner is not None)


class Stacked(Random):
    """Puts the highest cards on top of the pack."""

    def sample(self, pack, count):
        return sorted(super().sample(pack, count), key=lambda card: not card.picture)


@pytest.mark.parametrize("cards", [7, 9])
def test_the_dealer_deals_unfair_hands_again(cards):
    deals = [dealer.deal(5, cards, Stacked(seed)) for seed in range(50)]
    assert all(0 in deal.refused for deal in deals)
    assert all(hand.fault for deal in deals for hand in deal.refused.values())
    assert not any(hand.fault for deal in deals for hand in deal.hands)
    assert all(len({card for hand in deal.hands for card in hand.cards}) == 5 * cards for deal in deals)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("count", range(2, 6))
def test_a_match_ends_with_equal_turns_and_no_card_twice(count, seed):
    luck = Random(seed)
    players = tuple(Player("", luck.choice(LEVELS)) for _ in range(count))
    match, turns = match_of(record_of("life-and-fortune", players, sets_to_win=seed + 1)), [0] * count
    while not match.over:
        assert len(match.record.log) < 20_000
        before, entry = match.state, quick_entry(match, luck)
        turns[before.turn] += before.phase == "six" or (before.phase == "count" and before.game != 8)
        if any(isinstance(event, GameOver) for event in match.play(entry)):
            assert len(set(turns)) == 1
        if entry.startswith("deal"):
            cards = read_cards(entry.removeprefix("deal").replace("/", ""))
            assert len(set(cards)) == len(cards) == count * before.game
    assert max(match.state.scores) == seed + 1


@pytest.mark.parametrize("count", range(2, 6))
def test_saving_and_loading_after_any_entry_changes_nothing(count):
    luck = Random(count)
    match = match_of(record_of("life-and-fortune", (Player("", "hard"),) * count, sets_to_win=1))
    while len(match.state.sheet) < 4:
        match.play(quick_entry(match, luck))
        loaded = documents.typed(documents.parse(documents.encode(match.record)), Record)
        assert match_of(loaded).state == match.state
