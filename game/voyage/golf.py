"""A round of golf: everyone plays each of a book's solo pages in turn, and the fewest flicks win."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from game.core.records.record import Player
from game.storage import files
from game.voyage.chapters import Stop
from game.voyage.journeys import journeys
from game.voyage.journeys.journeys import GolfCard, Play

OVER_PAR = 5  # The most that a hole can cost.


@dataclass(frozen=True)
class Round:
    """A round of golf: its card, read against the holes that its book has now."""

    holes: tuple[Stop, ...]
    golfers: tuple[Player, ...]
    card: GolfCard = field(default_factory=GolfCard)

    @property
    def up(self) -> tuple[Stop, Player] | None:
        """The next hole and who is to play it, or None if the round is over."""
        turns = ((hole, golfer) for hole in self.holes for golfer in self.golfers)
        return next((turn for turn in turns if not self.play(*turn).score), None)

    def play(self, hole: Stop, golfer: Player) -> Play:
        return self.card.plays.get(hole.key, {}).get(golfer.person, Play())

    def scores(self, golfer: Player) -> tuple[int, ...]:
        """Return a golfer's score on each hole, with 0 for one that they have not finished."""
        return tuple(self.play(hole, golfer).score for hole in self.holes)

    def to_par(self, golfer: Player) -> int:
        played = zip(self.scores(golfer), self.holes, strict=True)
        return sum(score - (hole.page.par or 0) for score, hole in played if score)

    @property
    def leaders(self) -> list[Player]:
        least = min(map(self.to_par, self.golfers))
        return [golfer for golfer in self.golfers if self.to_par(golfer) == least]

    def noted(self, hole: Stop, golfer: Player, play: Play) -> "Round":
        """Return the round with this play on it. A score that is already on the card stands."""
        if self.play(hole, golfer).score:
            return self
        plays = self.card.plays.get(hole.key, {}) | {golfer.person: play}
        return replace(self, card=GolfCard(plays=self.card.plays | {hole.key: plays}))


def finished(hole: Stop, flicks: int | None) -> Play:
    """Return a finished play. `flicks` is None if the golfer did not reach the star."""
    most = (hole.page.par or 0) + OVER_PAR
    return Play(min(flicks or most, most))


def holes_among(stops: Sequence[Stop]) -> tuple[Stop, ...]:
    return tuple(stop for stop in stops if stop.page.par)


def card_file(party: Sequence[Player], book_file: str) -> str:
    return f"{journeys.folder_of(party)}/golf-{files.version(book_file.encode())}.json"
