"""What each thing on the paper looks like, in design units. Sheets, icons and animations share these."""

import cmath
import math
from collections.abc import Iterable, Sequence

from game.core.plane import Line, Point, ahead, mix
from game.ui import theme
from game.ui.render import shapes
from game.ui.render.art import Art

RUBBER, DARK_RUBBER = "#FF8F45", "#6E2F12"
WAX, PALE_WAX, DARK_WAX = "#FAC832", "#FFF3B8", "#C48A0A"
WIND, PALE_WIND = "#0E8482", "#C9F7EA"
PULL, PALE_PULL = "#6A4FC0", "#C3B2F7"
BLOT, DARK_BLOT, WET_BLOT = "#322C86", "#1A1650", "#A9A6F2"
DUST = "#FFE07A"


def _arc(centre: Point, radius: float, start: float, end: float) -> Line:
    """Fine enough to be enlarged."""
    return tuple(ahead(centre, mix(start, end, step / 24), radius) for step in range(25))


# Seven colours and eight marks, so that no two pairs of holes have both alike.
_COLLARS = "#F0509E", "#22C3E6", "#8FD130", "#FF9430", "#A583FF", "#F5D327", "#FF6257"
_MARKS: tuple[Line, ...] = (
    (*_arc((0.1, 0), 1, 0.9, 5.38), *_arc((0.68, 0), 0.78, 4.76, 1.52)),  # A moon,
    ((0.35, -1.15), (-0.75, 0.2), (-0.1, 0.2), (-0.35, 1.15), (0.75, -0.25), (0.1, -0.25)),  # a bolt,
    (
        *_arc((-0.48, -0.3), 0.52, 2.4, 5.9),
        *_arc((0.48, -0.3), 0.52, 3.52, 7.02),
        (0, 1),
    ),  # a heart,
    shapes.star_points((0, 0), 1.15),
    ((0, -1.15), *_arc((0, 0.3), 0.7, -0.5, 3.64)),  # a drop,
    ((-0.8, -0.9), (0.8, -0.9), (-0.8, 0.9), (0.8, 0.9)),  # an hourglass,
    ((-1, -0.7), (-0.45, 0), (0, -0.9), (0.45, 0), (1, -0.7), (0.8, 0.7), (-0.8, 0.7)),  # a crown,
    ((0, -1.1), (0.9, 0), (0.33, 0), (0.33, 1), (-0.33, 1), (-0.33, 0), (-0.9, 0)),  # and an arrow.
)
# A planet's ground, belts and shade.
_WORLDS = (
    ("#F9B785", "#E2647E", "#7A2F78"),
    ("#8FDDE8", "#3E8FD8", "#2B3A8F"),
    ("#FBE08C", "#E8963A", "#96402A"),
    ("#DDB8F7", "#9B6BDD", "#45308F"),
)
_BELTS = (-0.72, -0.56), (-0.3, -0.02), (0.2, 0.3), (0.5, 0.74)
_TILT = -0.35
_MOST_PINS = 8


def placed(shape: Iterable[Point], at: Point, size: float, angle: float = 0) -> Line:
    """A shape drawn round the origin, grown, turned and moved."""
    turn, origin = cmath.rect(size, angle), complex(*at)
    return tuple((spot.real, spot.imag) for spot in (origin + complex(*point) * turn for point in shape))


def circle(at: Point, radius: float) -> Line:
    return shapes.arc(at, radius, 0, math.tau)


def pins_of(band: Line) -> Line:
    return band if len(band) <= _MOST_PINS else (band[0], band[-1])


def bands(art: Art, lines: Sequence[Line], nib: float) -> Art:
    shadows = [placed(line, (nib * 0.4, nib * 0.8), 1) for line in lines]
    art.lines(shadows, theme.INK, nib * 2.2, opacity=0.18)
    art.lines(lines, DARK_RUBBER, nib * 2.3).lines(lines, RUBBER, nib * 1.55)
    return art.lines([placed(line, (-nib * 0.15, -nib * 0.3), 1) for line in lines], "#FFD9A8", nib * 0.4)


def pins(art: Art, points: Sequence[Point], nib: float) -> Art:
    for (x, y), radius, colour, opacity in (
        ((0.4, 0.8), 2.2, theme.INK, 0.2),
        ((0, 0), 2.2, theme.INK, 1),
        ((0, 0), 1.75, "#98A2BD", 1),
        ((-0.2, -0.25), 1.35, "#DDE3F0", 1),
        ((-0.55, -0.6), 0.55, "#FFFFFF", 1),
    ):
        head = placed(circle((0, 0), radius * nib), (x * nib, y * nib), 1)
        art.shapes([placed(head, point, 1) for point in points], colour, opacity=opacity)
    return art


def gust(at: Point, angle: float, size: float) -> list[Line]:
    """A wavy arrow with a curl at its tail, reaching `size` either way."""
    shaft = [(step / 8 - 1, 0.11 * math.sin(step * 0.45) * (1 - step / 16) * 1.6) for step in range(17)]
    head = (0.62, -0.3), (1, 0), (0.62, 0.3)
    curl = (-0.8, -0.2), *_arc((-0.15, -0.36), 0.16, 1.5, -2.9)
    return [placed(line, at, size, angle) for line in (shaft, head, curl)]


def planet(art: Art, at: Point, radius: float, number: int, nib: float) -> Art:
    ground, belts, shade = _WORLDS[number % len(_WORLDS)]
    art.disc(at, radius, ground)
    art.shapes([placed(_belt(*belt), at, radius, _TILT) for belt in _BELTS], belts, opacity=0.8)
    for depth in (0.25, 0.5, 0.75):
        limb = [
            (math.cos(turn), math.sin(turn)) for turn in (math.pi * (step / 40 - 0.5) for step in range(41))
        ]
        dusk = [(x * depth, y) for x, y in reversed(limb)]
        art.shape(placed([*limb, *dusk], at, radius, 0.75), shade, opacity=0.2)
    art.line(shapes.arc(at, radius * 0.76, 3.5, 4.35), theme.WHITE, radius * 0.12, opacity=0.85)
    return art.disc(at, radius, None, theme.INK, nib * 0.85)


def _belt(top: float, bottom: float) -> Line:
    """Between two latitudes of a globe of radius 1, seen from a little above."""

    def parallel(y: float) -> list[Point]:
        half = math.sqrt(1 - y * y)
        return [(half * step / 12, y + 0.16 * half * (1 - (step / 12) ** 2)) for step in range(-12, 13)]

    return *parallel(top), *reversed(parallel(bottom))


def collar_of(pair: int) -> str:
    return _COLLARS[pair % len(_COLLARS)]


def hole(art: Art, at: Point, radius: float, pair: int) -> Art:
    """The night shows through it. Its collar has more teeth each time that the marks come round again."""
    colour, teeth = collar_of(pair), 8 + 2 * (pair // len(_MARKS))
    art.disc(at, radius * 1.42, colour, opacity=0.25)
    arcs = [
        shapes.arc(at, radius * 1.3, math.tau * i / teeth, math.tau * (i + 0.5) / teeth) for i in range(teeth)
    ]
    art.lines(arcs, theme.blend(colour, theme.INK, 0.25), radius * 0.11)
    art.disc(at, radius * 1.06, theme.NIGHT, colour, radius * 0.16)
    art.disc(at, radius * 0.8, theme.blend(theme.NIGHT, colour, 0.2))
    light = theme.blend(colour, theme.WHITE, 0.55)
    return art.shape(placed(_MARKS[pair % len(_MARKS)], at, radius * 0.46), light, light, radius * 0.04)


def swirl(radius: float, turn: float, colour: str) -> Art:
    """Three arms, between a hole's mark and its edge."""
    art = Art()
    for arm in range(3):
        start = turn + arm * math.tau / 3
        line = [ahead((0, 0), start + step * 0.17, radius * (0.93 - step * 0.033)) for step in range(10)]
        shapes.tapered(art, line, colour, radius * 0.01, radius * 0.09)
    return art


def sparkle(at: Point, radius: float, turn: float = 0) -> Line:
    """Four points, with hollow sides."""
    curve = [(math.cos(angle), math.sin(angle)) for angle in (math.tau * step / 32 for step in range(32))]
    return placed(
        [(0.85 * x**3 * abs(x) + 0.15 * x, 0.85 * y**3 * abs(y) + 0.15 * y) for x, y in curve],
        at,
        radius,
        turn,
    )


def stardust(art: Art, at: Point, radius: float, glow: float = 2) -> Art:
    art.glow(at, radius * glow, theme.GOLD, 0.95)
    art.shape(sparkle(at, radius), DUST, theme.DARK_GOLD, radius * 0.11).shape(
        sparkle(at, radius * 0.5), theme.WHITE
    )
    for angle, size in ((-0.8, 0.3), (2.3, 0.22)):
        speck = sparkle(ahead(at, angle, radius * 0.98), radius * size)
        art.shape(speck, DUST, theme.DARK_GOLD, radius * 0.06)
    return art
