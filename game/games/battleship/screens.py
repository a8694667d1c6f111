"""Battleship's screens and setup options."""

from game.core.words import N_
from game.games.battleship.view.lesson import LESSON
from game.games.battleship.view.pages import PAGES
from game.games.battleship.view.sketch import sketch
from game.games.battleship.view.table import BattleTable
from game.scenes.game_spec import Screens
from game.scenes.setup import duel
from game.scenes.setup.party import Option, PartySetup

_OPTIONS = (
    Option("corners_touch", N_("Ships may touch at corners"), {False: N_("No"), True: N_("Yes")}, False),
    Option(
        "sides_touch",
        N_("Ships may touch along sides"),
        {False: N_("No"), True: N_("Yes (corners too)")},
        False,
    ),
    Option("any_shape", N_("Shape of ships"), {False: N_("Straight"), True: N_("Any shape")}, False),
    duel.SERIES,
)

SCREENS = Screens(PartySetup, BattleTable, PAGES, LESSON, sketch, _OPTIONS)
