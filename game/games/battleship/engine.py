"""Battleship without a window."""

from collections.abc import Sequence
from random import Random

from game.core.record import Player
from game.core.rules import Engine, finish
from game.games.battleship import bot, rules
from game.games.battleship.ships import Options


def autoplay(battle: rules.Battle, players: Sequence[Player], luck: Random) -> str:
    return finish(bot.decide(battle, players[battle.turn].bot or "hard", luck))


ENGINE = Engine(Options, rules.start, autoplay)
