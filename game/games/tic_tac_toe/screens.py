"""Tic Tac Toe in a window."""

from functools import partial

from game.games.tic_tac_toe.view.lesson import FLAT_LESSON
from game.games.tic_tac_toe.view.pages import FLAT_PAGES
from game.games.tic_tac_toe.view.table import BoardTable
from game.scenes import duel
from game.scenes.kit import Screens
from game.scenes.party import PartySetup

SCREENS = Screens(partial(PartySetup, options=[duel.SERIES]), BoardTable, FLAT_PAGES, FLAT_LESSON)
