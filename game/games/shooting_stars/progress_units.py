"""The words for how far a heat has come, which the rules and the manifest share."""

from game.core.records.progress import Unit
from game.core.words import N_

HEAT = Unit("heat", N_("Heat {number} of {count}"))
