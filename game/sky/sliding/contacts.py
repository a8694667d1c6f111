"""Where many rays meet lines and discs. Points are complex numbers, and segments (n, 2 ends)."""

import math
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from game.core.plane import Point
from game.sky.geometry.terrain import Floats
from game.sky.sliding import tip
from game.sky.sliding.force_field import Complex
from game.sky.sliding.tip import BERTH

Ints = NDArray[np.intp]
Numbers = TypeVar("Numbers", Floats, Complex)
# The most pairs of a slide and a segment tried at once. More would fill the memory on a dense sky.
_MOST_PAIRS = 100_000
_NO_PAIRS = np.empty(0, np.intp), np.empty(0, np.intp)


def flat(points: Floats) -> Complex:
    return points[..., 0] + 1j * points[..., 1]


def first_line(places: Complex, segments: Complex) -> tuple[Floats, Ints]:
    """Return, for each row of corners, the fractional index of its first touch and the segment touched."""
    starts, ends = places[:, :-1].ravel(), places[:, 1:].ravel()
    piece, segment = _near(starts, ends, segments, BERTH + 0.01)
    if not piece.size:
        return _untouched(len(places))
    return _earliest(places, piece, segment, _to_line(starts[piece], ends[piece], segments[segment]))


def ways_out(dot: Point, reach: float, solids: Floats) -> Floats:
    """Return where straight slides of up to `reach` end, in every direction in which the tip can leave a dot.

    The tip must head away from a line that it touches, and not merely along it.
    """
    near = tip.within(solids, dot, reach + BERTH)
    towards = tip.offsets(dot, near)
    touched = np.hypot(*towards.T) <= BERTH + 1e-6
    directions = tip.units(np.radians(np.arange(0, 360, 0.5)))
    directions = directions[(directions @ towards[touched].T < -1e-9).all(axis=1)]
    slides, segments = complex(*dot) + flat(directions)[:, None] * (0, reach), flat(near[~touched])
    sectors = np.array_split(slides, 1 + len(slides) * len(segments) // _MOST_PAIRS)
    shares = np.concatenate([first_line(sector, segments)[0] for sector in sectors])
    ends: Floats = dot + directions * (reach * np.minimum(shares, 1))[:, None]
    return ends


@np.errstate(divide="ignore", invalid="ignore")  # A segment may have no length.
def beside(points: Complex, segments: Complex, gap: float) -> Ints:
    """Return the indices of the points that lie within `gap` of any segment."""
    point, segment = _near(points, points, segments, gap)
    close = abs(points[point] - _nearest(segments[segment], points[point])) <= gap
    return np.flatnonzero(np.bincount(point[close]))


def first_disc(places: Complex, centres: Complex, radius: float) -> tuple[Floats, Ints]:
    """Return, for each row of corners, the fractional index at which it first enters a disc, and the disc."""
    starts, ends = places[:, :-1].ravel(), places[:, 1:].ravel()
    piece, disc = _near(starts, ends, centres[:, None], radius)
    if not piece.size:
        return _untouched(len(places))
    return _earliest(places, piece, disc, into_disc(starts[piece], ends[piece], centres[disc], radius))


def first_rim(places: Complex, centres: Complex, radii: Floats) -> tuple[Floats, Ints]:
    """Return, for each row of corners, the fractional index at which it first heads into a disc, and which.

    Unlike `first_disc`, this lets a row that begins on a disc's rim leave it.
    """
    starts, ends = places[:, :-1].ravel(), places[:, 1:].ravel()
    piece, disc = _near(starts, ends, centres[:, None] + radii[:, None] * np.array([-1 - 1j, 1 + 1j]), 0)
    if not piece.size:
        return _untouched(len(places))
    starts, ends, centres = starts[piece], ends[piece], centres[disc]
    inward = ((ends - starts) * (centres - starts).conjugate()).real > 1e-9
    shares = np.where(inward, into_disc(starts, ends, centres, radii[disc]), math.inf)
    return _earliest(places, piece, disc, shares)


def crossings(starts: Complex, ends: Complex, segments: Complex) -> tuple[Ints, Ints, Floats]:
    """Return each crossing's piece, its segment, and the share of the piece that comes before it."""
    piece, segment = _near(starts, ends, segments, 0)
    if not piece.size:
        return piece, segment, np.empty(0)
    with np.errstate(divide="ignore", invalid="ignore"):
        a, b = (segments[segment].T - starts[piece]) / (ends - starts)[piece]
        share = a.real + (b.real - a.real) * a.imag / (a.imag - b.imag)
        met = (a.imag * b.imag <= 0) & (share >= 0) & (share <= 1)
    return piece[met], segment[met], share[met]


def into_disc(starts: Complex, ends: Complex, centres: Complex, radius: float | Floats) -> Floats:
    """Return the share of each piece before its disc: 0 from inside, and over 1 if it falls short."""
    with np.errstate(divide="ignore", invalid="ignore"):
        centre, size = (centres - starts) / (ends - starts), radius / abs(ends - starts)
        depth = np.sqrt(size**2 - centre.imag**2)
        return np.where(centre.real + depth >= 0, np.maximum(centre.real - depth, 0), math.inf)


def away_from(segments: Complex, points: Complex) -> Complex:
    """Return the unit direction to each point from its segment."""
    away: Complex = np.exp(1j * np.angle(points - _nearest(segments, points)))
    return away


def _nearest(segments: Complex, points: Complex) -> Complex:
    a, b = segments.T
    nearest: Complex = a + (b - a) * np.clip(((points - a) / (b - a)).real, 0, 1)
    return nearest


@np.errstate(divide="ignore", invalid="ignore")  # A piece may run parallel, or a segment have no length.
def _to_line(starts: Complex, ends: Complex, segments: Complex) -> Floats:
    """Return the share of each piece that the tip slides before it touches its segment.

    A tip that already touches the segment can only head away from it.
    """
    a, b = segments.T
    span = abs(b - a)
    start, end = (starts - a) * span / (b - a), (ends - a) * span / (b - a)
    share = (np.copysign(BERTH, start.imag) - start.imag) / (end.imag - start.imag)
    along = start.real + (end.real - start.real) * share
    side = np.where((share >= 0) & (along >= 0) & (along <= span), share, math.inf)
    free = np.minimum.reduce([side, into_disc(starts, ends, a, BERTH), into_disc(starts, ends, b, BERTH)])
    away = starts - _nearest(segments, starts)
    inward = ((ends - starts) * away.conjugate()).real < -1e-9
    return np.where(abs(away) <= BERTH + 1e-6, np.where(inward, 0, math.inf), free)


def _near(starts: Complex, ends: Complex, segments: Complex, gap: float) -> tuple[Ints, Ints]:
    """Return the pairs of a piece and a segment whose bounds come within `gap`.

    A segment with a single column is a point.
    """
    if not (segments.size and starts.size):
        return _NO_PAIRS
    a, b = segments[:, 0], segments[:, -1]
    lefts, tops, rights, bottoms = _boxes(starts, ends, 0)
    boxes = left, top, right, bottom = _boxes(a, b, gap)
    inside = (left <= rights.max()) & (right >= lefts.min()) & (top <= bottoms.max()) & (bottom >= tops.min())
    if not (kept := inside.nonzero()[0]).size:
        return _NO_PAIRS
    left, top, right, bottom = (side[kept, None] for side in boxes)
    overlap = (left <= rights) & (right >= lefts) & (top <= bottoms) & (bottom >= tops)
    segment, piece = np.divmod(overlap.ravel().nonzero()[0], len(starts))
    return piece, kept[segment]


def _boxes(starts: Complex, ends: Complex, gap: float) -> NDArray[np.float32]:
    """Return the left, top, right and bottom of each piece, `gap` further out, as four rows.

    Single precision compares twice as fast. Rounding keeps order, so it may add a pair but never loses one.
    """
    xs, ys = (starts.real, ends.real), (starts.imag, ends.imag)
    sides = np.minimum(*xs) - gap, np.minimum(*ys) - gap, np.maximum(*xs) + gap, np.maximum(*ys) + gap
    return np.array(sides, np.float32)


def _untouched(rows: int) -> tuple[Floats, Ints]:
    return np.full(rows, math.inf), np.zeros(rows, np.intp)


def _earliest(places: Complex, piece: Ints, thing: Ints, share: Floats) -> tuple[Floats, Ints]:
    met = share <= 1
    ray, corner = np.divmod(piece[met], places.shape[1] - 1)
    at, (first, which) = corner + share[met], _untouched(len(places))
    np.minimum.at(first, ray, at)
    which[ray[at == first[ray]]] = thing[met][at == first[ray]]
    return first, which
