"""Battleship's engine: the rules and the computer players, which need no window."""

from collections.abc import Iterator, Sequence
from random import Random

from game.core.play.deeds import Deed
from game.core.play.moves import Gamble, Move, Played
from game.core.play.rules import Engine, level_to_play
from game.core.records.record import Player
from game.core.tasks import Task
from game.games.battleship import bot, rules
from game.games.battleship.fleet_draft import Shuffle
from game.games.battleship.placements import random_rest
from game.games.battleship.ships import Options


def decide(battle: rules.Battle, players: Sequence[Player], luck: Random) -> Task[str]:
    return bot.decide(battle, level_to_play(battle, players), luck)


def feat(battle: rules.Battle, seat: int) -> int | None:
    """Return the winner's number of shots, negated so that higher is better, or None for the loser."""
    return -len(battle.waters[1 - seat].shot) if seat in battle.winners else None


def shuffle(battle: rules.Battle, player: Player, decision: Gamble | Move, luck: Random) -> Task[Move]:
    """Answer a `Shuffle` with a move whose motion is the rest of a fleet, or None if there is no room."""
    if isinstance(decision, Move):
        return decision
    assert isinstance(decision, Shuffle)
    rest = yield from random_rest(battle.options, decision.placed, decision.sizes, luck)
    return Move("", motion=rest)


def deeds(played: Played[rules.Battle]) -> Iterator[Deed]:
    for shot in played.events:
        assert isinstance(shot, rules.Shot)
        if not shot.hit:
            yield Deed("splash")
        elif len(played.before.target.shot) == 0:
            yield Deed("first shot")
        if shot.sunk:
            yield Deed("sinking", len(shot.sunk))


ENGINE = Engine[rules.Battle](
    Options, rules.start, decide, feat, shuffle, view=rules.Battle.seen_by, deeds=deeds
)
