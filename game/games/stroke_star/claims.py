"""Obstacle steps that wait for nobody: a player lifts their ruler to claim one, or else it passes."""

from collections.abc import Collection
from dataclasses import dataclass

from game.core.play.moves import Decision, Gamble, Intent
from game.games.stroke_star.rules import Race


@dataclass(frozen=True)
class Turn:
    """The next step that somebody really takes, once the unclaimed obstacle steps have passed."""

    race: Race  # The race as it will stand at that step.
    unclaimed: tuple[int, ...] = ()  # The seats whose obstacle steps pass before that step.

    @property
    def seat(self) -> int:
        return self.race.step.seat

    def intents(self, *decisions: Decision) -> list[Intent[Gamble]]:
        """Return a pass for each seat that has not claimed its step, and then this turn's decisions."""
        passes = [Intent[Gamble](seat, "pass") for seat in self.unclaimed]
        return [*passes, *(Intent(self.seat, decision) for decision in decisions)]

    def unclaimed_after(self, seat: int) -> list[int]:
        return list(self.unclaimed[self.unclaimed.index(seat) + 1 :]) if seat in self.unclaimed else []


def next_turn(race: Race, passing: Collection[int]) -> Turn:
    """Return the next turn, skipping the obstacle steps of the seats in `passing`."""
    unclaimed: list[int] = []
    while race.step.action == "obstacle" and race.seat in passing:
        unclaimed.append(race.step.seat)
        race = race.apply("pass")[0]
    return Turn(race, tuple(unclaimed))
