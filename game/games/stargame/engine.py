"""StarGame without a window."""

from collections.abc import Sequence
from random import Random

from game.core.record import Player
from game.core.rules import Engine, level_to_play
from game.core.thinking import Thinking
from game.games.stargame import bot, coach, rules
from game.physics.dice import rolling


def think(card: rules.Scorecard, players: Sequence[Player], luck: Random) -> Thinking[str]:
    if card.to_throw:
        return (yield from rolling(card.to_throw, luck))
    return coach.entry_for(bot.decide(card, level_to_play(card, players), luck))


def feat(card: rules.Scorecard, seat: int) -> int:
    return max(column.total for column in card.columns[seat])


ENGINE = Engine(rules.Options, rules.start, think, feat)
