"""3D Tic Tac Toe's engine: the rules and the computer players, which need no window."""

from functools import partial

from game.core import house_rules
from game.core.play.rules import Engine
from game.games.tic_tac_toe.engine import decide, deeds, feat
from game.games.tic_tac_toe.rules import StackOptions, speed_of_win, start_stack

ENGINE = Engine(
    StackOptions,
    start_stack,
    decide,
    feat,
    free_take_backs=True,
    tiebreak=speed_of_win,
    upgrade=partial(house_rules.upgraded, house_rules=["size"]),
    deeds=deeds,
)
