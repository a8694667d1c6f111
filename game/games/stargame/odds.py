"""The exact arithmetic of one turn: from what each final throw is worth to what each keep is worth."""

from itertools import combinations, combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from game.core.records.entries import Dice
from game.games.stargame.boxes import BONUS, BONUS_FROM, BOXES, DICE, UPPER, score

Floats = NDArray[np.float64]

_FACES = range(1, 7)
KEEPS: list[Dice] = [keep for size in range(DICE + 1) for keep in combinations_with_replacement(_FACES, size)]
THROWS: list[Dice] = [keep for keep in KEEPS if len(keep) == DICE]
KEEP_INDEX = {keep: index for index, keep in enumerate(KEEPS)}
THROW_INDEX = {dice: index for index, dice in enumerate(THROWS)}
POINTS = np.array([[score(box, dice) for dice in THROWS] for box in BOXES])


def keeps_of(dice: Dice) -> list[Dice]:
    """Return every choice of dice to keep from a throw, repeats included. Keeping all five comes last."""
    return [keep for size in range(DICE + 1) for keep in combinations(dice, size)]


def _chances() -> Floats:
    """Return the matrix of chances that each keep becomes each throw, built up one die at a time."""
    chances = np.zeros((len(KEEPS), len(THROWS)))
    chances[-len(THROWS) :] = np.eye(len(THROWS))
    for index in reversed(range(len(KEEPS) - len(THROWS))):
        chances[index] = chances[[KEEP_INDEX[tuple(sorted((*KEEPS[index], face)))] for face in _FACES]].mean(
            axis=0
        )
    return chances


_CHANCES = _chances()
_KEEPS_OF = np.array([[KEEP_INDEX[keep] for keep in keeps_of(dice)] for dice in THROWS])


def keep_worths(final: Floats, throws_left: int) -> Floats:
    """Return what each keep is worth with the best play after it.

    `final` holds the worth of each final throw along its first axis, and may have further axes.
    """
    worths = _CHANCES @ final
    for _ in range(throws_left - 1):
        worths = _CHANCES @ worths[_KEEPS_OF].max(axis=1)
    return worths


def box_worths(table: NDArray[np.floating], filled: int, subtotals: NDArray[np.intp], box: int) -> Floats:
    """Return what filling a box is worth, by throw and by subtotal.

    The worth is the box's points, any bonus that they earn, and what `table` expects afterwards. `filled` has
    a bit for each filled box, and subtotals are capped at the one that earns the bonus.
    """
    points = POINTS[box][:, None]
    after = np.minimum(subtotals + points * (box < len(UPPER)), BONUS_FROM)
    bonus = BONUS * ((after == BONUS_FROM) & (subtotals < BONUS_FROM))
    worths: Floats = points + bonus + table[filled | 1 << box, after].astype(float)
    return worths
