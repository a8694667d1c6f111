"""What each player did in a game, for awards and trophies."""

from typing import NamedTuple

from msgspec import Struct

Kind = str
"""The name of a kind of deed. Each game's manifest lists those that its engine reports."""

TURN = "turn"  # The one kind of deed that every game has.


class Deed(NamedTuple):
    """One thing that a player did, which counts towards awards and trophies."""

    kind: Kind
    size: int = 1  # The amount, such as a stroke's millimetres, a die's pips or a box's points.
    seat: int | None = None  # The seat that gets the credit. None means the seat that moved.


class Sum(Struct, frozen=True, gc=False, array_like=True):
    """The totals of one player's deeds of one kind."""

    count: int = 0
    total: int = 0
    most: int = 0

    def __add__(self, other: "Sum") -> "Sum":
        return Sum(self.count + other.count, self.total + other.total, max(self.most, other.most))


Deeds = dict[Kind, Sum]


def add(deeds: Deeds, kind: Kind, more: Sum) -> None:
    deeds[kind] = deeds.get(kind, Sum()) + more
