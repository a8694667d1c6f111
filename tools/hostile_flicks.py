"""Try to flick a pencil through a line, or into a place that it cannot leave.

python tools/hostile_flicks.py [--flicks N] [--seed N]

Each stroke is judged as the log holds it, by geometry that shares no code with the physics.
Points are complex numbers here.
"""

import argparse
import cmath
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import chain, islice, pairwise
from random import Random

import numpy as np

from game.core.thinking import finish
from game.games.stroke_star import entries
from game.games.stroke_star.pencils import SHORTEST
from game.physics.flick import Launch, flick
from game.sky.ground import Ground
from game.sky.model import Star

Segment = tuple[complex, complex]

RESTS_BETWEEN = (0.47, 0.52)  # Half a millimetre, give or take the log's rounding.
CHAIN = 12


@dataclass(frozen=True)
class Trap:
    kind: str
    segments: list[Segment]
    start: complex
    star: Star

    def flick(self, dot: complex, launch: Launch) -> tuple[list[complex], bool]:
        """The stroke as read back from its log entry, and whether it was blocked."""
        solids = np.array([[(end.real, end.imag) for end in segment] for segment in self.segments])
        result = finish(flick((dot.real, dot.imag), launch, Ground(self.star, solids)))
        _, *words = entries.write("stroke", result.stroke[1:]).split()
        return [dot, *(complex(*map(float, word.split(","))) for word in words)], result.blocked

    def clearance(self, stroke: Sequence[complex]) -> float:
        steps = list(pairwise(stroke)) or [(stroke[0], stroke[0])]
        return min(gap(step, segment) for step in steps for segment in self.segments)


@dataclass
class Tally:
    flicks: int = 0
    blocked: int = 0
    faults: list[str] = field(default_factory=list)


def nearest(point: complex, segment: Segment) -> complex:
    a, b = segment
    return a if a == b else a + (b - a) * min(max(((point - a) / (b - a)).real, 0), 1)


def straddles(line: Segment, other: Segment) -> bool:
    first, second = (((end - line[0]) * (line[1] - line[0]).conjugate()).imag for end in other)
    return first * second < 0


def gap(one: Segment, other: Segment) -> float:
    if straddles(one, other) and straddles(other, one):
        return 0.0
    return min(abs(end - nearest(end, to)) for ends, to in ((one, other), (other, one)) for end in ends)


def set_trap(luck: Random) -> Trap:
    """A few lines near a dot at the origin, then turned and moved to anywhere on the largest sheet."""
    half, slit = math.radians(10 ** luck.uniform(-0.3, 1.6)), luck.uniform(0.45, 0.6)
    apex = max(luck.uniform(5, 40), 0.6 / math.sin(half))
    hair, radius = 10 ** luck.uniform(-3, -0.3), luck.uniform(3, 25)
    spots = [cmath.rect(luck.uniform(12, 30), luck.uniform(0, math.tau)) for _ in range(6)]
    layouts: dict[str, list[list[complex]]] = {
        "graze": [[-60 + 0.55j, 60 + 0.5j]],
        "line end": [[8, 28], [5 + 3j, 5 + 23j]],
        "corner": [[apex - cmath.rect(90, half), apex, apex - cmath.rect(90, -half)]],
        "contact": [[-20 + hair * 1j, luck.choice((0, 20)) + hair * 1j]],
        "slit": [[10 + side * 9j, 10 + side * slit * 1j, 25 + side * slit * 1j] for side in (-1, 1)],
        "curve": [[cmath.rect(radius, step * math.tau / 24) for step in range(25)]],
        "obstacles": [[spot - (arm := cmath.rect(10, luck.uniform(0, 4))), spot + arm] for spot in spots],
    }
    kind = luck.choice(list(layouts))
    start = complex(luck.uniform(0, 900), luck.uniform(0, 900))
    turn = cmath.rect(1, luck.choice((0, math.pi / 2, math.pi / 4, luck.uniform(0, math.tau))))
    lines = [[start + point * turn for point in line] for line in layouts[kind]]
    star = luck.choice(luck.choice(lines)) + cmath.rect(luck.choice((5, 99, 99)), luck.uniform(0, math.tau))
    return Trap(
        kind, [pair for line in lines for pair in pairwise(line)], start, Star((star.real, star.imag))
    )


def hostile_launch(trap: Trap, dot: complex, luck: Random) -> Launch:
    a, b = luck.sample(luck.choice(trap.segments), 2)
    beside = cmath.rect(luck.choice((0, 0.49, 0.5, 0.51, luck.random())), luck.uniform(0, math.tau))
    heading = luck.choice((b - a, a + beside - dot, b - dot, nearest(dot, (a, b)) - dot, beside))
    angle = cmath.phase(heading) + luck.choice((-1, 0, 1)) * 10 ** luck.uniform(-5, -1)
    distance = luck.choice((SHORTEST, luck.uniform(SHORTEST, 90), 90))
    curl = luck.choice((0, 0, luck.uniform(-0.5, 0.5)))
    return Launch(angle, distance, curl, luck.choice((None, None, distance * luck.random())))


def can_leave(trap: Trap, dot: complex) -> bool:
    """Whether some gentle flick, aimed to the nearest half degree, gets a millimetre away."""
    away = min((dot - nearest(dot, segment) for segment in trap.segments), key=abs)
    likeliest = round(math.degrees(cmath.phase(away)) * 2)
    for turn in chain((0, 180, -180), range(720)):
        stroke, _ = trap.flick(dot, Launch(math.radians((likeliest + turn) / 2), SHORTEST))
        if abs(stroke[-1] - dot) >= 1 or on_star(trap, stroke[-1]):
            return True
    return False


def on_star(trap: Trap, dot: complex) -> bool:
    return abs(dot - complex(*trap.star.at)) <= trap.star.radius


def fault_in(trap: Trap, stroke: list[complex], blocked: bool) -> str | None:
    before, after = trap.clearance(stroke[:1]), trap.clearance(stroke[-1:])
    least = trap.clearance(stroke)
    if least == 0:
        return "crossed"
    if least < min(before, RESTS_BETWEEN[0]) - 1e-9:
        return "too near"
    if blocked and after > RESTS_BETWEEN[1]:
        return "stopped short"
    if blocked and len(stroke) > 1 and not can_leave(trap, stroke[-1]):
        return "stuck"
    return None


def attempts(luck: Random) -> Iterator[tuple[bool, str | None]]:
    """Chains of flicks, each from where the last one stopped: whether it was blocked, and any fault."""
    while True:
        trap = set_trap(luck)
        dot = trap.start
        for _ in range(CHAIN):
            if on_star(trap, dot):
                break
            launch = hostile_launch(trap, dot, luck)
            stroke, blocked = trap.flick(dot, launch)
            fault = fault_in(trap, stroke, blocked)
            yield blocked, fault and f"{fault}: {launch} from {dot} in {trap}"
            dot = stroke[-1]


def attack(flicks: int, seed: int) -> Tally:
    tally = Tally(flicks)
    for blocked, fault in islice(attempts(Random(seed)), flicks):
        tally.blocked += blocked
        tally.faults += [fault] if fault else []
    return tally


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--flicks", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    tally = attack(args.flicks, args.seed)
    print(f"{tally.flicks:,} flicks, {tally.blocked:,} blocked, {len(tally.faults):,} faults")
    for kind, count in Counter(fault.partition(":")[0] for fault in tally.faults).items():
        print(f"{count:,} like", next(fault for fault in tally.faults if fault.startswith(kind)))
    return bool(tally.faults)


if __name__ == "__main__":
    raise SystemExit(main())
