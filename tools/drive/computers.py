"""Functions that let computers play a match, for the tools and the tests."""

from random import Random
from typing import Any

from game.core.play.host import Host
from game.core.play.match import Match
from game.core.play.moves import Decision
from game.core.play.seats import computer
from game.core.records import entries
from game.core.tasks import finish


def play_out(match: Match[Any], luck: Random) -> None:
    finish(Host(match, luck).play_out())


def next_entry(match: Match[Any], luck: Random) -> str:
    """Return the log entry that a computer would make now, without playing it."""
    return entry_for(finish(computer(match, luck)), match, luck)


def quick_entry(match: Match[Any], luck: Random) -> str:
    """Return a computer's next log entry, with any dice picked at random instead of simulated."""
    faces = luck.choices(range(1, 7), k=getattr(match.state, "to_throw", 0))
    return entries.write("roll", *faces) if faces else next_entry(match, luck)


def entry_for(decision: Decision, match: Match[Any], luck: Random) -> str:
    if isinstance(decision, str):
        return decision
    return finish(match.engine.chance(match.state, match.players[match.state.seat], decision, luck)).entry
