from game.core.records.progress import Unit
from game.core.words import N_

LEFT = Unit("left", N_("{matches} left"))
