"""The rules of Tic Tac Toe, for one field, three or four. Boxes are numbered field by field, row by row."""

from collections import Counter
from dataclasses import dataclass, replace
from functools import cache
from itertools import product
from typing import Annotated, Any

from msgspec import Meta, Struct

from game.core import documents
from game.core.errors import IllegalError
from game.core.play.options import Option
from game.core.records import entries
from game.core.records.progress import Progress
from game.core.records.record import Record
from game.core.words import N_, _
from game.games.tic_tac_toe.progress_units import MOVE

SIGNS = "XO"

Run = tuple[int, ...]  # The boxes of a line.


class Options(Struct, frozen=True):
    """The options of the flat game, which has none."""


class StackOptions(Struct, frozen=True, omit_defaults=True):
    size: Annotated[
        int,
        Meta(ge=3, le=4),
        Option(
            N_("The stack"),
            {3: N_("Three across"), 4: N_("Four across")},
            tips={3: N_("The paper game, with 49 lines"), 4: N_("Deeper, with 76 lines")},
        ),
    ] = 3


def size_of(fields: int) -> int:
    """Return how many boxes lie across a field, which is also the length of a line."""
    return max(fields, 3)


@cache
def lines(fields: int) -> tuple[Run, ...]:
    across = range(size_of(fields))
    places: list[tuple[int, ...]] = list(product(range(fields), across, across))
    ways = [way for way in product((-1, 0, 1), repeat=3) if way > (0, 0, 0)]
    runs = (
        [tuple(p + step * w for p, w in zip(place, way, strict=True)) for step in across]
        for place in places
        for way in ways
    )
    return tuple(tuple(map(places.index, run)) for run in runs if all(place in places for place in run))


@dataclass(frozen=True)
class Board:
    fields: int
    marks: tuple[int, ...] = ()  # The boxes in the order marked, X first.
    won_by: tuple[Run, ...] = ()

    @property
    def size(self) -> int:
        return size_of(self.fields)

    @property
    def boxes(self) -> range:
        return range(self.size**2 * self.fields)

    @property
    def free(self) -> list[int]:
        return [box for box in self.boxes if box not in self.marks]

    @property
    def seat(self) -> int | None:
        return None if self.won_by or len(self.marks) == len(self.boxes) else len(self.marks) % 2

    @property
    def winners(self) -> tuple[int, ...]:
        return ((len(self.marks) - 1) % 2,) if self.won_by else ()

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(int(seat in self.winners) for seat in (0, 1))

    @property
    def progress(self) -> Progress:
        return MOVE.at(number=(len(self.marks) - (self.seat is None)) // 2 + 1)

    def details(self) -> dict[str, Any]:
        return {}

    def own(self, seat: int) -> tuple[int, ...]:
        return self.marks[seat::2]

    def threats(self, seat: int) -> list[int]:
        """Return the free boxes that would complete a line for this seat."""
        own = set(self.own(seat))
        gaps = (set(line) - own for line in lines(self.fields))
        return sorted({box for gap in gaps if len(gap) == 1 for box in gap}.difference(self.marks))

    def forks(self, seat: int) -> list[int]:
        """Return the free boxes that would give this seat two threats at once."""
        own = set(self.own(seat))
        gaps = (set(line) - own for line in lines(self.fields))
        boxes = Counter(box for gap in gaps if len(gap) == 2 and gap.isdisjoint(self.marks) for box in gap)
        return [box for box, count in boxes.items() if count > 1]

    def entry_for(self, box: int) -> str:
        field, place = divmod(box, self.size**2)
        entry = entries.write("mark", self.box_names[place])
        return entries.write(entry, field + 1) if self.fields > 1 else entry

    def apply(self, entry: str) -> "tuple[Board, list[object]]":
        words, names = entries.read(entry, ("mark",))[1], self.box_names
        if self.fields == 1:
            return self.marked(names.index(entries.one_of(words, names))), []
        place = names.index(entries.one_of(words[:1], names))
        return self.marked(place + len(names) * (entries.number(words[1:], self.fields) - 1)), []

    @property
    def box_names(self) -> list[str]:
        return [column + row for row in "1234"[: self.size] for column in "abcd"[: self.size]]

    def marked(self, box: int) -> "Board":
        if box in self.marks:
            raise IllegalError(_("That box is already marked"))
        own = {*self.own(len(self.marks) % 2), box}
        return replace(
            self, marks=(*self.marks, box), won_by=tuple(filter(own.issuperset, lines(self.fields)))
        )


def start_stack(record: Record) -> Board:
    return Board(documents.convert(record.options, StackOptions, "options").size)


def speed_of_win(board: Board) -> tuple[int, ...]:
    """Return each seat's tiebreak for a pair at one win each: minus the winner's moves, and 0 otherwise."""
    return tuple(-len(board.own(seat)) * score for seat, score in enumerate(board.scores))
