"""3D Tic Tac Toe in a window."""

from functools import partial

from game.core.words import N_
from game.games.tic_tac_toe.view.lesson import STACK_LESSON
from game.games.tic_tac_toe.view.pages import STACK_PAGES
from game.games.tic_tac_toe.view.table import BoardTable
from game.scenes.kit import Screens
from game.scenes.party import PartySetup

_PAIRS = N_(
    "Games come in pairs, and each of you begins one. At one win each, the quicker win takes the pair."
)

SCREENS = Screens(
    partial(PartySetup, options=[], footnote=lambda players, chosen: str(_PAIRS)),
    BoardTable,
    STACK_PAGES,
    STACK_LESSON,
)
