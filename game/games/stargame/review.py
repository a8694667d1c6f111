"""A finished match, split into what the dice did and what the players did."""

from dataclasses import dataclass, field

from game.core.records.entries import Dice
from game.core.records.record import Record
from game.core.tasks import Task
from game.games.stargame import coach, rules
from game.games.stargame.coach import Choice

_NO_MISTAKE = 0.005


@dataclass(frozen=True)
class Mistake:
    game: int  # Counted from 1, as are the turn and the throw.
    turn: int
    throw: int
    dice: Dice
    made: Choice
    better: Choice
    cost: float


@dataclass
class Review:
    """The analysis of one player's match. Their total is `par + luck + skill`."""

    race: list[float]  # The total they could expect: at the start, and after each of their turns.
    mistakes: list[Mistake] = field(default_factory=list)

    @property
    def par(self) -> float:
        return self.race[0]

    @property
    def skill(self) -> float:
        return -sum(mistake.cost for mistake in self.mistakes)

    @property
    def luck(self) -> float:
        return self.race[-1] - self.par - self.skill

    @property
    def costliest(self) -> list[Mistake]:
        return sorted(self.mistakes, key=lambda mistake: -mistake.cost)[:3]


def first_person_seat(record: Record) -> int:
    """Return the seat whose review opens first: the first person's, or seat 0 if only computers played."""
    return next((seat for seat, player in enumerate(record.players) if not player.bot), 0)


def review(record: Record) -> Task[list[Review]]:
    card = rules.start(record)
    reviews = [Review([coach.outlook(card, seat)]) for seat in range(len(record.players))]
    for entry in record.log:
        before, (card, scored) = card, card.apply(entry)
        if before.to_throw:
            continue
        seat, advice = before.seat or 0, coach.advise(before)
        made: Choice = scored[0].box if scored else card.kept
        cost = advice[0].worth - next(each.worth for each in advice if each.move == made)
        if cost > _NO_MISTAKE:
            when = before.game + 1, before.turn + 1, before.throws
            reviews[seat].mistakes.append(Mistake(*when, before.dice, made, advice[0].move, cost))
        if scored:
            reviews[seat].race.append(coach.outlook(card, seat))
        yield
    return reviews
