from itertools import product

import pytest

from game.core.errors import IllegalError, MalformedError
from game.core.records.record import Player, team_of
from game.games.stargame.boxes import BOXES, UPPER, Column, score
from tests.support.records import match_of, record_of

THROWS = list(product(range(1, 7), repeat=5))


def fits(box, dice):
    """The boxes once more, from sorted dice instead of counts."""
    a, b, c, d, e = sorted(dice)
    return {
        "three-of-a-kind": a == c or b == d or c == e,
        "four-of-a-kind": a == d or b == e,
        "full-house": a == b and d == e and a != e and c in (a, e),
        "small-straight": any({low, low + 1, low + 2, low + 3} <= set(dice) for low in (1, 2, 3)),
        "large-straight": (a + 1, a + 2, a + 3, a + 4) == (b, c, d, e),
        "star": a == e,
        "chance": True,
    }[box]


@pytest.mark.parametrize(
    ("box", "count", "points"),
    [
        ("three-of-a-kind", 1656, None),
        ("four-of-a-kind", 156, None),
        ("full-house", 300, 25),
        ("small-straight", 1200, 30),
        ("large-straight", 240, 40),
        ("star", 6, 50),
        ("chance", 7776, None),
    ],
)
def test_every_throw_in_a_lower_box(box, count, points):
    scores = [score(box, dice) for dice in THROWS]
    assert scores == [(points or sum(dice)) * fits(box, dice) for dice in THROWS]
    assert sum(map(bool, scores)) == count


@pytest.mark.parametrize(("face", "box"), list(enumerate(UPPER, 1)))
def test_every_throw_in_an_upper_box(face, box):
    assert all(score(box, dice) == sum(die for die in dice if die == face) for dice in THROWS)


def test_the_bonus_needs_63():
    column = Column().filled("sixes", 30).filled("fives", 25).filled("fours", 4)
    assert (column.filled("threes", 3).total, column.filled("twos", 4).total) == (62, 98)
    assert not Column((0, 0, 0, 0, *(None,) * 9)).bonus_in_reach


@pytest.mark.parametrize(
    ("log", "error", "message"),
    [
        (["score ones"], IllegalError, "thrown first"),
        (["roll 1 2 3 4"], IllegalError, "of 5 dice, not 4"),
        (["roll 1 2 3 4 7"], MalformedError, "'7' is not one of"),
        (["roll 1 2 3 4 5", "roll 1 2 3 4 5"], IllegalError, "must be kept"),
        (["roll 1 2 3 4 5", "keep 1 1"], IllegalError, "showing"),
        (["roll 1 2 3 4 5", "keep 1 2 3 4 5"], IllegalError, "none to throw"),
        (["roll 1 2 3 4 5", "score nines"], MalformedError, "'nines' is not one of"),
        (["roll 1 2 3 4 5", "score ones"] * 2, IllegalError, "already filled"),
    ],
)
def test_refusals(log, error, message):
    with pytest.raises(error, match=f"log entry {len(log)}: .*{message}"):
        match_of(record_of("stargame", 1, *log))


def test_a_die_laid_aside_may_be_thrown_again():
    log = "roll 6 6 1 2 3", "keep 6 6", "roll 1 1 1", "keep 1 1 1", "roll 1 1", "score star"
    assert match_of(record_of("stargame", 1, *log)).state.scores == (50,)


def test_columns_add_up_over_the_games_and_ties_are_shared():
    game = [entry for box in BOXES for entry in ("roll 1 2 3 4 5", f"score {box}") * 2]
    match = match_of(record_of("stargame", 2, *game, games=2))
    assert (match.over, match.state.progress.english) == (False, "game 2 of 2, turn 1 of 13")
    assert match_of(record_of("stargame", 2, *game, *game, games=2)).summary() == {
        "over": True,
        "winners": (0, 1),
        "scores": (200, 200),
    }


def test_a_team_that_plays_alone_passes_the_dice_on_after_each_box():
    match, holders = match_of(record_of("stargame", (team_of([Player("Ada"), Player("Ben")]),))), []
    for entry in ("roll 1 2 3 4 6", "keep 1 2 3 4", "roll 5", "score ones", "roll 2 2 3 4 6", "score twos"):
        match.play(entry)
        holders.append(match.holders[0].name)
    assert holders == ["Ada", "Ada", "Ada", "Ben", "Ben", "Ada"]
