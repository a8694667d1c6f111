"""Stroke Star's source of chance, which turns an aim into a stroke for the log."""

from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

from game.core.errors import MalformedError
from game.core.plane import Line
from game.core.play.moves import Gamble, Move
from game.core.records.record import Player
from game.core.tasks import Task
from game.flicking.flicks import as_flicked, could_be_flicked, make_flick, may_be_retried
from game.flicking.pencils import Aim, HeldPencil
from game.games.stroke_star import entries
from game.games.stroke_star.rules import Race


@dataclass(frozen=True)
class Flicks:
    """The source of chance that turns an aim into a stroke, or rebuilds the motion of a logged one."""

    lent: HeldPencil | None = None  # The pencil that a lesson gives everyone in place of their own.

    def hand(self, player: Player) -> HeldPencil:
        return self.lent or HeldPencil.of(player)

    def __call__(self, race: Race, player: Player, decision: Gamble | Move, luck: Random) -> Task[Move]:
        if isinstance(decision, Move):
            return self._as_logged(race, player, decision)
        assert isinstance(decision, Aim)
        flicked = yield from make_flick(race.position, self.hand(player), decision, luck)
        flick = flicked.flick
        if not player.bot and may_be_retried(flick, race.position.ground):
            return Move("")
        note = entries.write("skipped", flick.second_mark) if flick.hop else ""
        return Move(entries.write("stroke", flick.stroke[1:], flick.beyond), note, flicked)

    def _as_logged(self, race: Race, player: Player, move: Move) -> Move:
        entry, position = entries.read(move.entry), race.position
        legs = (position.dot, *entry.points), entry.beyond
        if entry.verb != "stroke" or not all(map(could_be_flicked, legs)):
            return move
        flicked = as_flicked(position.ground, self.hand(player), *legs, _second_mark(move.note))
        return replace(move, motion=flicked)


def _second_mark(note: str) -> Line:
    """Return the mark that a skipping tip made after its hop, if a log's note tells of one."""
    with suppress(MalformedError):
        return entries.read(note.replace("skipped", "stroke", 1)).points
    return ()
