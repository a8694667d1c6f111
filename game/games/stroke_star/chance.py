"""The luck of the flick."""

import math
from dataclasses import dataclass, replace
from random import Random
from typing import NamedTuple

from game.core.plane import length
from game.core.play.moves import Intent, Move
from game.core.records.record import Player
from game.core.tasks import Task
from game.flicking.pencils import SHORTEST, Aim, HeldPencil, as_flicked, could_be_flicked, ground_under
from game.games.stroke_star import entries
from game.games.stroke_star.rules import Race
from game.physics.flick import Flick
from game.sky.sliding import tip

_LEAST_MOVE = 0.5  # A person whose pencil gets less far has not had their turn.


class Flicked(NamedTuple):
    flick: Flick
    aim: Aim


@dataclass(frozen=True)
class Flicks:
    lent: HeldPencil | None = None  # To everyone, by a lesson.

    def hand(self, player: Player) -> HeldPencil:
        return self.lent or HeldPencil.of(player)

    def __call__(self, race: Race, player: Player, intent: Intent, luck: Random) -> Task[Move]:
        if isinstance(intent, Move):
            return self._as_logged(race, player, intent)
        assert isinstance(intent, Aim)
        hand = self.hand(player)
        aim = hand.released(intent, luck)
        flick = yield from hand.flick(race, aim, luck)
        if not player.bot and _stopped_at_once(race, flick):
            return Move("")
        note = entries.write("skipped", flick.second_mark) if flick.hop else ""
        return Move(entries.write("stroke", flick.stroke[1:], flick.beyond), note, Flicked(flick, aim))

    def _as_logged(self, race: Race, player: Player, move: Move) -> Move:
        entry = entries.read(move.entry)
        legs = (race.dots[race.step.seat], *entry.points), entry.beyond
        if entry.verb != "stroke" or not all(map(could_be_flicked, legs)):
            return move
        return replace(move, motion=Flicked(*as_flicked(race, self.hand(player), entry, move.note)))


def _stopped_at_once(race: Race, flick: Flick) -> bool:
    """Not for a dot that is wedged in, whose turn could then never end."""
    if not flick.blocked or flick.beyond or length(flick.stroke) >= _LEAST_MOVE:
        return False
    dot = flick.stroke[0]
    return any(
        math.dist(dot, end) > 2 * _LEAST_MOVE
        for end in tip.ways_out(dot, SHORTEST, ground_under(race).solids)
    )
