"""The rules of Tic Tac Toe, for one field or three. Boxes are numbered field by field, row by row."""

from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from typing import Any

from msgspec import Struct

from game.core import entries
from game.core.errors import IllegalError
from game.core.progress import Progress
from game.core.words import _

SIGNS = "XO"
_BOX_NAMES = [column + row for row in "123" for column in "abc"]

Triple = tuple[int, ...]  # Three boxes in a line.


class Options(Struct, frozen=True):
    """There are none."""


@cache
def lines(fields: int) -> tuple[Triple, ...]:
    places: list[tuple[int, ...]] = list(product(range(fields), range(3), range(3)))
    ways = [way for way in product((-1, 0, 1), repeat=3) if way > (0, 0, 0)]
    runs = (
        [tuple(p + step * w for p, w in zip(place, way, strict=True)) for step in range(3)]
        for place in places
        for way in ways
    )
    return tuple(tuple(map(places.index, run)) for run in runs if all(place in places for place in run))


@dataclass(frozen=True)
class Board:
    fields: int
    marks: tuple[int, ...] = ()  # The boxes in the order marked, X first.
    won_by: tuple[Triple, ...] = ()

    @property
    def free(self) -> list[int]:
        return [box for box in range(9 * self.fields) if box not in self.marks]

    @property
    def seat(self) -> int | None:
        return None if self.won_by or len(self.marks) == 9 * self.fields else len(self.marks) % 2

    @property
    def winners(self) -> tuple[int, ...]:
        return ((len(self.marks) - 1) % 2,) if self.won_by else ()

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(int(seat in self.winners) for seat in (0, 1))

    @property
    def progress(self) -> Progress:
        return Progress("move", (len(self.marks) - (self.seat is None)) // 2 + 1)

    def details(self) -> dict[str, Any]:
        return {}

    def own(self, seat: int) -> tuple[int, ...]:
        return self.marks[seat::2]

    def entry_for(self, box: int) -> str:
        field, place = divmod(box, 9)
        entry = entries.write("mark", _BOX_NAMES[place])
        return entries.write(entry, field + 1) if self.fields > 1 else entry

    def apply(self, entry: str) -> "tuple[Board, list[object]]":
        words = entries.read(entry, ("mark",))[1]
        if self.fields == 1:
            box = _BOX_NAMES.index(entries.one_of(words, _BOX_NAMES))
        else:
            box = _BOX_NAMES.index(entries.one_of(words[:1], _BOX_NAMES)) + 9 * (
                entries.number(words[1:], self.fields) - 1
            )
        return self.marked(box), []

    def marked(self, box: int) -> "Board":
        if box in self.marks:
            raise IllegalError(_("That box is already marked"))
        own = {*self.own(len(self.marks) % 2), box}
        return replace(
            self, marks=(*self.marks, box), won_by=tuple(filter(own.issuperset, lines(self.fields)))
        )


def speed_of_win(board: Board) -> tuple[int, ...]:
    """What decides a pair at one win each: the win in fewer moves."""
    return tuple(-len(board.own(seat)) * score for seat, score in enumerate(board.scores))
