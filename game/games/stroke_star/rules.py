"""The rules of Stroke Star. Lengths are millimetres."""

import math
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal, NamedTuple

import shapely
from msgspec import Meta, Struct

from game.core import documents
from game.core.errors import IllegalError, MalformedError
from game.core.plane import Line, Point, between, rounded
from game.core.progress import Progress
from game.core.record import Record
from game.core.words import N_, _
from game.games.stroke_star import entries
from game.games.stroke_star.paths import MOST_TANGLE, Path
from game.sky.checks import require_legal
from game.sky.model import Sky, read_sky
from game.sky.terrain import Terrain, terrain_of

OBSTACLES = 3
OBSTACLE_LENGTH = 20.0
KEEP_OUT = 10.0
_SLACK = 1e-9  # So that 20 mm is 20 mm however floating point adds it up.

_OUT_OF_TURN = {
    "stroke": N_("Player {number} is to flick a stroke, so {verb} is out of turn"),
    "obstacle": N_("Player {number} is to draw an obstacle or pass, so {verb} is out of turn"),
}

Reason = Literal["star", "sealed", "snapped", "resigned"]


class Options(Struct, frozen=True, omit_defaults=True):
    swap_dots: bool = False
    cutting_rounds: Annotated[int, Meta(ge=0)] = 20


class Step(NamedTuple):
    seat: int
    action: Literal["obstacle", "stroke"]


ROUND = (Step(0, "obstacle"), Step(1, "stroke"), Step(0, "stroke"), Step(1, "obstacle"))
_STROKES = tuple(step for step in ROUND if step.action == "stroke")


@dataclass(frozen=True)
class Obstacle:
    seat: int
    line: Line


@dataclass(frozen=True)
class Cut:
    seat: int  # Whose path was cut.
    lost: tuple[Line, ...]


@dataclass(frozen=True)
class Dawn:
    """From now on strokes no longer cut."""


@dataclass(frozen=True)
class Outcome:
    winner: int
    reason: Reason


Event = Obstacle | Cut | Dawn | Outcome


@dataclass(frozen=True)
class Race:
    sky: Sky
    options: Options
    paths: tuple[Path, Path]
    obstacles: tuple[Obstacle, ...] = ()
    round: int = 1
    step: Step = ROUND[0]
    outcome: Outcome | None = None
    tangle: int = field(default=0, compare=False)  # What looking for cuts has cost so far.

    @property
    def seat(self) -> int | None:
        return None if self.outcome else self.step.seat

    @property
    def winners(self) -> tuple[int, ...]:
        return (self.outcome.winner,) if self.outcome else ()

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(int(seat in self.winners) for seat in (0, 1))

    @property
    def progress(self) -> Progress:
        return Progress("round", self.round)

    @property
    def terrain(self) -> Terrain:
        return terrain_of(self.sky)

    @property
    def dots(self) -> tuple[Point, Point]:
        return self.paths[0].dot, self.paths[1].dot

    @property
    def fences(self) -> tuple[Line, ...]:
        return tuple(obstacle.line for obstacle in self.obstacles)

    @property
    def cutting(self) -> bool:
        return self._cutting_in(self.round)

    def stroke_after(self, strokes: int) -> tuple[int, bool]:
        """Who flicks once this many more strokes are made, and whether that stroke can cut."""
        made = sum(step.action == "stroke" for step in ROUND[: ROUND.index(self.step)])
        laps, index = divmod(made + strokes, len(_STROKES))
        return _STROKES[index].seat, self._cutting_in(self.round + laps)

    def obstacles_left(self, seat: int) -> int:
        return OBSTACLES - sum(obstacle.seat == seat for obstacle in self.obstacles)

    def details(self) -> dict[str, Any]:
        return {
            "reason": self.outcome.reason if self.outcome else None,
            "dots": list(map(rounded, self.dots)),
        }

    def apply(self, entry: str) -> "tuple[Race, list[Event]]":
        verb, points = entries.read(entry)
        seat, action = self.step
        match verb, action:
            case "resign", _:
                return self._end(1 - seat, "resigned", [])
            case "snap", "stroke":
                return self._end(1 - seat, "snapped", [])
            case "stroke", "stroke":
                return self._stroke((self.dots[seat], *points))
            case "pass", "obstacle":
                return self._next([])
            case "obstacle", "obstacle":
                return self._obstacle(points)
        raise IllegalError(_OUT_OF_TURN[action].filled(number=seat + 1, verb=repr(verb)))

    def seals(self, line: Line) -> bool:
        """Whether drawing this obstacle loses the game. Raises if it may not be drawn at all."""
        drawn, star = shapely.LineString(line), self.sky.star
        if line[0] == line[1]:
            raise IllegalError(_("An obstacle needs two different ends"))
        if math.dist(*line) > OBSTACLE_LENGTH + _SLACK:
            raise IllegalError(_("An obstacle is at most {length:g} mm long", length=OBSTACLE_LENGTH))
        if drawn.distance(shapely.MultiPoint(self.dots)) < KEEP_OUT - _SLACK:
            raise IllegalError(_("An obstacle must keep {gap:g} mm from both dots", gap=KEEP_OUT))
        if not self.terrain.holds(between(line[0], line[1], 0.5)):
            raise IllegalError(
                _("An obstacle’s middle must lie in the sky: inside the outline, off the islands")
            )
        if drawn.distance(shapely.Point(star.at)) <= star.radius:
            raise IllegalError(_("An obstacle may not touch the star"))
        if any(path.touches(line) for path in self.paths):
            raise IllegalError(_("An obstacle may not touch a path"))
        after = self.terrain.reaches_star(self.dots, (*self.fences, line))
        if all(after):
            return False
        # A dot that had slipped through a closed gap had no way to be taken from it.
        before = self.terrain.reaches_star(self.dots, self.fences)
        shut_in = [had and not has for had, has in zip(before, after, strict=True)]
        if shut_in[self.step.seat] and not shut_in[1 - self.step.seat]:
            raise IllegalError(_("That obstacle would shut you in"))
        return shut_in[1 - self.step.seat]

    def _cutting_in(self, number: int) -> bool:
        return number <= self.options.cutting_rounds

    def _obstacle(self, line: Line) -> "tuple[Race, list[Event]]":
        sealed = self.seals(line)
        obstacle = Obstacle(self.step.seat, line)
        race = replace(self, obstacles=(*self.obstacles, obstacle))
        return race._end(1 - obstacle.seat, "sealed", [obstacle]) if sealed else race._next([obstacle])

    def _stroke(self, stroke: Line) -> "tuple[Race, list[Event]]":
        if len(set(stroke)) == 1:
            return self._next([])
        drawn, seat, star = shapely.linestrings(stroke), self.step.seat, self.sky.star
        if self.terrain.solid.intersects(drawn):
            raise IllegalError(_("A stroke may not touch the outline, an island or a wall"))
        if self.fences and shapely.intersects(shapely.linestrings(self.fences), drawn).any():
            raise IllegalError(_("A stroke may not touch an obstacle"))
        own, other = self.paths[seat].extended(stroke), self.paths[1 - seat]
        tangle = self.tangle + (other.tangle_with(stroke) if self.cutting else 0)
        if tangle > MOST_TANGLE:
            raise MalformedError(
                _(
                    "the paths are too tangled: the limit is {limit:,} pairs of pieces to try for a cut",
                    limit=MOST_TANGLE,
                )
            )
        other, lost = other.cut_by(stroke) if self.cutting else (other, ())
        race = replace(self, paths=(other, own) if seat else (own, other), tangle=tangle)
        events: list[Event] = [Cut(1 - seat, lost)] if lost else []
        if shapely.distance(drawn, shapely.points(star.at)) <= star.radius + _SLACK:
            return race._end(seat, "star", events)
        return race._next(events)

    def _next(self, events: list[Event]) -> "tuple[Race, list[Event]]":
        laps, index = divmod(ROUND.index(self.step) + 1, len(ROUND))
        race = replace(self, round=self.round + laps, step=ROUND[index])
        if self.cutting and not race.cutting:
            events = [*events, Dawn()]
        if race.step.action == "obstacle" and not race.obstacles_left(race.step.seat):
            return race._next(events)
        return race, events

    def _end(self, winner: int, reason: Reason, events: list[Event]) -> "tuple[Race, list[Event]]":
        outcome = Outcome(winner, reason)
        return replace(self, outcome=outcome), [*events, outcome]


def start(record: Record) -> Race:
    if record.sky is None:
        raise MalformedError(_("missing the key {key}", key="'sky'"))
    sky = require_legal(read_sky(record.sky, "sky"), "sky")
    options = documents.convert(record.options, Options, "options")
    first, second = reversed(sky.starts) if options.swap_dots else sky.starts
    return Race(sky, options, (Path(first), Path(second)))
