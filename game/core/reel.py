"""Any moment of a record, at once."""

from typing import Generic

from game.core.match import up_to
from game.core.record import Record
from game.core.rules import Engine, S

_MOST_KEPT = 500


class Reel(Generic[S]):
    """The record must be legal. A long one keeps only every few states, and plays on from the nearest."""

    def __init__(self, engine: Engine[S], record: Record) -> None:
        self.record = record
        self._stride = len(record.log) // _MOST_KEPT + 1
        self._kept = [state := engine.start(record)]
        for count, entry in enumerate(record.log, 1):
            state, _ = state.apply(entry)
            if count % self._stride == 0:
                self._kept.append(state)
        self.finished = state.seat is None

    def at(self, count: int) -> tuple[Record, S]:
        state = self._kept[count // self._stride]
        for entry in self.record.log[count - count % self._stride : count]:
            state, _ = state.apply(entry)
        return up_to(self.record, count), state
