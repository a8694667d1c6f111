"""StarGame's screens, rule pages and lesson."""

from game.games.stargame.view.lesson import LESSON
from game.games.stargame.view.pages import PAGES
from game.games.stargame.view.results import REVIEW
from game.games.stargame.view.sketch import sketch
from game.games.stargame.view.table import ScorecardTable
from game.scenes.game_spec import Screens
from game.scenes.setup.party import PartySetup

SCREENS = Screens(PartySetup, ScorecardTable, PAGES, LESSON, sketch, REVIEW)
