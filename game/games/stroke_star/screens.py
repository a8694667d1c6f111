"""Stroke Star in a window."""

from game.games.stroke_star.view.lesson import LESSON
from game.games.stroke_star.view.pages import PAGES
from game.games.stroke_star.view.setup import RaceSetup
from game.games.stroke_star.view.table import RaceTable
from game.scenes.kit import Screens

SCREENS = Screens(RaceSetup, RaceTable, PAGES, LESSON)
