"""Shooting Stars' engine: the rules and the computer players, which need no window."""

from collections.abc import Iterator

from game.core.play.deeds import Deed
from game.core.play.moves import Played
from game.core.play.rules import Engine
from game.flicking.deeds import deeds_of_a_stroke, deeds_of_events
from game.games.shooting_stars import computers, cup, entries, rules
from game.games.shooting_stars.chance import chance
from game.games.shooting_stars.events import Arrived
from game.games.shooting_stars.options import Options
from game.games.shooting_stars.rules import Heat


def feat(heat: Heat, seat: int) -> int | None:
    """Return the time at which the seat got home, negated so that higher is better, or None."""
    return -heat.arrivals[heat.home.index(seat)] if seat in heat.home else None


def forced(heat: Heat) -> str | None:
    """Return `end` if no pencil will be sharp in time."""
    return entries.END if heat.ready_at(heat.seat or 0) > heat.deadline else None


def deeds(played: Played[Heat]) -> Iterator[Deed]:
    if (flick := entries.read(played.move.entry)) is None:
        return
    heat = played.before
    yield from deeds_of_a_stroke(heat.position(flick.seat, flick.time), heat.legs_of(flick), played.events)
    yield from deeds_of_events(played.events)
    yield from (Deed("home", flick.time) for event in played.events if isinstance(event, Arrived))


ENGINE = Engine[Heat](
    Options,
    rules.start,
    computers.decide,
    feat,
    chance=chance,
    forced=forced,
    ranks=lambda heat: heat.ranks,
    ready=cup.ready,
    mover=entries.mover,
    ends_turn=lambda entry, seat, heat: len(entry.split(maxsplit=1)) > 1,
    deeds=deeds,
    cup_winners=cup.winners,
)
