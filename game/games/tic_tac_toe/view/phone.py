"""The board on a phone: a grid for each field."""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial

from game.core.words import _
from game.games.tic_tac_toe.rules import SIGNS, Board
from game.ui.phone.panels import Cell, Grid, Square


def grids(
    board: Board,
    colours: Sequence[str],
    tap: Callable[[int], object] | None = None,
    hint: Collection[int] = (),
    pointed: int | None = None,
) -> Iterator[Grid]:
    """Yield the fields from the top down. `tap` hears of a tapped box, and the `pointed` box gets a dot."""
    size, names = board.size, [name.upper() for name in board.box_names]
    seats = {box: move % 2 for move, box in enumerate(board.marks)}
    lit = hint or [box for line in board.won_by for box in line] or board.marks[-1:]

    def cell(box: int) -> Cell:
        name = names[box % len(names)]
        if (seat := seats.get(box)) is not None:
            return Cell(f"{name}, {SIGNS[seat]}", "ring" if seat else "cross", colours[seat], lit=box in lit)
        if box == pointed:
            return Cell(name, "dot", colours[board.seat or 0], free=True, lit=box in lit)
        return Cell(name, free=tap is not None, lit=box in lit)

    def tapped(first: int, square: Square) -> None:
        if tap:
            tap(first + square[1] * size + square[0])

    for number, first in enumerate(board.boxes[:: size**2], 1):
        rows = tuple(
            tuple(cell(first + row * size + column) for column in range(size)) for row in range(size)
        )
        title = _("Field {number}", number=number) if board.fields > 1 else ""
        yield Grid(f"field-{number}", title, rows, partial(tapped, first) if tap else None)
