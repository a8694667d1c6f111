"""What can happen in a heat."""

from dataclasses import dataclass

from game.flicking.stroke import Blotted, Cut, Gathered


@dataclass(frozen=True)
class Arrived:
    """A seat has touched the star, and is home."""

    seat: int
    place: int  # Counted from 1.


@dataclass(frozen=True)
class Ended:
    """The heat is over, because everybody is home or time is up."""


Event = Cut | Blotted | Gathered | Arrived | Ended
