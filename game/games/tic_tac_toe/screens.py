"""Tic Tac Toe's screens, rule pages and lesson."""

from game.games.tic_tac_toe.view.lesson import FLAT_LESSON
from game.games.tic_tac_toe.view.marks import sketch
from game.games.tic_tac_toe.view.pages import FLAT_PAGES
from game.games.tic_tac_toe.view.table import BoardTable
from game.scenes.game_spec import Screens
from game.scenes.setup.party import PartySetup

SCREENS = Screens(PartySetup, BoardTable, FLAT_PAGES, FLAT_LESSON, sketch)
