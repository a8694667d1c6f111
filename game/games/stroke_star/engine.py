"""Stroke Star without a window."""

from collections.abc import Sequence
from random import Random

from game.core.record import Player
from game.core.rules import Engine
from game.core.thinking import Thinking
from game.games.stroke_star import bot, entries, rules
from game.games.stroke_star.pencils import Aim, HeldPencil

GIVE_UP_AFTER = 200


def think(race: rules.Race, players: Sequence[Player], luck: Random) -> Thinking[str]:
    return entry_for((yield from bot.decide(race, players, luck)), race, players, luck)


def feat(race: rules.Race, seat: int) -> int | None:
    return -race.round if race.outcome == rules.Outcome(seat, "star") else None


def entry_for(decision: Aim | str, race: rules.Race, players: Sequence[Player], luck: Random) -> str:
    if isinstance(decision, Aim):
        return entries.write(
            "stroke", HeldPencil.of(players[race.step.seat]).flick(race, decision, luck).stroke[1:]
        )
    return decision


ENGINE = Engine(rules.Options, rules.start, think, feat, hopeless=lambda race: race.round > GIVE_UP_AFTER)
