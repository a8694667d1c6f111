"""Battleship's screens, rule pages and lesson."""

from game.games.battleship.view.lesson import LESSON
from game.games.battleship.view.pages import PAGES
from game.games.battleship.view.sketch import sketch
from game.games.battleship.view.table import BattleTable
from game.scenes.game_spec import Screens
from game.scenes.setup.party import PartySetup

SCREENS = Screens(PartySetup, BattleTable, PAGES, LESSON, sketch)
