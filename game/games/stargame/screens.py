"""StarGame's screens and setup options."""

from game.core.words import N_
from game.games.stargame.rules import MOST_GAMES
from game.games.stargame.view.lesson import LESSON
from game.games.stargame.view.pages import PAGES
from game.games.stargame.view.sketch import sketch
from game.games.stargame.view.story import REVIEW
from game.games.stargame.view.table import ScorecardTable
from game.scenes.game_spec import Screens
from game.scenes.setup.party import Option, PartySetup

_GAMES = Option("games", N_("How many games?"), {count: str(count) for count in range(1, MOST_GAMES + 1)}, 1)

SCREENS = Screens(PartySetup, ScorecardTable, PAGES, LESSON, sketch, [_GAMES], REVIEW)
