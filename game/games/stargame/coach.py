"""The best play, read from a table of what every column can still expect.

tools/assets/solve_stargame.py builds the table.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from game.core.records import entries
from game.core.records.entries import Dice
from game.games.stargame import odds
from game.games.stargame.boxes import BONUS_FROM, BOXES, Column
from game.games.stargame.odds import Floats
from game.games.stargame.rules import THROWS, Scorecard
from game.storage.bundled import ASSETS

TABLE_FILE = ASSETS / "tables" / "stargame.npy"

Choice = Dice | str  # The dice to keep, or the box to fill.


@dataclass(frozen=True)
class Advice:
    move: Choice
    worth: float


def entry_for(move: Choice) -> str:
    return entries.write("score", move) if isinstance(move, str) else entries.write("keep", *move)


@cache
def table() -> NDArray[np.float32]:
    values: NDArray[np.float32] = np.load(TABLE_FILE)
    return values


def expected(column: Column) -> float:
    """Return the final total that a column can expect with the best play, from between two turns."""
    return column.total + float(table()[_place(column)])


def outlook(card: Scorecard, seat: int) -> float:
    """Return a player's expected total over all their games."""
    return sum(map(expected, card.columns[seat]))


def advise(card: Scorecard) -> list[Advice]:
    """Return every move, best first, with the final total that the column can then expect."""
    return ranked(card, _box_worths(card.column), THROWS - card.throws)


def ranked(card: Scorecard, worths: Mapping[str, Floats], throws_ahead: int) -> list[Advice]:
    """Return every move, best first, given what each throw is worth in each free box."""
    moves = [Advice(box, float(worth[odds.THROW_INDEX[card.dice]])) for box, worth in worths.items()]
    if card.throws < THROWS:
        keeps = odds.keep_worths(np.max(list(worths.values()), axis=0), throws_ahead)
        moves += [
            Advice(keep, float(keeps[odds.KEEP_INDEX[keep]]))
            for keep in dict.fromkeys(odds.keeps_of(card.dice)[:-1])
        ]
    # Round the worths, so that a floating-point error cannot rank another throw above an equally good box.
    return sorted(moves, key=lambda advice: -round(advice.worth, 9))


@lru_cache(maxsize=16)
def _box_worths(column: Column) -> dict[str, Floats]:
    filled, subtotal = _place(column)
    return {
        box: column.total + odds.box_worths(table(), filled, np.array([subtotal]), BOXES.index(box))[:, 0]
        for box in column.free
    }


def _place(column: Column) -> tuple[int, int]:
    """Return a column's index in the table: its filled boxes as bits, and its capped subtotal."""
    filled = sum(1 << index for index, points in enumerate(column.written) if points is not None)
    return filled, min(column.subtotal, BONUS_FROM)
