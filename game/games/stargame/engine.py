"""StarGame's engine: the rules and the computer players, which need no window."""

from collections.abc import Iterator, Sequence
from random import Random

from game.core.play.deeds import Deed
from game.core.play.dice_deeds import dice_deeds
from game.core.play.moves import Decision, Played
from game.core.play.rules import Engine, level_to_play
from game.core.records.record import Player
from game.core.tasks import Task, at_once
from game.games.stargame import bot, coach, rules
from game.physics.dice import Toss, real_dice


def decide(card: rules.Scorecard, players: Sequence[Player], luck: Random) -> Task[Decision]:
    if card.to_throw:
        return at_once(Toss())
    return at_once(coach.entry_for(bot.decide(card, level_to_play(card, players), luck)))


def feat(card: rules.Scorecard, seat: int) -> int:
    """Return the seat's highest total in one game."""
    return max(column.total for column in card.columns[seat])


def deeds(played: Played[rules.Scorecard]) -> Iterator[Deed]:
    yield from dice_deeds(played)
    for scored in played.events:
        assert isinstance(scored, rules.Scored)
        yield Deed("box", scored.points) if scored.points else Deed("zero")
        if scored.points and scored.box == "star":
            yield Deed("star")
        if scored.points and scored.box in ("large-straight", "full-house") and played.before.throws == 1:
            yield Deed("served", scored.points)
        if scored.earned_bonus:
            yield Deed("bonus")


ENGINE = Engine[rules.Scorecard](
    rules.Options,
    rules.start,
    decide,
    feat,
    real_dice,
    revocable=lambda entry: entry.startswith("score"),
    ends_turn=lambda entry, seat, card: not card.throws,  # A seat that plays alone has turns too.
    deeds=deeds,
)
