"""The score sheet of a set, and who takes it."""

from dataclasses import dataclass
from typing import Literal

from game.games.life_and_fortune.hands import GAMES

Ranking = Literal["stars", "sum"]


@dataclass(frozen=True)
class GameScore:
    points: tuple[int, ...]
    stars: tuple[int, ...]  # The seats that won.


@dataclass(frozen=True)
class Set:
    players: int
    ranking: Ranking
    results: tuple[GameScore, ...]

    @property
    def complete(self) -> bool:
        return len(self.results) == len(GAMES)

    def stars(self, seat: int) -> int:
        return sum(seat in result.stars for result in self.results)

    def sum(self, seat: int) -> int:
        return sum(result.points[seat] for result in self.results)

    def rank(self, seat: int) -> tuple[int, ...]:
        """Return a seat's stars and SUM as a sort key, with the one that counts first in front."""
        return (self.stars(seat), self.sum(seat))[:: 1 if self.ranking == "stars" else -1]

    def leaders(self, measures: int) -> list[int]:
        """Return the seats that lead on the first `measures` parts of their rank: 1 or 2."""
        ranks = [self.rank(seat)[:measures] for seat in range(self.players)]
        return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]

    @property
    def winner(self) -> int | None:
        leaders = self.leaders(2)
        return leaders[0] if self.complete and len(leaders) == 1 else None
