"""The luck of the flick."""

import math
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from game.core.moves import Intent, Move
from game.core.plane import length
from game.core.record import Player
from game.core.thinking import Thinking, at_once
from game.games.stroke_star import entries
from game.games.stroke_star.pencils import SHORTEST, Aim, HeldPencil, as_flicked, could_be_flicked, solids
from game.games.stroke_star.rules import Race
from game.physics.flick import Flick
from game.sky import tip

_LEAST_MOVE = 0.5  # A person whose pencil gets less far has not had their turn.


class Flicked(NamedTuple):
    flick: Flick
    aim: Aim


@dataclass(frozen=True)
class Flicks:
    lent: HeldPencil | None = None  # To everyone, by a lesson.

    def hand(self, player: Player) -> HeldPencil:
        return self.lent or HeldPencil.of(player)

    def __call__(self, race: Race, player: Player, intent: Intent, luck: Random) -> Thinking[Move]:
        if isinstance(intent, Move):
            return at_once(self._as_logged(race, player, intent))
        assert isinstance(intent, Aim)
        flick = self.hand(player).flick(race, intent, luck)
        if not player.bot and _stopped_at_once(race, flick):
            return at_once(Move(""))
        note = entries.write("skipped", flick.second_mark) if flick.hop else ""
        return at_once(Move(entries.write("stroke", flick.stroke[1:]), note, Flicked(flick, intent)))

    def _as_logged(self, race: Race, player: Player, move: Move) -> Move:
        verb, points = entries.read(move.entry)
        if verb != "stroke" or not could_be_flicked((race.dots[race.step.seat], *points)):
            return move
        return replace(move, motion=Flicked(*as_flicked(race, self.hand(player), points, move.note)))


def _stopped_at_once(race: Race, flick: Flick) -> bool:
    """Not for a dot that is wedged in, whose turn could then never end."""
    if not flick.blocked or length(flick.stroke) >= _LEAST_MOVE:
        return False
    dot = flick.stroke[0]
    return any(math.dist(dot, end) > 2 * _LEAST_MOVE for end in tip.ways_out(dot, SHORTEST, solids(race)))
