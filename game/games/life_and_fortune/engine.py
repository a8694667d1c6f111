"""The Life and Fortune without a window."""

from collections.abc import Sequence
from random import Random

from game.core import entries
from game.core.record import Player
from game.core.rules import Engine, finish
from game.games.life_and_fortune import bot, dealer, rules
from game.physics.dice import Toss, throw


def autoplay(fortune: rules.Fortune, players: Sequence[Player], luck: Random) -> str:
    if fortune.phase == "deal":
        return dealer.deal(fortune.players, fortune.game, luck).entry
    if fortune.to_throw:
        return entries.write("roll", *throw(fortune.to_throw, Toss(), luck).faces)
    return finish(bot.decide(fortune, players[fortune.turn].bot or "hard", luck))


ENGINE = Engine(rules.Options, rules.start, autoplay)
