"""Search for flicks that cross a line, never stop, or leave the dot where it cannot get out.

python -m tools.measure.races.hostile_flicks [--flicks N] [--gallery N] [--seed N]

Each stroke is judged as the log holds it, by geometry that shares no code with the physics and, on a whole
sky, by the rules too. Flicks are also compared with the rays that predict them, in the traps and then on
the gallery's skies. Points are complex numbers here.
"""

import argparse
import cmath
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice
from random import Random
from typing import NamedTuple

import numpy as np

from game.core.errors import RefusedError
from game.core.plane import Point, bounds
from game.core.tasks import finish
from game.flicking.paths import Path
from game.flicking.pencils import PENCILS, SHORTEST
from game.flicking.stroke import Blotted, Gathered
from game.games.stroke_star import entries
from game.games.stroke_star.events import Event
from game.games.stroke_star.options import Options
from game.games.stroke_star.rounds import Step
from game.games.stroke_star.rules import Race
from game.physics.flick import Launch, flick
from game.sky.geometry.terrain import Floats, terrain_of
from game.sky.library import skies
from game.sky.model import Sky
from game.sky.sliding import rays
from game.sky.sliding.force_field import Complex
from game.sky.sliding.ground import Ground, ground_of
from tools.measure.races.traps import Segment, Trap, point, points, set_trap

RESTS_BETWEEN = (0.47, 0.52)  # A dot rests 0.5 mm from a line, give or take the log's rounding.
HOLE_RADIUS = 4.0
MOST_STEPS = 400  # A chain of five kicks on wax takes less than this.
NEAR_ITS_RAY = 3.0
CHAIN = 12
RAY_EVERY = 4  # Only one flick in this many is compared with its ray, which costs more than the flick.


class Stroke(NamedTuple):
    # A stroke has two legs if it took a wormhole, and none if it never stopped.
    legs: Sequence[Sequence[complex]]
    blocked: bool = False
    bounced: bool = False
    kicked: bool = False


@dataclass
class Tally:
    counts: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)
    strays: list[float] = field(default_factory=list)  # How far flicks ended from their rays.


def flicked(trap: Trap, dot: complex, launch: Launch) -> Stroke:
    """Simulate a flick, and return its stroke as read back from the log entry."""
    steps = flick(point(dot), launch, trap.ground)
    try:
        for _ in range(MOST_STEPS):
            next(steps)
    except StopIteration as stop:
        result = stop.value
    else:
        return Stroke(())
    parts = entries.write("stroke", result.stroke[1:], result.beyond).removeprefix("stroke").split(">")
    first, *rest = ([complex(*map(float, word.split(","))) for word in part.split()] for part in parts)
    return Stroke([[dot, *first], *rest], result.blocked, bool(result.bounces), bool(result.kicks))


def nearest(places: Complex | complex, a: Complex, b: Complex) -> Complex:
    along = ((places - a) * (b - a).conjugate()).real / np.maximum(abs(b - a) ** 2, 1e-30)
    closest: Complex = a + (b - a) * along.clip(0, 1)
    return closest


def side(places: Complex, a: Complex, b: Complex) -> Floats:
    sides: Floats = ((places - a) * (b - a).conjugate()).imag
    return sides


def clearance(line: Sequence[complex], segments: Sequence[Segment]) -> float:
    """Return the least distance between the line and the segments, which is 0 if they cross."""
    corners, (a, b) = np.array([line[0], *line], complex)[:, None], np.array(segments, complex).T
    p, q = corners[:-1], corners[1:]
    if ((side(p, a, b) * side(q, a, b) < 0) & (side(a, p, q) * side(b, p, q) < 0)).any():
        return 0.0
    return float(min(abs(at - nearest(at, *to)).min() for at, to in ((q, (a, b)), (a, (p, q)), (b, (p, q)))))


def away_from_lines(dot: complex, segments: Sequence[Segment]) -> complex:
    """Return the vector to the dot from the nearest point on any of the segments."""
    offsets = dot - nearest(dot, *np.array(segments, complex).T)
    return complex(offsets[abs(offsets).argmin()])


def hostile_launch(trap: Trap, dot: complex, luck: Random) -> Launch:
    a, b = luck.sample(luck.choice(trap.segments), 2)
    beside = cmath.rect(luck.choice((0, 0.49, 0.5, 0.51, luck.random())), luck.uniform(0, math.tau))
    headings = [b - a, a + beside - dot, b - dot, -away_from_lines(dot, [(a, b)]), beside]
    headings += [hole + beside * luck.choice((1, 7.2)) - dot for pair in trap.wormholes for hole in pair]
    headings += [complex(*bumper.at) + beside * bumper.radius * 2 - dot for bumper in trap.bumpers]
    angle = cmath.phase(luck.choice(headings)) + luck.choice((-1, 0, 1)) * 10 ** luck.uniform(-5, -1)
    distance = luck.choice((SHORTEST, luck.uniform(SHORTEST, 90), 90))
    curl = luck.choice((0, 0, luck.uniform(-0.5, 0.5)))
    return Launch(angle, distance, curl, luck.choice((None, None, distance * luck.random())))


def can_leave(trap: Trap, dot: complex) -> bool:
    """Whether some gentle flick, aimed to the nearest half degree, gets a millimetre away."""
    likeliest = round(math.degrees(cmath.phase(away_from_lines(dot, trap.segments))) * 2)
    # The directions are tried in a scattered order, which finds a way out sooner.
    for turn in chain((0, 180, -180), (number * 277 for number in range(720))):
        legs = flicked(trap, dot, Launch(math.radians((likeliest + turn) / 2), SHORTEST)).legs
        if legs and (abs(legs[-1][-1] - dot) >= 1 or on_star(trap, legs[-1][-1])):
            return True
    return False


def on_star(trap: Trap, dot: complex) -> bool:
    return abs(dot - complex(*trap.star.at)) <= trap.star.radius


def is_a_jump(trap: Trap, entry: complex, way_out: complex) -> bool:
    """Whether the two points lie in twin wormholes, with no line between the exit and its hole's centre."""
    return any(
        max(abs(entry - hole), abs(way_out - twin)) <= HOLE_RADIUS
        and clearance([twin, way_out], trap.segments)
        for pair in trap.wormholes
        for hole, twin in (pair, pair[::-1])
    )


def fault_in(trap: Trap, stroke: Stroke) -> str | None:
    legs, segments = stroke.legs, trap.segments
    if not legs:
        return "endless"
    if len(legs) > 2 or (len(legs) == 2 and not is_a_jump(trap, legs[0][-1], legs[1][0])):
        return "false jump"
    for leg in legs:
        if (least := clearance(leg, segments)) == 0:
            return "crossed"
        if least < RESTS_BETWEEN[0] and least < abs(away_from_lines(leg[0], segments)) - 1e-9:
            return "too near"
    end = legs[-1][-1]
    against_a_line = abs(away_from_lines(end, segments)) <= RESTS_BETWEEN[1]
    if stroke.blocked and not against_a_line:
        return "stopped short"
    if against_a_line and len(list(chain(*legs))) > 1 and not on_star(trap, end) and not can_leave(trap, end):
        return "stuck"
    return None


def ruled(sky: Sky, stroke: Stroke) -> list[Event]:
    """Apply the stroke under the rules and return the events. The rules raise an error if they refuse it."""
    (dot, *first), *beyond = map(points, stroke.legs)
    race = Race(sky, Options(), (Path(dot),), Step(0, "stroke"))
    return race.apply(entries.write("stroke", first, *beyond))[1]


def stray(ground: Ground, dot: Point, launch: Launch, end: Point) -> float:
    """Return how far a flick ended from the end of the ray that predicts it."""
    ray = rays.cast(ground, dot, np.array([launch.angle]), launch.distance)
    return math.dist(end, ray.legs(0, launch.distance)[-1][-1])


def attempts(luck: Random) -> Iterator[tuple[Trap, Launch, complex, Stroke]]:
    """Yield flicks in random traps without end. Each flick of a chain starts where the last one stopped."""
    while True:
        trap = set_trap(luck)
        dot = trap.start
        for number in range(CHAIN * (len(trap.sky.starts) if trap.sky else 1)):
            if trap.sky and (number % CHAIN == 0 or on_star(trap, dot)):
                dot = complex(*trap.sky.starts[number // CHAIN])
            if on_star(trap, dot):
                break
            stroke = flicked(trap, dot, launch := hostile_launch(trap, dot, luck))
            yield trap, launch, dot, stroke
            dot = stroke.legs[-1][-1] if stroke.legs else dot


def attack(flicks: int, seed: int) -> Tally:
    tally = Tally()
    for number, (trap, launch, dot, stroke) in enumerate(islice(attempts(Random(seed)), flicks)):
        tally.counts.update(
            blocked=stroke.blocked, bounced=stroke.bounced, kicked=stroke.kicked, jumped=len(stroke.legs) > 1
        )
        if not (fault := fault_in(trap, stroke)) and trap.sky:
            try:
                kinds = set(map(type, ruled(trap.sky, stroke)))
                tally.counts.update(ruled=1, blotted=Blotted in kinds, gathered=Gathered in kinds)
            except RefusedError as refusal:
                fault = f"refused: {refusal}"
        if fault:
            tally.faults.append(f"{fault}: {launch} from {dot} in {trap}")
        elif number % RAY_EVERY == 0 and not launch.curl and launch.skip_at is None:
            tally.strays.append(stray(trap.ground, point(dot), launch, point(stroke.legs[-1][-1])))
    return tally


def strays_on(sky: Sky, luck: Random) -> Iterator[float]:
    """Yield how far random flicks on this sky end from their rays."""
    ground, (left, top, right, bottom) = ground_of(sky), bounds(sky.outline)
    while True:
        if terrain_of(sky).holds(dot := (luck.uniform(left, right), luck.uniform(top, bottom))):
            launch = Launch(luck.uniform(0, math.tau), luck.uniform(SHORTEST, PENCILS["4B"].reach))
            yield stray(ground, dot, launch, finish(flick(dot, launch, ground)).end)


def told(strays: Sequence[float]) -> str:
    share, usual = np.mean(np.array(strays) <= NEAR_ITS_RAY), np.quantile(strays, 0.9)
    near = f"{share:.1%} of {len(strays):,} end within {NEAR_ITS_RAY:g} mm of their ray"
    return f"{near}, 90% within {usual:.2f} mm"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--flicks", type=int, default=100_000, help="in traps")
    parser.add_argument("--gallery", type=int, default=500, help="on each of the gallery's skies with things")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    tally = attack(args.flicks, args.seed)
    counts = ", ".join(f"{count:,} {what}" for what, count in tally.counts.items())
    print(f"{args.flicks:,} flicks, {counts}, {len(tally.faults):,} faults")
    for kind, count in Counter(fault.partition(":")[0] for fault in tally.faults).items():
        print(f"{count:,} like", next(fault for fault in tally.faults if fault.startswith(kind)))
    if tally.strays:
        print("In traps:", told(tally.strays))
    for offer in skies.bundled() if args.gallery else ():
        if offer.sky.kinds:
            print(
                f"{offer.sky.name}:",
                told(list(islice(strays_on(offer.sky, Random(args.seed)), args.gallery))),
            )
    return bool(tally.faults)


if __name__ == "__main__":
    raise SystemExit(main())
