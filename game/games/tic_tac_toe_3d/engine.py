"""3D Tic Tac Toe without a window."""

from game.core.rules import Engine
from game.games.tic_tac_toe.engine import feat, think
from game.games.tic_tac_toe.rules import Board, Options, speed_of_win

ENGINE = Engine(Options, lambda _: Board(fields=3), think, feat, tiebreak=speed_of_win)
