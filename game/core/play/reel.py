"""Quick access to any moment of a record."""

from typing import Generic

from game.core.play.match import Match, up_to
from game.core.play.rules import Engine, S
from game.core.records.record import Record

_MOST_KEPT = 500


class Reel(Generic[S]):
    """A record's states, for seeking in a replay. An illegal record is refused.

    For a long record only some states are kept, and the others are played on from the nearest.
    """

    def __init__(self, engine: Engine[S], record: Record) -> None:
        self.record = record
        self._stride = len(record.log) // _MOST_KEPT + 1
        match = Match(engine, up_to(record, 0))
        self._kept = [match.state]
        self._turns = [match.turns]
        for count, _ in enumerate(match.catch_up(record), 1):
            self._turns.append(match.turns)
            if count % self._stride == 0:
                self._kept.append(match.state)
        self.whole = match

    def at(self, count: int) -> tuple[Record, S, tuple[int, ...]]:
        """Return the record, the state and each seat's number of turns after this many entries."""
        state = self._kept[count // self._stride]
        for entry in self.record.log[count - count % self._stride : count]:
            state, _ = state.apply(entry)
        return up_to(self.record, count), state, self._turns[count]
