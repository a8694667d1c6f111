"""The strokes of a race, and which of them are worth telling afterwards."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from game.core.plane import Line, length
from game.core.play.deeds import Deed
from game.core.play.moves import Played
from game.core.records.record import Record
from game.flicking.deeds import deeds_of_a_stroke, deeds_of_events
from game.flicking.flicks import bounces_of, could_be_flicked
from game.flicking.stroke import Blotted, Cut
from game.games.stroke_star import entries, rules
from game.games.stroke_star.events import Obstacle
from game.games.stroke_star.rules import Race
from game.sky.geometry.meeting import kinds_along
from game.sky.ways import ways_of

Trick = Literal["double cut", "jump", "bank", "swing", "ride", "slide", "cut"]

_MOST_REPLAYED = 1000  # The most log entries that are replayed. No real race is a third as long.
_FLAIR: dict[Trick, float] = {
    "double cut": 70,
    "jump": 20,
    "bank": 50,
    "swing": 35,
    "ride": 10,
    "slide": 5,
    "cut": 0,
}


@dataclass(frozen=True)
class Stroke:
    """One stroke that was made, with the race before and after it."""

    before: Race
    after: Race
    legs: tuple[Line, ...]
    cuts: tuple[Cut, ...]
    places: Sequence[int] = ()  # The players' places as shown before the stroke, or empty if none were.

    @property
    def seat(self) -> int:
        return self.before.step.seat

    @property
    def round(self) -> int:
        return self.before.round

    @property
    def length(self) -> float:
        return sum(map(length, self.legs))

    @property
    def rubbed_out(self) -> float:
        return sum(length(line) for cut in self.cuts for line in cut.lost)

    @property
    def trick(self) -> Trick | None:
        met = kinds_along(self.before.sky, self.legs)
        done: dict[Trick, object] = {
            "double cut": len(self.cuts) > 1,
            "jump": len(self.legs) > 1,
            "bank": "bands" in met and bounces_of(self.before.position.ground, self.legs),
            "swing": "planets" in met,
            "ride": "winds" in met,
            "slide": "wax" in met,
            "cut": self.cuts,
        }
        return next((trick for trick, made in done.items() if made), None)


class Chronicle:
    """A race's strokes, collected as they are played. A resumed game's earlier ones replay on demand."""

    def __init__(self) -> None:
        self._heard: dict[int, Stroke | None] = {}

    def hear(self, number: int, played: Played[Race], places: Sequence[int]) -> None:
        stroke = _stroke(played.before, played.after, played.move.entry, played.events)
        self._heard[number] = stroke and replace(stroke, places=places)

    def strokes(self, record: Record) -> list[Stroke]:
        missed = max(
            (number for number in range(1, len(record.log) + 1) if number not in self._heard), default=0
        )
        if 0 < missed <= _MOST_REPLAYED:
            self._heard |= enumerate(_replayed(record, missed), 1)
        return [
            stroke for number, stroke in sorted(self._heard.items()) if stroke and number <= len(record.log)
        ]


def deeds(played: Played[Race]) -> Iterator[Deed]:
    if stroke := _stroke(played.before, played.after, played.move.entry, played.events):
        yield from deeds_of_a_stroke(played.before.position, stroke.legs, played.events)
    yield from deeds_of_events(played.events)
    yield from (Deed("obstacle") for event in played.events if isinstance(event, Obstacle))


def best_trick(strokes: Sequence[Stroke]) -> tuple[Stroke, Trick] | None:
    """Return the best stroke with a trick, among those that gained ground or set a rival back."""
    tricks = [
        (worth + _FLAIR[trick], number, trick)
        for number, stroke in enumerate(strokes)
        if (trick := stroke.trick) and (worth := _gain(stroke) + stroke.rubbed_out / 2) > 10
    ]
    return (strokes[max(tricks)[1]], max(tricks)[2]) if tricks else None


def turning_point(strokes: Sequence[Stroke], winners: Sequence[int]) -> Stroke | None:
    """Return the winners' best stroke of the round in which they took the lead for good, after round 1."""
    turn = None
    rounds = [list(made) for _, made in groupby(strokes, lambda stroke: stroke.round)]
    for made in rounds[1:]:
        own = [stroke for stroke in made if stroke.seat in winners]
        if own and not _leads(made[0], winners):
            turn = max(own, key=lambda stroke: _gain(stroke) + stroke.rubbed_out)
    # The lead may also have been lost and won back within a round.
    later = (stroke for stroke in reversed(strokes) if stroke.round > 1 and stroke.seat in winners)
    return turn or next((stroke for stroke in later if not _leads(stroke, winners)), None)


def _way(race: Race, seat: int) -> float:
    """Estimate a dot's distance to the star. The exact route is too slow to find for every stroke."""
    ways, dot = ways_of(race.sky, ()), race.dots[seat]
    way = float(ways.rough[ways.lattice.nearest(dot)]) if len(ways.rough) else math.inf
    return way if way < math.inf else math.dist(dot, race.sky.star.at)


def _gain(stroke: Stroke) -> float:
    return _way(stroke.before, stroke.seat) - _way(stroke.after, stroke.seat)


def _leads(stroke: Stroke, side: Sequence[int]) -> bool:
    if stroke.places:
        return stroke.places[side[0]] == 1
    return min(stroke.before.racing, key=lambda seat: _way(stroke.before, seat)) in side


def _replayed(record: Record, count: int) -> Iterator[Stroke | None]:
    race = rules.start(record)
    for entry in record.log[:count]:
        before, (race, events) = race, race.apply(entry)
        yield _stroke(before, race, entry, events)


def _stroke(before: Race, after: Race, entry: str, events: Sequence[object]) -> Stroke | None:
    verb, points, beyond = entries.read(entry)
    legs = tuple(leg for leg in ((before.dots[before.step.seat], *points), beyond) if leg)
    if verb != "stroke" or Blotted() in events or not all(map(could_be_flicked, legs)):
        return None
    return Stroke(before, after, legs, tuple(event for event in events if isinstance(event, Cut)))
