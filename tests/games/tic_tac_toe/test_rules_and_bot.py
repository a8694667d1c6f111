from collections import Counter
from functools import cache, reduce
from random import Random

import pytest
from msgspec.structs import replace

from game.core.errors import IllegalError, MalformedError
from game.core.records.record import Series
from game.core.tasks import finish
from game.games.tic_tac_toe import bot
from game.games.tic_tac_toe.rules import Board, lines
from tests.support.records import match_of, record_of


def canonical(board):
    """The same position by one order of moves, so that it can be a cache key."""
    marks = list(board.marks)
    marks[::2], marks[1::2] = sorted(marks[::2]), sorted(marks[1::2])
    return Board(board.fields, tuple(marks), board.won_by)


@cache
def endings(board):
    if board.seat is None:
        return Counter([board.winners])
    return sum((endings(canonical(board.marked(box))) for box in board.free), Counter())


@cache
def worth(board, depth):
    """Plain minimax, for the player to move: sooner wins are worth more, and so are later losses."""
    if board.seat is None or not depth:
        return len(board.marks) - 100 if board.won_by else 0
    return max(-worth(canonical(board.marked(box)), depth - 1) for box in board.free)


def best_by_minimax(board, depth):
    worths = {box: -worth(canonical(board.marked(box)), depth - 1) for box in board.free}
    return max(worths.values()), {box for box, own in worths.items() if own == max(worths.values())}


def against_everything(board, seat, seen):
    """Every final board when hard may choose any of its best boxes and the other player anything."""
    if (board := canonical(board)) in seen:
        return
    seen.add(board)
    if board.seat is None:
        yield board
        return
    for box in finish(bot.best_boxes(board)) if board.seat == seat else board.free:
        yield from against_everything(board.marked(box), seat, seen)


def test_all_the_games_of_flat_tic_tac_toe():
    assert endings(Board(1)) == {(0,): 131_184, (1,): 77_904, (): 46_080}
    assert endings(Board(1)).total() == 255_168


def test_the_lines():
    assert (len(set(lines(1))), len(set(map(frozenset, lines(3))))) == (8, 49)
    assert sum(13 in line for line in lines(3)) == 13


@pytest.mark.parametrize("seat", [0, 1])
def test_hard_never_loses_on_one_field(seat):
    assert {board.winners for board in against_everything(Board(1), seat, set())} == {(), (seat,)}


def test_hard_always_wins_in_3d_when_it_opens_and_within_four_moves():
    ends = list(against_everything(Board(3), 0, set()))
    assert {board.winners for board in ends} == {(0,)}
    assert max(len(board.own(0)) for board in ends) == 4


def test_hard_chooses_among_exactly_the_best_moves_on_one_field():
    positions = set()
    list(against_everything(Board(1), None, positions))
    for board in positions:
        assert board.seat is None or set(finish(bot.best_boxes(board))) == best_by_minimax(board, 9)[1]


def test_hard_wins_fast_and_loses_slowly_in_3d():
    decided = 0
    for seed in range(40):
        board = reduce(Board.marked, Random(seed).sample(range(27), 4 + seed % 2), Board(3))
        if board.seat is not None and (found := best_by_minimax(board, 3))[0]:
            assert set(finish(bot.best_boxes(board))) == found[1]
            decided += 1
    assert decided > 20


@pytest.mark.parametrize("fields", [1, 3])
@pytest.mark.parametrize(("level", "beaten_by"), [("easy", "medium"), ("medium", "hard")])
def test_easy_and_medium_can_be_beaten(fields, level, beaten_by):
    luck, wins = Random(1), 0
    for _ in range(30):
        board = Board(fields)
        while board.seat is not None:
            board = board.marked(finish(bot.choose(board, (beaten_by, level)[board.seat], luck)))
        wins += board.winners == (0,)
    assert wins >= 10


@pytest.mark.parametrize(
    ("game", "log", "error"),
    [
        ("tic-tac-toe", ["mark b2", "mark B2"], IllegalError),
        ("tic-tac-toe", ["mark d1"], MalformedError),
        ("tic-tac-toe", ["mark b2 1"], MalformedError),
        ("tic-tac-toe-3d", ["mark b2"], MalformedError),
        ("tic-tac-toe-3d", ["mark b2 4"], MalformedError),
    ],
)
def test_refusals(game, log, error):
    with pytest.raises(error, match=f"log entry {len(log)}"):
        match_of(record_of(game, 2, *log))


@pytest.mark.parametrize(
    ("second_game", "winners"), [((0, 9, 4, 10, 2, 25, 1), (1,)), ((0, 9, 1, 10, 2), ())]
)
def test_at_one_win_each_the_quicker_win_takes_the_pair(second_game, winners):
    record = record_of("tic-tac-toe-3d", 2, *map(Board(3).entry_for, (0, 9, 1, 10, 2)))
    first = match_of(replace(record, series=Series(2)))
    second = match_of(first.sequel())
    for box in second_game:
        second.play(Board(3).entry_for(box))
    assert (first.series_over, second.wins, second.series_winners) == (False, (1, 1), winners)
    assert second.players[1].name == "A"
