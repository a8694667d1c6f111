"""StarGame without a window."""

from collections.abc import Sequence
from random import Random

from game.core.record import Player
from game.core.rules import Engine, Thinking, level_to_play
from game.games.stargame import bot, coach, rules
from game.physics.dice import rolling


def think(pad: rules.Pad, players: Sequence[Player], luck: Random) -> Thinking[str]:
    if pad.to_throw:
        return (yield from rolling(pad.to_throw, luck))
    return coach.entry_for(bot.decide(pad, level_to_play(pad, players), luck))


def feat(pad: rules.Pad, seat: int) -> int:
    return max(column.total for column in pad.columns[seat])


ENGINE = Engine(rules.Options, rules.start, think, feat)
