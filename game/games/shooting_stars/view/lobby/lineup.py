"""Who races in a cup: the people who joined, and the computers that fill the field."""

from typing import Annotated

from msgspec import Meta

from game.core.records.cast import default_name
from game.core.records.record import Level, Player
from game.scenes.seats.lineup import Lineup, seated

FEWEST, MOST = 2, 8


class CupLineup(Lineup, frozen=True):
    """The lobby's choices. Its `players` are only the people."""

    players: tuple[Player, ...] = ()
    field: Annotated[int, Meta(ge=FEWEST, le=MOST)] = 4  # Computers fill the seats up to this number.
    level: Level = "easy"

    @property
    def racers(self) -> tuple[Player, ...]:
        """The people and then the computers, each with a look of their own.

        Until somebody joins, a seat and its colour are kept free, so that the computers stay as they are.
        """
        people = self.players or (Player(default_name(0, None)),)
        seats = range(len(people), self.field)
        everyone = seated((*people, *(Player(default_name(seat, self.level), self.level) for seat in seats)))
        return everyone if self.players else everyone[1:]

    @property
    def computers(self) -> int:
        return max(self.field - max(len(self.players), 1), 0)
