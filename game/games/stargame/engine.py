"""StarGame without a window."""

from collections.abc import Sequence
from random import Random

from game.core import entries
from game.core.record import Player
from game.core.rules import Engine
from game.games.stargame import bot, coach, rules
from game.physics.dice import Toss, throw


def autoplay(pad: rules.Pad, players: Sequence[Player], luck: Random) -> str:
    if pad.to_throw:
        return entries.write("roll", *throw(pad.to_throw, Toss(), luck).faces)
    return coach.entry_for(bot.decide(pad, players[pad.seat or 0].bot or "hard", luck))


ENGINE = Engine(rules.Options, rules.start, autoplay)
