"""3D Tic Tac Toe without a window."""

from game.core.rules import Engine
from game.games.tic_tac_toe.engine import decide, feat
from game.games.tic_tac_toe.rules import Board, Options, speed_of_win

ENGINE = Engine(Options, lambda _: Board(fields=3), decide, feat, free_take_backs=True, tiebreak=speed_of_win)
