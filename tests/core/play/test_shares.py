import pytest
from msgspec.structs import replace

from game.core import documents
from game.core.errors import MalformedError
from game.core.play.match import up_to
from game.core.play.shares import as_played, shares_of
from game.core.records.record import Player, Record, Stint, team_of
from game.core.tasks import finish
from game.scenes.seats.hand_over import handed_over
from tests.support.records import FOUR, TWO, match_of, record_of

LOG = [f"mark {box}" for box in ("a1", "b1", "b2", "c3", "a2")]


def shares_in(record):
    return finish(shares_of(match_of(up_to(record, 0)), record))


def test_deeds_go_to_the_member_who_did_them():
    shares = shares_in(record_of("tic-tac-toe", (team_of(FOUR[:2]), FOUR[2]), *LOG))
    assert {
        (own.seat, own.member): {kind: done.count for kind, done in own.deeds.items()} for own in shares
    } == {
        (0, 0): {"turn": 2, "fork": 1},
        (0, 1): {"turn": 1},
        (1, 0): {"turn": 2, "block": 1},
    }


def test_a_seat_counts_for_whoever_made_most_of_its_moves():
    record = replace(record_of("tic-tac-toe", TWO, *LOG), stints=(Stint(4, ("hard", "easy")),))
    shares = shares_in(record)
    assert [(own.seat, own.bot, own.moves) for own in shares] == [
        (0, "hard", 2),
        (1, "easy", 2),
        (0, None, 1),
    ]
    assert [player.bot for _seat, player, _own in as_played(record.players, shares)] == ["hard", "easy"]


def test_a_move_that_is_taken_back_belongs_to_whoever_plays_it_again():
    match = match_of(handed_over(record_of("tic-tac-toe", TWO, *LOG[:4]), [TWO[0], Player("Ben", "hard")]))
    match.take_back(1)
    match.play(LOG[3])
    assert [(own.bot, own.moves) for own in shares_in(match.record) if own.seat == 1] == [
        (None, 1),
        ("hard", 1),
    ]


def test_a_stint_that_does_not_fit_the_players_is_refused():
    stored = documents.parse(documents.encode(record_of("tic-tac-toe", TWO)))
    with pytest.raises(MalformedError, match="stints"):
        documents.typed(stored | {"stints": [{"until": 1, "bots": [None]}]}, Record)
