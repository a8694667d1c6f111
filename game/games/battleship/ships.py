"""The grid, the fleet, and what the variations allow."""

from collections.abc import Iterable
from functools import cache
from typing import Annotated

from msgspec import Struct

from game.core.errors import MalformedError
from game.core.play.options import Option
from game.core.words import N_, _

COLUMNS, ROWS = "ABCDEFGHIJ", range(1, 10)
FLEET = (4, 3, 3, 2, 2, 2, 1, 1, 1, 1)
SIZES = (4, 3, 2, 1)

Box = tuple[int, int]  # A column and a row, both counted from 0.
Ship = frozenset[Box]

BOXES: tuple[Box, ...] = tuple((x, y) for y in range(len(ROWS)) for x in range(len(COLUMNS)))
GRID = frozenset(BOXES)
_SIDES = ((1, 0), (0, 1), (-1, 0), (0, -1))
_CORNERS = ((1, 1), (-1, 1), (-1, -1), (1, -1))


class Options(Struct, frozen=True, omit_defaults=True):
    corners_touch: Annotated[
        bool, Option(N_("Ships may touch at corners"), {False: N_("No"), True: N_("Yes")})
    ] = False
    sides_touch: Annotated[
        bool, Option(N_("Ships may touch along sides"), {False: N_("No"), True: N_("Yes (corners too)")})
    ] = False
    any_shape: Annotated[
        bool, Option(N_("Shape of ships"), {False: N_("Straight"), True: N_("Any shape")})
    ] = False


def name(box: Box) -> str:
    return f"{COLUMNS[box[0]]}{ROWS[box[1]]}"


_BY_NAME = {name(box): box for box in BOXES}


def read_box(word: str) -> Box:
    if word.upper() not in _BY_NAME:
        raise MalformedError(_("{word} is not a box from A1 to J9", word=repr(word[:10])))
    return _BY_NAME[word.upper()]


def write_ship(ship: Ship) -> str:
    return "-".join(map(name, sorted(ship)))


def beside(boxes: Iterable[Box], ways: Iterable[Box] = _SIDES) -> frozenset[Box]:
    """Return the boxes of the grid that are one step from any of `boxes`, in one of the `ways`."""
    return GRID.intersection((x + dx, y + dy) for dx, dy in ways for x, y in boxes)


def clearance(ship: Ship, options: Options) -> frozenset[Box]:
    """Return the boxes round a ship in which no other ship may lie."""
    ways = () if options.sides_touch else _SIDES if options.corners_touch else _SIDES + _CORNERS
    return beside(ship, ways) - ship


def is_straight(ship: Ship) -> bool:
    return any(len({box[axis] for box in ship}) == 1 for axis in (0, 1))


def straight(size: int) -> frozenset[Ship]:
    """Return every straight ship of `size` boxes, in every position on the grid."""
    ships = (
        frozenset((x + dx * step, y + dy * step) for step in range(size))
        for x, y in BOXES
        for dx, dy in ((1, 0), (0, 1))
    )
    return frozenset(ship for ship in ships if ship <= GRID)


@cache
def joined(size: int) -> frozenset[Ship]:
    """Return every shape of `size` boxes joined side to side, in every position on the grid."""
    if size == 1:
        return frozenset(frozenset([box]) for box in BOXES)
    return frozenset(ship | {box} for ship in joined(size - 1) for box in beside(ship) - ship)


def objection(ship: Ship, others: Iterable[Ship], options: Options) -> str:
    """Return the reason why the ship may not lie among the `others`, or "" if it may."""
    if not ship <= GRID:
        return _("A ship must lie wholly on the grid")
    if ship not in joined(len(ship)):
        return _("A ship’s boxes must join side to side")
    if not (options.any_shape or is_straight(ship)):
        return _("Ships must be straight")
    taken = frozenset[Box]().union(*others)
    if ship & taken:
        return _("Another ship is already there")
    if clearance(ship, options) & taken:
        return (
            _("Ships may touch only at their corners")
            if options.corners_touch
            else _("Ships may not touch, not even at a corner")
        )
    return ""
