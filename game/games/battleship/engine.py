"""Battleship without a window."""

from collections.abc import Sequence
from random import Random

from game.core.record import Player
from game.core.rules import Engine, level_to_play
from game.core.thinking import Thinking
from game.games.battleship import bot, rules
from game.games.battleship.ships import Options


def think(battle: rules.Battle, players: Sequence[Player], luck: Random) -> Thinking[str]:
    return bot.decide(battle, level_to_play(battle, players), luck)


def feat(battle: rules.Battle, seat: int) -> int | None:
    return -len(battle.waters[1 - seat].shot) if seat in battle.winners else None


ENGINE = Engine(Options, rules.start, think, feat)
