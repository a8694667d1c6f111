"""A round of golf: who is to flick next, and how everyone stands."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from msgspec import structs

from game.core.records.record import Player
from game.voyage.chapters import Stop
from game.voyage.journeys.journeys import GolfCard, Play

OVER_PAR = 5  # The most that a hole can cost. A golfer who has made that many flicks picks up.


@dataclass(frozen=True)
class Round:
    """A round of golf: its card, read against the holes that its course has now."""

    holes: tuple[Stop, ...]
    golfers: tuple[Player, ...]
    card: GolfCard = field(default_factory=GolfCard)

    @property
    def up(self) -> tuple[Stop, Player] | None:
        """The hole that is being played and who is to flick on it, or None if the round is over."""
        return next(((hole, golfer) for hole in self.holes for golfer in self.queue(hole)), None)

    def queue(self, hole: Stop) -> list[Player]:
        """Return those who have yet to finish a hole, in the order of their next flicks."""
        playing = (golfer for golfer in self.golfers if not self.play(hole, golfer).score)
        return sorted(playing, key=lambda golfer: len(self.play(hole, golfer).log))

    def play(self, hole: Stop, golfer: Player) -> Play:
        return self.card.plays.get(hole.key, {}).get(golfer.person, Play())

    def scores(self, golfer: Player) -> tuple[int, ...]:
        """Return a golfer's score on each hole, with 0 for one that they have not finished."""
        return tuple(self.play(hole, golfer).score for hole in self.holes)

    def total(self, golfer: Player) -> int:
        return sum(self.scores(golfer))

    def to_par(self, golfer: Player) -> int:
        played = zip(self.scores(golfer), self.holes, strict=True)
        return sum(score - par_of(hole) for score, hole in played if score)

    def place(self, golfer: Player) -> int:
        """Return a golfer's place, counted from 1. Golfers who are level share a place."""
        own = self.to_par(golfer)
        return 1 + sum(self.to_par(other) < own for other in self.golfers)

    @cached_property
    def leaders(self) -> list[Player]:
        least = min(map(self.to_par, self.golfers))
        return [golfer for golfer in self.golfers if self.to_par(golfer) == least]

    def noted(self, hole: Stop, golfer: Player, play: Play) -> "Round":
        """Return the round with this play on it. A score that is already on the card stands.

        Holes that everyone had finished keep only their scores, so that a long round's card stays small.
        """
        if self.play(hole, golfer).score:
            return self
        plays = dict(self.card.plays)
        for done in (each.key for each in self.holes if not self.queue(each)):
            plays[done] = {id: structs.replace(old, log=(), notes={}) for id, old in plays[done].items()}
        plays[hole.key] = plays.get(hole.key, {}) | {golfer.person: play}
        return replace(self, card=GolfCard(plays=plays))


def par_of(hole: Stop) -> int:
    return hole.page.par or 0


def most_on(hole: Stop) -> int:
    """Return the highest score that a hole can give."""
    return par_of(hole) + OVER_PAR


def finished(hole: Stop, play: Play, flicks: int | None = None) -> Play:
    """Return a play with its score. `flicks` is None if the golfer did not reach the star."""
    return structs.replace(play, score=min(flicks or most_on(hole), most_on(hole)), par=par_of(hole))
