"""Stroke Star's screens, rule pages and lesson."""

from game.games.stroke_star.view.ending.sketch import sketch
from game.games.stroke_star.view.help.lesson import LESSON
from game.games.stroke_star.view.help.pages import PAGES
from game.games.stroke_star.view.setup.screen import RaceSetup
from game.games.stroke_star.view.table import RaceTable
from game.scenes.game_spec import Screens

SCREENS = Screens(RaceSetup, RaceTable, PAGES, LESSON, sketch)
