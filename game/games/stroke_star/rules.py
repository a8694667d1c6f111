"""The rules of Stroke Star. Lengths are millimetres."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import count, islice
from typing import Any

import shapely

from game.core import documents
from game.core.errors import IllegalError, MalformedError
from game.core.plane import Line, Point, between, rounded
from game.core.records.progress import Progress
from game.core.records.record import Record
from game.core.words import N_, _
from game.flicking.paths import Path
from game.flicking.position import Position
from game.flicking.stroke import SLACK, Gathered, make_stroke
from game.games.stroke_star import entries
from game.games.stroke_star.events import Dawn, Event, Obstacle, Out, Outcome, Reason
from game.games.stroke_star.options import Options
from game.games.stroke_star.progress_units import ROUND
from game.games.stroke_star.rounds import ROUNDS, USUAL_OBSTACLES, Step
from game.sky.checks import require_legal
from game.sky.geometry.terrain import Terrain, terrain_of
from game.sky.model import Sky, read_sky
from game.sky.things.kinds import HOLE_RADIUS

OBSTACLE_LENGTH = 20.0
KEEP_OUT = 10.0

_OUT_OF_TURN = {
    "stroke": N_("Player {number} is to flick a stroke, so {verb} is out of turn"),
    "obstacle": N_("Player {number} is to draw an obstacle or pass, so {verb} is out of turn"),
}


@dataclass(frozen=True)
class Race:
    """The state of a race. It is immutable: `apply` returns the state after a log entry."""

    sky: Sky
    options: Options
    paths: tuple[Path, ...]
    step: Step
    round: int = 1
    obstacles: tuple[Obstacle, ...] = ()
    gathered: tuple[Gathered, ...] = ()
    out: tuple[int, ...] = ()  # The seats that have left the race, in the order that they left.
    outcome: Outcome | None = None
    tangle: int = field(default=0, compare=False)  # The work spent so far on looking for cuts.

    @property
    def seat(self) -> int | None:
        return None if self.outcome else self.step.seat

    @property
    def seats(self) -> range:
        return range(len(self.paths))

    @property
    def alone(self) -> bool:
        return len(self.paths) == 1

    @property
    def racing(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.out]

    @property
    def winners(self) -> tuple[int, ...]:
        return self.outcome.winners if self.outcome else ()

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(int(seat in self.winners) for seat in self.seats)

    @property
    def progress(self) -> Progress:
        return ROUND.at(number=self.round)

    @property
    def terrain(self) -> Terrain:
        return terrain_of(self.sky)

    @property
    def dots(self) -> tuple[Point, ...]:
        return tuple(path.dot for path in self.paths)

    @property
    def obstacle_lines(self) -> tuple[Line, ...]:
        return tuple(obstacle.line for obstacle in self.obstacles)

    @property
    def stardust(self) -> tuple[Point, ...]:
        """The stardust that is still there to gather."""
        gone = {dust.at for dust in self.gathered}
        return tuple(dust for dust in self.sky.stardust if dust not in gone)

    @property
    def cutting(self) -> bool:
        return self._cutting_in(self.round)

    @property
    def position(self) -> Position:
        """The paper as the player to move finds it."""
        return self.position_of(self.step.seat)

    def position_of(self, seat: int) -> Position:
        racing, rivals = tuple(self.racing), tuple(self.rivals(seat))
        cuttable = tuple(filter(self.can_be_cut, rivals))
        return Position(
            self.sky,
            self.paths,
            seat,
            racing,
            rivals,
            cuttable,
            self.stardust,
            self.obstacle_lines,
            exposed=self.can_be_cut(seat),
        )

    def can_be_cut(self, seat: int) -> bool:
        return self.cutting and seat not in self.options.sheltered

    def side(self, seat: int) -> tuple[int, ...]:
        """Return the seat, and its partner if it has one."""
        return (seat % 2, seat % 2 + 2) if self.options.teams else (seat,)

    def rivals(self, seat: int) -> list[int]:
        """Return the seat's opponents who are still in the race."""
        return [other for other in self.racing if other not in self.side(seat)]

    def stroke_after(self, strokes: int) -> tuple[int, bool]:
        """Return who flicks once this many more strokes are made, and whether that stroke can cut."""
        coming = ((number, step) for number, step in self._steps() if step.action == "stroke")
        number, step = next(islice(coming, strokes, None))
        return step.seat, self._cutting_in(number)

    def dust_of(self, seat: int) -> int:
        return sum(dust.seat == seat for dust in self.gathered)

    def obstacles_left(self, seat: int) -> int:
        given = USUAL_OBSTACLES[len(self.paths)] if self.options.obstacles is None else self.options.obstacles
        drawn = sum(obstacle.seat == seat for obstacle in self.obstacles)
        return 0 if self.alone else given + self.dust_of(seat) - drawn

    def details(self) -> dict[str, Any]:
        return {
            "reason": self.outcome.reason if self.outcome else None,
            "dots": list(map(rounded, self.dots)),
            "stardust": [self.dust_of(seat) for seat in self.seats],
        }

    def apply(self, entry: str) -> "tuple[Race, list[Event]]":
        verb, points, beyond = entries.read(entry)
        seat, action = self.step
        match verb, action:
            case "resign", _:
                return self._leave("resigned")
            case "snap", "stroke":
                return self._leave("snapped")
            case "stroke", "stroke":
                stroke = (self.dots[seat], *points)
                return self._stroke((stroke, beyond) if beyond else (stroke,))
            case "pass", "obstacle":
                return self._next([])
            case "obstacle", "obstacle":
                return self._obstacle(points)
        raise IllegalError(_OUT_OF_TURN[action].filled(number=seat + 1, verb=repr(verb)))

    def seals(self, line: Line) -> bool:
        """Whether drawing this obstacle loses the game. Raises if it may not be drawn at all."""
        self._require_a_place_for(line)
        dots = [self.dots[seat] for seat in self.racing]
        after = self.terrain.reaches_star(dots, (*self.obstacle_lines, line))
        if all(after):
            return False
        # A dot that had slipped through a closed gap already had no way to the star, so it loses none.
        before = self.terrain.reaches_star(dots, self.obstacle_lines)
        shut_in = [seat for seat, had, has in zip(self.racing, before, after, strict=True) if had and not has]
        if shut_in == [self.step.seat]:
            raise IllegalError(_("That obstacle would shut you in"))
        if shut_in and len(self.paths) > 2:
            raise IllegalError(_("That obstacle would shut somebody in"))
        return bool(shut_in)

    def _require_a_place_for(self, line: Line) -> None:
        drawn, star = shapely.LineString(line), self.sky.star
        if line[0] == line[1]:
            raise IllegalError(_("An obstacle needs two different ends"))
        if math.dist(*line) > OBSTACLE_LENGTH + SLACK:
            raise IllegalError(_("An obstacle is at most {length:g} mm long", length=OBSTACLE_LENGTH))
        if drawn.distance(shapely.MultiPoint([self.dots[seat] for seat in self.racing])) < KEEP_OUT - SLACK:
            raise IllegalError(_("An obstacle must keep {gap:g} mm from every dot", gap=KEEP_OUT))
        if not self.terrain.holds(between(line[0], line[1], 0.5)):
            raise IllegalError(
                _("An obstacle’s middle must lie in the sky: inside the outline, off the islands")
            )
        if drawn.distance(shapely.Point(star.at)) <= star.radius:
            raise IllegalError(_("An obstacle may not touch the star"))
        if drawn.dwithin(shapely.MultiPoint(self.sky.holes), HOLE_RADIUS):
            raise IllegalError(_("An obstacle may not touch a wormhole"))
        if any(path.touches(line) for path in self.paths):
            raise IllegalError(_("An obstacle may not touch a path"))

    def _cutting_in(self, number: int) -> bool:
        return number <= self.options.cutting_rounds

    def _obstacle(self, line: Line) -> "tuple[Race, list[Event]]":
        sealed = self.seals(line)
        obstacle = Obstacle(self.step.seat, line)
        race = replace(self, obstacles=(*self.obstacles, obstacle))
        if sealed:
            return race._end(tuple(self.rivals(obstacle.seat)), "sealed", [obstacle])
        return race._next([obstacle])

    def _stroke(self, legs: tuple[Line, ...]) -> "tuple[Race, list[Event]]":
        result = make_stroke(self.position, legs, self.tangle)
        gathered, events = (*self.gathered, *result.gathered), list[Event](result.events)
        race = replace(self, paths=result.paths, gathered=gathered, tangle=result.tangle)
        return (
            race._end(self.side(self.step.seat), "star", events)
            if result.touched_star
            else race._next(events)
        )

    def _leave(self, reason: Reason) -> "tuple[Race, list[Event]]":
        seat = self.step.seat
        if len(self.paths) <= 2:
            return self._end(tuple(self.rivals(seat)), reason, [])
        paths = tuple(path.rubbed_out() if owner == seat else path for owner, path in enumerate(self.paths))
        race, events = replace(self, paths=paths, out=(*self.out, seat)), list[Event]([Out(seat, reason)])
        left = race.racing[0]
        return race._next(events) if race.rivals(left) else race._end(race.side(left), reason, events)

    def _steps(self) -> Iterator[tuple[int, Step]]:
        """Yield each step that will be taken as things stand, with its round, starting with this step."""
        steps = ROUNDS[len(self.paths)]
        for number in count(steps.index(self.step)):
            laps, index = divmod(number, len(steps))
            if self._is_taken(steps[index]):
                yield self.round + laps, steps[index]

    def _is_taken(self, step: Step) -> bool:
        return step.seat not in self.out and (step.action == "stroke" or self.obstacles_left(step.seat) > 0)

    def _next(self, events: list[Event]) -> "tuple[Race, list[Event]]":
        number, step = next(later for later in self._steps() if later != (self.round, self.step))
        race = replace(self, round=number, step=step)
        dawns = self.cutting and not race.cutting and not self.alone
        return race, [*events, Dawn()] if dawns else events

    def _end(
        self, winners: tuple[int, ...], reason: Reason, events: list[Event]
    ) -> "tuple[Race, list[Event]]":
        outcome = Outcome(winners, reason, self.step.seat)
        return replace(self, outcome=outcome), [*events, outcome]


def start(record: Record) -> Race:
    if record.sky is None:
        raise MalformedError(_("missing the key {key}", key="'sky'"))
    sky, players = read_sky(record.sky, "sky"), len(record.players)
    options = documents.convert(record.options, Options, "options")
    if options.teams and players != 4:
        raise MalformedError("options.teams: " + _("teams are for four players"))
    if any(seat >= players for seat in options.sheltered):
        raise MalformedError("options.sheltered: " + _("expected seats from 0 to {last}", last=players - 1))
    if len(sky.starts) < players:
        raise MalformedError("sky.starts: " + _("expected a dot for each player"))
    dots = require_legal(sky, "sky").starts[:players]
    race = Race(sky, options, tuple(map(Path, dots[::-1] if options.swap_dots else dots)), ROUNDS[players][0])
    return replace(race, step=next(race._steps())[1])
