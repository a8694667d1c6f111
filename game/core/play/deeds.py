"""What each player did in a game, for awards and trophies."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from game.core.play.moves import Played
from game.core.records import entries

Kind = Literal[
    "turn", "die", "all alike",
    "stroke", "cut", "was cut", "jump", "bank", "stardust", "blotted", "obstacle",
    "box", "zero", "star", "bonus", "served",
    "hit", "near miss", "paid", "cards won",
    "splash", "sinking", "first shot",
    "block", "fork",
]  # fmt: skip


class Deed(NamedTuple):
    kind: Kind
    size: int = 1  # Such as a stroke's millimetres, a die's pips or a box's points.
    seat: int | None = None  # Whose it is, if not the mover's.


class Sum(Struct, frozen=True, gc=False, array_like=True):
    """Of one player's deeds of one kind."""

    count: int = 0
    total: int = 0
    most: int = 0

    def __add__(self, other: "Sum") -> "Sum":
        return Sum(self.count + other.count, self.total + other.total, max(self.most, other.most))


Deeds = dict[Kind, Sum]


def add(deeds: Deeds, kind: Kind, more: Sum) -> None:
    deeds[kind] = deeds.get(kind, Sum()) + more


def of_dice(played: Played[Any]) -> Iterator[Deed]:
    faces = entries.thrown(played.move.entry)
    yield from (Deed("die", face) for face in faces)
    if len(set(faces)) == 1:
        yield Deed("all alike", len(faces))
