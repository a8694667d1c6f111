"""Stroke Star's engine: the rules and the computer players, which need no window."""

from game.core.play.rules import Engine
from game.games.stroke_star import bot, chronicle, records, rules
from game.games.stroke_star.chance import Flicks
from game.games.stroke_star.options import Options
from game.games.stroke_star.standing import ranks

GIVE_UP_AFTER = 200


def feat(race: rules.Race, seat: int) -> int | None:
    """Return the round in which the seat reached the star, negated so that higher is better, or None."""
    ending = race.outcome
    return -race.round if ending and (ending.reason, ending.by) == ("star", seat) else None


def tiebreak(race: rules.Race) -> list[int]:
    """Return how many rivals each seat finished ahead of, or nothing in a duel, where wins say as much."""
    by_seat = ranks(race) if len(race.paths) > 2 and race.outcome else []
    return [sum(rank > other for other in by_seat) for rank in by_seat]


ENGINE = Engine[rules.Race](
    Options,
    rules.start,
    bot.decide,
    feat,
    chance=Flicks(),
    ready=records.ready,
    # An obstacle may be taken back, since it involves no luck and a hand can slip.
    revocable=lambda entry: entry.startswith("obstacle"),
    hopeless=lambda race: race.round > GIVE_UP_AFTER,
    ranks=ranks,
    upgrade=records.upgraded,
    tiebreak=tiebreak,
    sequel=records.sequel,
    side=rules.Race.side,
    ends_turn=lambda entry, seat, race: entry.startswith("stroke"),
    deeds=chronicle.deeds,
)
