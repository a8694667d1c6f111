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
    field: Annotated[int, Meta(ge=FEWEST, le=MOST)] = (
        4  # Unless they are chosen, computers fill up to this many.
    )
    level: Level = "easy"
    # How many computers somebody asked for. These stay when people join, for as long as there are seats.
    chosen_computers: Annotated[int, Meta(ge=0, lt=MOST)] | None = None

    @property
    def racers(self) -> tuple[Player, ...]:
        """The people and then the computers, each with a look of their own.

        Until somebody joins, a seat and its colour are kept free, so that the computers stay as they are.
        """
        people = self.players or (Player(default_name(0, None)),)
        seats = range(len(people), len(people) + self.computers)
        everyone = seated((*people, *(Player(default_name(seat, self.level), self.level) for seat in seats)))
        return everyone if self.players else everyone[1:]

    @property
    def computers(self) -> int:
        people = max(len(self.players), 1)
        wanted = self.field - people if self.chosen_computers is None else self.chosen_computers
        return min(max(wanted, FEWEST - people, 0), MOST - people)
