"""The words for how far a game has come, which the rules and the manifest share."""

from game.core.records.progress import Unit
from game.core.words import N_

SET = Unit("set", N_("Set {number}, {cards} Cards"))
