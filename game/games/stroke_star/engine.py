"""Stroke Star without a window."""

from game.core.rules import Engine
from game.games.stroke_star import bot, rules
from game.games.stroke_star.chance import Flicks

GIVE_UP_AFTER = 200


def feat(race: rules.Race, seat: int) -> int | None:
    return -race.round if race.outcome == rules.Outcome(seat, "star") else None


ENGINE = Engine[rules.Race](
    rules.Options,
    rules.start,
    bot.decide,
    feat,
    chance=Flicks(),
    # A drag meant as a flick can land on an obstacle step, and no luck hangs on an obstacle.
    revocable=lambda entry: entry.startswith("obstacle"),
    hopeless=lambda race: race.round > GIVE_UP_AFTER,
)
