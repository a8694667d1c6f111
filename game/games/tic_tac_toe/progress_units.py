"""The words for how far a game has come, which the rules and the manifest share."""

from game.core.records.progress import Unit
from game.core.words import N_

MOVE = Unit("move", N_("Move {number}"))
