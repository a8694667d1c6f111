"""What can happen in a race."""

from dataclasses import dataclass
from typing import Literal

from game.core.plane import Line
from game.flicking.stroke import Blotted, Cut, Gathered

Reason = Literal["star", "sealed", "snapped", "resigned"]


@dataclass(frozen=True)
class Obstacle:
    seat: int
    line: Line


@dataclass(frozen=True)
class Out:
    """One of three or four players has left the race."""

    seat: int
    reason: Reason


@dataclass(frozen=True)
class Dawn:
    """The event that ends the cutting rounds: from now on strokes no longer cut."""


@dataclass(frozen=True)
class Outcome:
    winners: tuple[int, ...]
    reason: Reason
    by: int  # The seat that reached the star, sealed it off, snapped or resigned.


Event = Obstacle | Cut | Blotted | Gathered | Out | Dawn | Outcome
