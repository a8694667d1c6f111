"""The Life and Fortune without a window."""

from collections.abc import Sequence
from random import Random

from game.core.record import Player
from game.core.rules import Engine, level_to_play
from game.core.thinking import Thinking
from game.games.life_and_fortune import bot, dealer, rules
from game.physics.dice import rolling


def think(fortune: rules.Fortune, players: Sequence[Player], luck: Random) -> Thinking[str]:
    if fortune.phase == "deal":
        return dealer.deal(fortune.players, fortune.game, luck).entry
    if fortune.to_throw:
        return (yield from rolling(fortune.to_throw, luck))
    return (yield from bot.decide(fortune, level_to_play(fortune, players), luck))


def feat(fortune: rules.Fortune, seat: int) -> int:
    return max(each.sum(seat) for each in fortune.sets)


def ranks(fortune: rules.Fortune) -> list[tuple[int, ...]]:
    return [(sets, *fortune.overall.rank(seat)) for seat, sets in enumerate(fortune.scores)]


ENGINE = Engine(rules.Options, rules.start, think, feat, ranks=ranks)
