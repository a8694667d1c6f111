from game.games.shooting_stars.view.cup.mode import CupMode
from game.games.shooting_stars.view.help.lesson import LESSON
from game.games.shooting_stars.view.help.pages import PAGES
from game.games.shooting_stars.view.lobby.screen import Lobby
from game.games.shooting_stars.view.replay import HeatReplay
from game.games.shooting_stars.view.sketch import sketch
from game.games.shooting_stars.view.table import HeatTable
from game.scenes.game_spec import Screens

SCREENS = Screens(Lobby, HeatTable, PAGES, LESSON, sketch, saved_mode=CupMode, replay_mode=HeatReplay)
