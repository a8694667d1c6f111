"""3D Tic Tac Toe's screens, rule pages and lesson."""

from functools import partial

from game.core.words import N_
from game.games.tic_tac_toe.view.lesson import STACK_LESSON
from game.games.tic_tac_toe.view.marks import sketch
from game.games.tic_tac_toe.view.pages import FOUR_ACROSS, STACK_PAGES
from game.games.tic_tac_toe.view.table import BoardTable
from game.scenes.game_spec import Screens
from game.scenes.setup.party import PartySetup

_PAIRS = N_("Each of you begins one game. At one win each, the quicker win takes the pair.")


SCREENS = Screens(
    partial(
        PartySetup,
        footnote=lambda players, chosen: str(_PAIRS) if chosen["best_of"] == 2 else "",
        primer=lambda chosen: FOUR_ACROSS if chosen["size"] == 4 else 0,
    ),
    BoardTable,
    STACK_PAGES,
    STACK_LESSON,
    sketch,
)
