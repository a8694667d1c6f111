"""Who races in a cup: the people who joined, and the computers that fill the field."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta

from game.core.records.cast import default_name
from game.core.records.record import Level, Player
from game.scenes.seats.lineup import Lineup

FEWEST, MOST = 2, 8


class CupLineup(Lineup, frozen=True):
    """The lobby's choices. Its `players` are only the people."""

    players: tuple[Player, ...] = ()
    field: Annotated[int, Meta(ge=FEWEST, le=MOST)] = 4  # Computers fill the seats up to this number.
    level: Level = "easy"

    @property
    def computers(self) -> Sequence[Player]:
        # One seat is kept for the first person, so that the computers stay as they are when someone joins.
        seats = range(max(len(self.players), 1), self.field)
        return [Player(default_name(seat, self.level), self.level) for seat in seats]
