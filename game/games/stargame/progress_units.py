"""The words for how far a game has come, which the rules and the manifest share."""

from game.core.records.progress import Unit
from game.core.words import N_

TURN = Unit("turn", N_("Turn {number} of {last}"))
GAME_AND_TURN = Unit("game and turn", N_("Game {game} of {games}, turn {number} of {last}"))
