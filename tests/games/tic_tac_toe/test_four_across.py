from functools import reduce
from random import Random

import pytest
from msgspec.structs import replace

from game.core.errors import IllegalError
from game.core.tasks import finish
from game.games.tic_tac_toe import bot, chains
from game.games.tic_tac_toe.rules import Board, lines
from game.games.tic_tac_toe.view import words
from tests.support.records import EXAMPLES, match_of, record_in, showing
from tools.drive.tours.pad_games import mark_until
from tools.measure.house_rules import duel


def test_there_are_76_lines():
    assert len(set(map(frozenset, lines(4)))) == 76
    assert sorted(sum(box in line for line in lines(4)) for box in range(64)) == [4] * 48 + [7] * 16


def test_format_1_has_only_three_across():
    with pytest.raises(IllegalError, match="log entry 6"):
        match_of(replace(record_in(EXAMPLES / "tic-tac-toe-3d-four-across.json"), format=1))


def test_three_corners_of_an_open_field_win_by_a_chain_of_threats():
    board = reduce(Board.marked, (0, 17, 3, 46, 12, 55), Board(4))
    assert finish(chains.has_a_chain(board, 0))
    while board.seat is not None:
        assert board.seat == 0 or board.threats(0)
        board = board.marked(finish(bot.choose(board, "hard" if board.seat == 0 else "medium", Random(1))))
    assert board.winners == (0,)


def test_hard_beats_medium():
    assert "in 100% of 6" in duel("tic-tac-toe-3d", "medium", 6, size=4)


@pytest.mark.parametrize(
    ("marks", "reason"),
    [((0, 3, 1, 4), "finishes"), ((0, 4, 1), "blocks"), ((0, 1, 4, 8), "two threats"), ((0, 4, 8), "threat")],
)
def test_a_hint_says_why(marks, reason):
    board = reduce(Board.marked, marks, Board(1))
    assert reason in finish(words.why(board, finish(bot.best_boxes(board))))


def test_a_single_game_by_mouse(robot):
    robot.click("tic-tac-toe-3d", "size:4", "best-of:1", "start")
    mark_until(robot, robot.app.scene, 64)
    robot.until(lambda: showing(robot) == "Results")
    assert (robot.app.scene.match.record.format, bool(robot.find("rematch"))) == (2, True)
