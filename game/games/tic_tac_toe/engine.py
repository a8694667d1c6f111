"""Tic Tac Toe without a window."""

from collections.abc import Sequence
from random import Random

from game.core.record import Player
from game.core.rules import Engine, level_to_play
from game.core.thinking import Thinking
from game.games.tic_tac_toe import bot
from game.games.tic_tac_toe.rules import Board, Options, speed_of_win


def decide(board: Board, players: Sequence[Player], luck: Random) -> Thinking[str]:
    return board.entry_for((yield from bot.choose(board, level_to_play(board, players), luck)))


def feat(board: Board, seat: int) -> int | None:
    return speed_of_win(board)[seat] or None


ENGINE = Engine(Options, lambda _: Board(fields=1), decide, feat, free_take_backs=True)
