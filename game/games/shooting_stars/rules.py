"""The rules of a heat. Lengths are millimetres, and times are whole milliseconds from "Go"."""

import math
from bisect import bisect_right
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any

from game.core import documents
from game.core.errors import IllegalError, MalformedError
from game.core.plane import Line, Point, rounded
from game.core.records.progress import Progress
from game.core.records.record import Record, Series
from game.core.words import _
from game.flicking.paths import Path
from game.flicking.position import Position
from game.flicking.stroke import Cut, Gathered, make_stroke
from game.games.shooting_stars import entries
from game.games.shooting_stars.entries import FlickEntry
from game.games.shooting_stars.events import Arrived, Ended, Event
from game.games.shooting_stars.options import LONGEST_HEAT, Options
from game.games.shooting_stars.progress_units import HEAT
from game.sky.checks import require_legal
from game.sky.model import Sky, read_sky
from game.sky.ways import ways_left, ways_of

LAST_CALL = 10_000  # How long the others have to get home after the first arrival.


@dataclass(frozen=True)
class Heat:
    """The state of a heat. It is immutable: `apply` returns the state after a log entry."""

    sky: Sky
    options: Options
    progress: Progress
    paths: tuple[Path, ...]
    drawn_at: tuple[tuple[int, ...], ...]  # By seat, the time of each of its path's strokes.
    sharp_at: tuple[int, ...]  # By seat, the time from which its pencil is sharp.
    time: int = 0  # The time of the latest flick.
    home: tuple[int, ...] = ()  # The seats that have touched the star, in the order of their arrival.
    arrivals: tuple[int, ...] = ()  # The time at which each of those arrived.
    gathered: tuple[Gathered, ...] = ()
    over: bool = False
    tangle: int = field(default=0, compare=False)  # The work spent so far on looking for cuts.

    @property
    def seat(self) -> int | None:
        """The racing seat whose pencil is sharp soonest, or None once the heat is over."""
        return None if self.over else min(self.racing, key=self.ready_at)

    @property
    def seats(self) -> range:
        return range(len(self.paths))

    @property
    def racing(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.seats if seat not in self.home)

    @property
    def winners(self) -> tuple[int, ...]:
        return self.home[:1] if self.over else ()

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(int(seat in self.winners) for seat in self.seats)

    @property
    def deadline(self) -> int:
        """The latest time at which a flick can still be made."""
        return min(LONGEST_HEAT, self.arrivals[0] + LAST_CALL) if self.arrivals else LONGEST_HEAT

    @property
    def dots(self) -> tuple[Point, ...]:
        return tuple(path.dot for path in self.paths)

    @property
    def stardust(self) -> tuple[Point, ...]:
        """The stardust that is still there to gather."""
        gone = {dust.at for dust in self.gathered}
        return tuple(dust for dust in self.sky.stardust if dust not in gone)

    @cached_property
    def ways(self) -> tuple[float, ...]:
        """Each seat's way left to the star. It is 0 for a seat that is home."""
        dots = [self.paths[seat].dot for seat in self.racing]
        ways = list(map(self.way_of, self.racing))
        left = dict(
            zip(self.racing, ways_left(self.sky, (), dots) if math.inf in ways else ways, strict=True)
        )
        return tuple(left.get(seat, 0.0) for seat in self.seats)

    @property
    def ranks(self) -> list[tuple[int, ...]]:
        """Each seat's rank, higher being better: those at home as they arrived, then the rest by way left."""
        return [
            (1, -self.home.index(seat)) if seat in self.home else (0, -round(self.ways[seat]))
            for seat in self.seats
        ]

    @cached_property
    def places(self) -> tuple[int, ...]:
        """Each seat's place as things stand, counted from 1. Seats that are level share a place."""
        ranks = self.ranks
        return tuple(1 + sum(other > rank for other in ranks) for rank in ranks)

    def way_of(self, seat: int) -> float:
        """Return the way from one seat's dot to the star, which is slow to find the first time."""
        return _way_from(self.sky, self.paths[seat].dot)

    def ready_at(self, seat: int) -> int:
        """Return the earliest time of the seat's next flick."""
        return self.sharp_at[seat]

    def can_be_cut(self, seat: int) -> bool:
        return seat not in self.home and seat not in self.options.sheltered

    def dry(self, seat: int, time: float) -> tuple[Line, ...]:
        return self.paths[seat].strokes[: self._dry_count(seat, time)]

    def wet(self, seat: int, time: float) -> tuple[Line, ...]:
        return self.paths[seat].strokes[self._dry_count(seat, time) :]

    def position(self, seat: int, time: float) -> Position:
        """Return the paper as a flick at this time finds it. A rival's path is only its wet end."""
        rivals = tuple(rival for rival in self.racing if rival != seat)
        paths = tuple(
            path if each == seat else path.from_stroke(self._dry_count(each, time))
            for each, path in enumerate(self.paths)
        )
        cuttable = tuple(rival for rival in rivals if self.can_be_cut(rival) and paths[rival].strokes)
        return Position(
            self.sky, paths, seat, self.racing, rivals, cuttable, self.stardust, exposed=self.can_be_cut(seat)
        )

    def dust_of(self, seat: int) -> int:
        return sum(dust.seat == seat for dust in self.gathered)

    def details(self) -> dict[str, Any]:
        return {
            "home": list(self.home),
            "dots": list(map(rounded, self.dots)),
            "stardust": [self.dust_of(seat) for seat in self.seats],
        }

    def apply(self, entry: str) -> "tuple[Heat, list[Event]]":
        if (flick := entries.read(entry)) is None:
            return replace(self, over=True), [Ended()]
        self._require_allowed(flick.seat, flick.time)
        return self._after(flick)

    def legs_of(self, flick: FlickEntry) -> tuple[Line, ...]:
        """Return a flick's stroke from the seat's dot. It has two legs if it jumps."""
        stroke = (self.paths[flick.seat].dot, *flick.points)
        return (stroke, flick.beyond) if flick.beyond else (stroke,)

    def _dry_count(self, seat: int, time: float) -> int:
        return bisect_right(self.drawn_at[seat], time - self.options.drying)

    def _require_allowed(self, seat: int, time: int) -> None:
        if seat not in self.seats:
            raise IllegalError(_("There is no seat {seat}: seats count from 0", seat=seat))
        if seat in self.home:
            raise IllegalError(_("Seat {seat} is home, and cannot flick", seat=seat))
        if time < self.time:
            raise IllegalError(_("Time runs back from {before} to {time}", before=self.time, time=time))
        if time > self.deadline:
            raise IllegalError(
                _("Time was up at {deadline}, before {time}", deadline=self.deadline, time=time)
            )
        if time < (ready := self.ready_at(seat)):
            raise IllegalError(_("Seat {seat} cannot flick before {ready}", seat=seat, ready=ready))

    def _after(self, flick: FlickEntry) -> "tuple[Heat, list[Event]]":
        seat, time = flick.seat, flick.time
        result = make_stroke(self.position(seat, time), self.legs_of(flick), self.tangle)
        paths, events = list(self.paths), list[Event](result.events)
        paths[seat] = result.paths[seat]
        for rival in (event.seat for event in events if isinstance(event, Cut)):
            paths[rival] = paths[rival].with_end(self._dry_count(rival, time), result.paths[rival])
        # A cut path keeps the times of what is left of it, and a new stroke has at most two legs.
        drawn_at = tuple(
            (*times, time, time)[: len(path.strokes)]
            for times, path in zip(self.drawn_at, paths, strict=True)
        )
        sharp = time if result.gathered else time + self.options.sharpening
        heat = replace(
            self,
            paths=tuple(paths),
            drawn_at=drawn_at,
            sharp_at=(*self.sharp_at[:seat], sharp, *self.sharp_at[seat + 1 :]),
            time=time,
            gathered=(*self.gathered, *result.gathered),
            tangle=result.tangle,
        )
        if not result.touched_star:
            return heat, events
        home = (*self.home, seat)
        heat = replace(heat, home=home, arrivals=(*self.arrivals, time), over=len(home) == len(paths))
        events.append(Arrived(seat, len(home)))
        return heat, [*events, Ended()] if heat.over else events


@lru_cache(maxsize=64)
def _way_from(sky: Sky, dot: Point) -> float:
    return ways_of(sky, ()).way(dot)


def start(record: Record) -> Heat:
    if record.sky is None:
        raise MalformedError(_("missing the key {key}", key="'sky'"))
    sky, count = read_sky(record.sky, "sky"), len(record.players)
    options = documents.convert(record.options, Options, "options")
    if any(seat >= count for seat in options.sheltered):
        raise MalformedError("options.sheltered: " + _("expected seats from 0 to {last}", last=count - 1))
    if options.delays and len(options.delays) != count:
        raise MalformedError("options.delays: " + _("expected one number for each player"))
    for result in record.cup.results if record.cup else ():
        if not len(result.places) == len(result.points) == len(result.home) == count:
            raise MalformedError("cup.results: " + _("expected one number for each player"))
    if len(sky.starts) < count:
        raise MalformedError("sky.starts: " + _("expected a dot for each player"))
    series, paths = record.series or Series(), tuple(map(Path, require_legal(sky, "sky").starts[:count]))
    progress = HEAT.at(number=series.number, count=series.best_of)
    return Heat(sky, options, progress, paths, ((),) * count, options.delays or (0,) * count)
