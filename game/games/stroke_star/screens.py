"""Stroke Star in a window."""

from game.core.words import N_, NP_
from game.games.stroke_star.rules import Options
from game.games.stroke_star.view.ending.sketch import sketch
from game.games.stroke_star.view.help.lesson import LESSON
from game.games.stroke_star.view.help.pages import PAGES
from game.games.stroke_star.view.setup.screen import RaceSetup
from game.games.stroke_star.view.table import RaceTable
from game.scenes.game_spec import Screens
from game.scenes.setup.party import Option

_CUTTING = Options().cutting_rounds
_OPTIONS = (
    Option(
        "obstacles",
        N_("Obstacles"),
        {None: N_("As usual"), 0: N_("None"), 1: NP_("obstacles", "One each")},
        None,
    ),
    Option(
        "cutting_rounds", N_("Cutting"), {_CUTTING: N_("Strokes cut paths"), 0: N_("No cutting")}, _CUTTING
    ),
)

SCREENS = Screens(RaceSetup, RaceTable, PAGES, LESSON, sketch, _OPTIONS)
