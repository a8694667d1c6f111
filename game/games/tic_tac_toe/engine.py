"""Tic Tac Toe without a window."""

from collections.abc import Sequence
from random import Random

from game.core.record import Player
from game.core.rules import Engine, finish
from game.games.tic_tac_toe import bot
from game.games.tic_tac_toe.rules import Board, Options


def autoplay(board: Board, players: Sequence[Player], luck: Random) -> str:
    return board.entry_for(finish(bot.choose(board, players[board.seat or 0].bot or "hard", luck)))


ENGINE = Engine(Options, lambda _: Board(fields=1), autoplay)
