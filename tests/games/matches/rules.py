from dataclasses import dataclass, replace
from typing import Annotated

from msgspec import Meta, Struct

from game.core import documents
from game.core.errors import RefusedError
from game.core.play.options import Option, numbers
from game.core.words import N_
from tests.games.matches.progress_units import LEFT


class Options(Struct, frozen=True, omit_defaults=True):
    heap: Annotated[int, Meta(ge=4, le=7), Option(N_("Matches in the heap"), numbers(4, 7))] = 7


@dataclass(frozen=True)
class Heap:
    left: int
    taker: int = 1  # The seat that moved last.

    @property
    def seat(self):
        return 1 - self.taker if self.left else None

    @property
    def winners(self):
        return () if self.left else (self.taker,)

    @property
    def scores(self):
        return tuple(int(seat in self.winners) for seat in (0, 1))

    @property
    def progress(self):
        return LEFT.at(matches=self.left)

    def details(self):
        return {"left": self.left}

    def apply(self, entry):
        if entry not in ("take 1", "take 2")[: self.left]:
            raise RefusedError(entry)
        return replace(self, left=self.left - int(entry[-1]), taker=self.seat), ()


def start(record):
    return Heap(documents.convert(record.options, Options, "options").heap)
