"""Small layouts that are hard on the physics, for `hostile_flicks`. Points are complex numbers here."""

import cmath
import math
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from random import Random

from game.core.errors import IllegalError
from game.core.plane import Line, Point, bounds
from game.sky.checks import require_playable
from game.sky.geometry.terrain import segments_of, terrain_of
from game.sky.model import KINDS, Sky, Star
from game.sky.sliding.force_field import ForceField
from game.sky.sliding.ground import Ground
from game.sky.sliding.reach import can_leave_hole
from game.sky.things.shapes import Disc
from game.sky.things.winds import Wind

Segment = tuple[complex, complex]

_ENCLOSURE = 70  # The distance from the dot to the walls that enclose a trap with things in it.
_WHOLE_SKIES = 0.05  # This share of the traps are whole skies.


@dataclass(frozen=True)
class Trap:
    kind: str
    start: complex
    star: Star
    walls: Sequence[Segment]
    bands: Sequence[Segment] = ()
    wormholes: Sequence[Segment] = ()
    wax: Sequence[Line] = ()
    winds: Sequence[Wind] = ()
    planets: Sequence[Disc] = ()
    bumpers: Sequence[Disc] = ()
    sky: Sky | None = None  # This is set if the trap is a whole sky, which has blots and stardust too.

    @property
    def segments(self) -> list[Segment]:
        return [*self.walls, *self.bands]

    @cached_property
    def ground(self) -> Ground:
        walls, bands = (segments_of(list(map(points, each))) for each in (self.walls, self.bands))
        box = bounds(point(end) for segment in self.walls for end in segment)
        present = {"wax": self.wax, "winds": self.winds, "planets": self.planets}
        things = tuple((KINDS[key], tuple(of_kind)) for key, of_kind in present.items() if of_kind)
        force_field = ForceField(things, box) if things else None
        wormholes = [(point(a), point(b)) for a, b in self.wormholes]
        return Ground(self.star, walls, bands, wormholes, force_field, self.bumpers)


def point(place: complex) -> Point:
    return place.real, place.imag


def points(places: Iterable[complex]) -> Line:
    return tuple(map(point, places))


def set_trap(luck: Random) -> Trap:
    """Return a random trap: a few lines near a dot, turned and moved to anywhere on the largest sheet.

    Three in four of these also get things. A few traps are whole skies instead.
    """
    if luck.random() < _WHOLE_SKIES:
        return _trap_of(crowded_sky(luck))
    kind, layout = luck.choice(list(_layouts(luck).items()))
    start = complex(luck.uniform(0, 900), luck.uniform(0, 900))
    turn = cmath.rect(1, luck.choice((0, math.pi / 2, math.pi / 4, luck.uniform(0, math.tau))))
    lines = [(start + a * turn, start + b * turn) for line in layout for a, b in pairwise(line)]
    star = luck.choice(luck.choice(lines)) + _random_offset(luck, luck.choice((5, 99, 99)))
    plain = Trap(kind, start, Star(point(star)), lines)
    return plain if luck.random() < 0.25 else _with_things(plain, luck)


def crowded_sky(luck: Random) -> Sky:
    """Return a small playable sky with four dots and every kind of thing piled up or in corners."""
    while True:
        with suppress(IllegalError):
            return require_playable(_random_sky(luck))


def _random_sky(luck: Random) -> Sky:
    outline = [10 + 10j, 130 + 10j, 170 + luck.uniform(10, 40) * 1j, 120 + 50j, 130 + 100j, 10 + 100j]
    middle = 80 + 50j

    def spot(near: float = 0) -> complex:
        corner = luck.choice(outline)
        in_a_corner = corner + (middle - corner) / abs(middle - corner) * luck.uniform(near, near + 8)
        return luck.choice((in_a_corner, middle + _random_offset(luck, luck.uniform(0, 30))))

    def two(sides: int, widest: float) -> tuple[Line, ...]:
        return tuple(points(_ring(spot(), luck.uniform(4, widest), sides)[1:]) for _ in range(2))

    def bent() -> Line:
        knee = spot()
        return points((knee + _random_offset(luck, 20), knee, knee + _random_offset(luck, 20)))

    return Sky(
        format=2,
        name="Heap",
        outline=points(outline),
        starts=points(complex(luck.uniform(11, 40), y) for y in (30, 45, 60, 75)),
        star=Star((115, 80)),
        walls=(bent(),),
        bands=(bent(), bent()),
        wax=two(5, 40),
        winds=tuple(Wind(area, luck.uniform(0, 360)) for area in two(4, 40)),
        planets=tuple(Disc(point(spot()), luck.uniform(1, 8)) for _ in range(2)),
        bumpers=tuple(Disc(point(spot()), luck.uniform(1, 8)) for _ in range(3)),
        blots=two(6, 12),
        wormholes=tuple((point(spot(1)), point(spot(1))) for _ in range(2)),
        stardust=points((spot(1), spot(1))),
    )


def _trap_of(sky: Sky) -> Trap:
    walls, bands, wormholes = (
        [(complex(*a), complex(*b)) for a, b in pairs]
        for pairs in (terrain_of(sky).stops, segments_of(sky.bands), sky.wormholes)
    )
    start = complex(*sky.starts[0])
    return Trap(
        "sky", start, sky.star, walls, bands, wormholes, sky.wax, sky.winds, sky.planets, sky.bumpers, sky
    )


def _layouts(luck: Random) -> dict[str, list[list[complex]]]:
    """Return the lines of each kind of trap, by name, for a dot at the origin."""
    half, slit = math.radians(10 ** luck.uniform(-0.3, 1.6)), luck.uniform(0.45, 0.6)
    apex = max(luck.uniform(5, 40), 0.6 / math.sin(half))
    hair, radius = 10 ** luck.uniform(-3, -0.3), luck.uniform(3, 25)
    spots = [_random_offset(luck, luck.uniform(12, 30)) for _ in range(6)]
    return {
        "graze": [[-60 + 0.55j, 60 + 0.5j]],
        "line end": [[8, 28], [5 + 3j, 5 + 23j]],
        "corner": [[apex - cmath.rect(90, half), apex, apex - cmath.rect(90, -half)]],
        "contact": [[-20 + hair * 1j, luck.choice((0, 20)) + hair * 1j]],
        "slit": [[10 + side * 9j, 10 + side * slit * 1j, 25 + side * slit * 1j] for side in (-1, 1)],
        "curve": [_ring(0, radius, 24)],
        "obstacles": [[spot - (arm := _random_offset(luck, 10)), spot + arm] for spot in spots],
        "crossing": [[12 - (arm := _random_offset(luck, 11)), 12 + arm] for _ in range(3)],
        "double": [[-20 + 4j, 20 + 4j], [-20 + (4 - hair) * 1j, 20 + (4 + luck.choice((-hair, hair))) * 1j]],
    }


def _with_things(plain: Trap, luck: Random) -> Trap:
    """Return the trap with some of its lines turned into bands, and other things placed against its lines."""
    start, springy = plain.start, luck.choice((0, 0.5, 0.5, 1, 1))
    bands = [line for line in plain.walls if luck.random() < springy]
    enclosure = _ring(start, _ENCLOSURE * math.sqrt(2), 4)

    def beside_a_line(gap: float) -> complex:
        a, b = luck.choice(plain.walls)
        return a + (b - a) * luck.choice((0, 1, luck.random(), luck.random())) + _random_offset(luck, gap)

    def area() -> Line:
        return points(luck.choice((enclosure, _ring(beside_a_line(2), luck.uniform(2, 30), 5))))

    def some() -> range:
        return range(luck.choice((0, 0, 1, 2)))

    def discs(numbers: range) -> list[tuple[complex, float]]:
        tried = [(beside_a_line(luck.uniform(0, 14)), luck.uniform(0.5, 12)) for _ in numbers]
        return [(at, radius) for at, radius in tried if abs(at - start) > radius + 1.5]

    planets, bumpers = discs(some()), discs(range(3 * len(some())))
    rings = [enclosure, *(_ring(at, radius, 12) for at, radius in planets + bumpers)]
    walls = [line for line in plain.walls if line not in bands]
    walls += [side for ring in rings for side in pairwise(ring)]

    holes = [beside_a_line(luck.choice((0.05, 0.5, 2, 4))) for _ in range(2 * len(some()))]
    holes = [
        luck.choice((hole, hole, holes[0] + _random_offset(luck, luck.choice((0, 5))))) for hole in holes
    ]
    solids = segments_of(list(map(points, walls + bands)))
    # Keep only the holes that a playable sky may have.
    holes = [hole for hole in holes if abs(hole - start) < _ENCLOSURE and can_leave_hole(point(hole), solids)]
    holes = [hole for hole in holes if all(abs(hole - at) > radius for at, radius in bumpers)]
    star = luck.choice(holes) + _random_offset(luck, luck.uniform(0, 10)) if holes else None
    return Trap(
        plain.kind,
        start,
        Star(point(star)) if star and luck.random() < 0.3 else plain.star,
        walls,
        bands,
        list(zip(holes[::2], holes[1::2], strict=False)),
        [area() for _ in some()],
        [Wind(area(), math.degrees(cmath.phase(beside_a_line(0) - start))) for _ in some()],
        [Disc(point(at), radius) for at, radius in planets],
        [Disc(point(at), radius) for at, radius in bumpers],
    )


def _random_offset(luck: Random, distance: float) -> complex:
    return cmath.rect(distance, luck.uniform(0, math.tau))


def _ring(centre: complex, radius: float, sides: int) -> list[complex]:
    return [
        centre + cmath.rect(radius, (corner % sides + 0.5) * math.tau / sides) for corner in range(sides + 1)
    ]
