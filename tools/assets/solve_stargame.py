"""Build StarGame's table: the points still to come with the best play, by filled boxes and subtotal."""

import numpy as np

from game.games.stargame import odds
from game.games.stargame.boxes import BONUS_FROM, BOXES
from game.games.stargame.coach import TABLE_FILE
from game.games.stargame.odds import Floats
from game.games.stargame.rules import THROWS

SUBTOTALS = np.arange(BONUS_FROM + 1)


def row(table: Floats, filled: int) -> Floats:
    """Return the table's row for one set of filled boxes, from the rows that have one more box filled."""
    free = [box for box in range(len(BOXES)) if not filled >> box & 1]
    final = np.max([odds.box_worths(table, filled, SUBTOTALS, box) for box in free], axis=0)
    worths: Floats = odds.keep_worths(final, THROWS)[odds.KEEP_INDEX[()]]
    return worths


def main() -> None:
    table = np.zeros((2 ** len(BOXES), len(SUBTOTALS)))
    for filled in reversed(range(len(table) - 1)):
        table[filled] = row(table, filled)
    np.save(TABLE_FILE, table.astype(np.float32))
    print(f"The best average is {table[0, 0]:.4f}")


if __name__ == "__main__":
    main()
