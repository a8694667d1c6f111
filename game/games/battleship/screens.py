"""Battleship in a window."""

from functools import partial

from game.games.battleship.view.lesson import LESSON
from game.games.battleship.view.pages import PAGES
from game.games.battleship.view.table import BattleTable
from game.scenes import duel
from game.scenes.kit import Screens
from game.scenes.party import Option, PartySetup

_OPTIONS = (
    Option("corners_touch", "Ships may touch at corners", {False: "No", True: "Yes"}, False),
    Option("sides_touch", "Ships may touch along sides", {False: "No", True: "Yes (corners too)"}, False),
    Option("any_shape", "Shape of ships", {False: "Straight", True: "Any shape"}, False),
    duel.SERIES,
)

SCREENS = Screens(partial(PartySetup, options=_OPTIONS), BattleTable, PAGES, LESSON)
