"""Battleship's grids as parts of a phone's panel."""

from collections.abc import Callable, Iterable
from functools import lru_cache

from msgspec.structs import replace

from game.core.words import _
from game.games.battleship.placements import proven_empty
from game.games.battleship.rules import Waters
from game.games.battleship.ships import COLUMNS, ROWS, Box, Ship, name
from game.games.battleship.view.grid import SEA, WRECK
from game.games.battleship.view.words import KINDS
from game.ui import theme
from game.ui.phone.panels import Cell, Grid, Piece

Rows = tuple[tuple[Cell, ...], ...]

_HATCH = "#8FAFC8"


def rows_of(cell: Callable[[Box], Cell]) -> Rows:
    return tuple(tuple(cell((x, y)) for x in range(len(COLUMNS))) for y in range(len(ROWS)))


def pieces_of(ships: Iterable[Ship], colour: str) -> tuple[Piece, ...]:
    return tuple(Piece(str(KINDS[len(ship)].name), tuple(sorted(ship)), colour) for ship in ships)


def sea(id: str, title: str, rows: Rows, pieces: tuple[Piece, ...]) -> Grid:
    """Return a grid with Battleship's letters and numbers."""
    return Grid(id, title, rows, pieces=pieces, column_names=tuple(COLUMNS), row_names=tuple(map(str, ROWS)))


def enemy_waters(waters: Waters, lit: Box | None, fire: Callable[[Box], object] | None = None) -> Grid:
    """Return the grid that a player fires at. It is made from the shots alone, so it can hold no secret."""
    title = _("Enemy Fleet")
    rows = _shots(waters, lit, title, free=fire is not None)
    return replace(sea("enemy", title, rows, pieces_of(waters.sunk, WRECK)), tap=fire)


def own_fleet(fleet: Iterable[Ship], colour: str, waters: Waters, lit: Box | None, *, small: bool) -> Grid:
    title, afloat = _("Own Fleet"), (ship for ship in fleet if ship not in waters.sunk)
    pieces = pieces_of(afloat, colour) + pieces_of(waters.sunk, WRECK)
    return replace(sea("own", title, _shots(waters, lit, title, free=False), pieces), small=small)


@lru_cache(maxsize=8)
def _shots(waters: Waters, lit: Box | None, title: str, *, free: bool) -> Rows:
    """Return the cells that show the shots. The translated `title` keeps the languages apart in the cache."""
    shot, empty = waters.shot, proven_empty(waters)

    def cell(box: Box) -> Cell:
        if box in waters.misses:
            return Cell(_("{box}, a miss", box=name(box)), "ring", SEA)
        if box in waters.hits:
            return Cell(_("{box}, a hit", box=name(box)), "burst", theme.ALARM)
        if box in shot:
            return Cell(_("{box}, sunk", box=name(box)), "cross", theme.INK)
        if box in empty:
            return Cell(_("{box}, no ship can be here", box=name(box)), "dot", _HATCH, free)
        return Cell(name(box), free=free)

    return rows_of(lambda box: replace(cell(box), lit=box == lit))
