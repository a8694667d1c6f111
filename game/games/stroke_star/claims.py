"""Obstacle steps that wait for nobody: a player lifts their ruler to claim one, or else it passes."""

from collections.abc import Collection
from dataclasses import dataclass

from game.games.stroke_star.rules import Race


@dataclass(frozen=True)
class Turn:
    """The next step that somebody really takes."""

    race: Race  # As it will stand by then.
    unclaimed: tuple[int, ...] = ()  # Whose obstacle steps come before it.

    @property
    def seat(self) -> int:
        return self.race.step.seat

    @property
    def passes(self) -> tuple[str, ...]:
        return ("pass",) * len(self.unclaimed)

    def unclaimed_after(self, seat: int) -> list[int]:
        return list(self.unclaimed[self.unclaimed.index(seat) + 1 :]) if seat in self.unclaimed else []


def next_turn(race: Race, passing: Collection[int]) -> Turn:
    """`passing` are the people whose rulers lie on the table."""
    unclaimed: list[int] = []
    while race.step.action == "obstacle" and race.seat in passing:
        unclaimed.append(race.step.seat)
        race = race.apply("pass")[0]
    return Turn(race, tuple(unclaimed))
