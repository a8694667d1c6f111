"""Who decides for a seat, when that is not a person."""

from collections.abc import Callable
from random import Random
from typing import Any

from game.core.play.match import Match
from game.core.play.moves import Decision, Move
from game.core.records.record import Record
from game.core.tasks import Task, at_once

Seat = Callable[[Match[Any], Random], Task[Decision | Move]]


def computer(match: Match[Any], luck: Random) -> Task[Decision]:
    """Decide as the computer does, from only what a person in its seat would see."""
    if (forced := match.engine.forced(match.state)) is not None:
        return at_once(forced)
    view = match.engine.view(match.state, (match.state.seat,))
    return match.engine.decide(view, match.holders, luck)


def script(record: Record) -> Seat:
    """Return a seat that makes the moves of a legal record again."""

    def next_move(match: Match[Any], luck: Random) -> Task[Move]:
        count = len(match.record.log)
        return at_once(Move(record.log[count], record.notes.get(count + 1, "")))

    return next_move
