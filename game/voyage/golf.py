"""A round of golf: everyone plays each of a book's solo pages in turn, and the fewest flicks win."""

from dataclasses import dataclass

from game.voyage.chapters import Stop

OVER_PAR = 5  # The most that a hole can cost.


@dataclass(frozen=True)
class Round:
    holes: tuple[Stop, ...]
    players: int
    scores: tuple[int, ...] = ()  # Hole by hole, and player by player.

    @property
    def over(self) -> bool:
        return len(self.scores) >= len(self.holes) * self.players

    @property
    def up(self) -> tuple[int, int]:
        """The hole, and who is to play it."""
        return divmod(len(self.scores), self.players)

    def card(self, player: int) -> tuple[int, ...]:
        return self.scores[player :: self.players][: len(self.holes)]

    def to_par(self, player: int) -> int:
        return sum(
            score - (hole.page.par or 0) for score, hole in zip(self.card(player), self.holes, strict=False)
        )

    @property
    def leaders(self) -> list[int]:
        least = min(map(self.to_par, range(self.players)))
        return [player for player in range(self.players) if self.to_par(player) == least]

    def scored(self, flicks: int | None) -> "Round":
        """None if the player did not reach the star."""
        most = (self.holes[self.up[0]].page.par or 0) + OVER_PAR
        return Round(self.holes, self.players, (*self.scores, min(flicks or most, most)))
