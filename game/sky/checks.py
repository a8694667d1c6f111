"""The checks that find whether a sky can be played and, if not, where the trouble is."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Literal, NamedTuple

import numpy as np
import shapely

from game.core.errors import IllegalError
from game.core.plane import Line, Point
from game.core.words import N_, Phrase
from game.sky.geometry.terrain import (
    NARROWEST_GAP,
    SHORTEST_REACH,
    Terrain,
    hand_over,
    segments_of,
    terrain_of,
)
from game.sky.model import DOT_LETTERS, Sky
from game.sky.sliding.ink_hops import InkHops
from game.sky.sliding.reach import ROUNDING, can_leave_hole, pencil_reaches_star
from game.sky.sliding.tip import BERTH
from game.sky.things.kinds import DEEPEST_INK, Role
from game.sky.things.shapes import AreaKind

_MOST_OVERLAPS = 500_000  # A smooth sky at the limit on points has 60,000.
MOST_CROSSINGS = 20_000
_TOO_TANGLED = N_("These lines are too tangled to play on")


class Fault(NamedTuple):
    """One thing that is wrong with a sky: its key in the file, its messages and its place on the sheet."""

    key: str
    cause: Phrase  # The message that follows the key, for someone who has the file open.
    words: Phrase  # The message for someone who sees the sheet.
    at: Point


def require_playable(sky: Sky, place: str = "") -> Sky:
    """Return the sky if a new game can be played on it. Otherwise raise IllegalError."""
    _refuse(faults_of_lines(sky) or faults_of_course(terrain_of(sky)), place)
    return sky


def require_legal(sky: Sky, place: str = "") -> Sky:
    """Return the sky if the rules allow it. Otherwise raise IllegalError.

    This is the check for a record, which may have been begun on a sky that no pencil can finish.
    """
    _refuse(_faults_of_shape(sky) or _faults_by_the_rules(terrain_of(sky)), place)
    return sky


def _refuse(faults: list[Fault], place: str) -> None:
    if faults:
        raise IllegalError(f"{place}.{faults[0].key}: {faults[0].cause}".lstrip("."))


def survey(sky: Sky) -> None:
    """Do the slow part of `require_playable` in advance. Any thread may call this."""
    if not faults_of_lines(sky):
        faults_of_course(terrain := Terrain(sky))
        hand_over(terrain)


@lru_cache(maxsize=2)
def faults_of_lines(sky: Sky) -> list[Fault]:
    """Return the faults that make a sky's terrain impossible or too slow to build."""
    return _faults_of_shape(sky) or _too_many_crossings(sky)


def _too_many_crossings(sky: Sky) -> list[Fault]:
    """Return a fault if the lines cross so often that every move would take seconds."""
    shores = [(*ring, ring[0]) for ring in (sky.outline, *sky.islands)]
    lines = [*shores, *sky.walls, *sky.lines_having("rebound")]
    if not _more_pairs(lines, 2 * MOST_CROSSINGS, "crosses"):  # Each crossing is found twice.
        return []
    suspects = {"walls": sky.walls, **_lines_by_key(sky, "rebound"), "islands": sky.islands}
    key = next(key for key, lines in suspects.items() if lines)
    cause = N_("too tangled to play on: the limit is {limit:,} crossings", limit=MOST_CROSSINGS)
    return [Fault(key, cause, _TOO_TANGLED, suspects[key][0][0])]


def _lines_by_key(sky: Sky, *roles: Role) -> dict[str, Sequence[Line]]:
    return {kind.key: kind.parts(things) for kind, things in sky.things if kind.role in roles}


def _parts_by_place(sky: Sky, role: Role) -> Iterator[tuple[str, Line]]:
    """Yield each part of the things that have a role, with its place in the file."""
    for kind, things in sky.things:
        if kind.role == role:
            yield from ((kind.place_of(index), part) for index, part in enumerate(kind.parts(things)))


@lru_cache(maxsize=2)
def _faults_of_shape(sky: Sky) -> list[Fault]:
    """Return the faults that leave a sky with no terrain: self-crossing polygons and tangled lines."""
    polygons = [("outline", N_("The outline crosses itself"), sky.outline)]
    words = N_("This island crosses itself")
    polygons += [(f"islands[{index}]", words, island) for index, island in enumerate(sky.islands)]
    for kind, things in sky.things:
        if isinstance(kind, AreaKind):
            areas = enumerate(kind.parts(things))
            polygons += [(kind.place_of(index), kind.crosses_itself, area) for index, area in areas]
    crossing = [
        Fault(key, N_("crosses itself"), words, at)
        for key, words, polygon in polygons
        if (at := _crossing(polygon))
    ]
    kinds = {
        "outline": [sky.outline],
        "islands": sky.islands,
        "walls": sky.walls,
        **_lines_by_key(sky, "rebound", "trap"),
    }
    return crossing or [
        Fault(key, N_("too tangled to play on"), _TOO_TANGLED, lines[0][0])
        for key, lines in kinds.items()
        if _more_pairs(lines, _MOST_OVERLAPS)
    ]


def faults_of_course(terrain: Terrain) -> list[Fault]:
    cause = N_("cannot be reached from {dot} (a pencil stops {gap:g} mm short of every line)", gap=BERTH)
    return (
        _faults_by_the_rules(terrain)
        or list(_deep_ink((_ink_key(terrain.sky), pool) for pool in shapely.get_parts(terrain.ink)))
        or _cramped_holes(terrain)
        or _shut_in_dots(terrain.sky, pencil_reaches_star(terrain), cause)
        or _impassable_ink(terrain)
    )


def _ink_key(sky: Sky) -> str:
    return next(iter(_lines_by_key(sky, "trap")))


def _impassable_ink(terrain: Terrain) -> list[Fault]:
    if not (terrain.sky.having("trap") and (blocked := InkHops(terrain).blocking_ink())):
        return []
    number, at = blocked
    dot = f"starts[{number}]"
    cause = N_(
        "too much ink lies between {dot} and the star (the shortest pencil flicks {reach:g} mm)",
        dot=dot,
        reach=SHORTEST_REACH,
    )
    return [Fault(_ink_key(terrain.sky), cause, N_("A short pencil cannot get across this ink"), at)]


def _faults_by_the_rules(terrain: Terrain) -> list[Fault]:
    sky = terrain.sky
    cause = N_("cannot be reached from {dot} (gaps under {gap:g} mm are closed)", gap=NARROWEST_GAP)
    blots = ((place, shapely.Polygon(blot)) for place, blot in _parts_by_place(sky, "trap"))
    misplaced = [*_misplaced_dots(terrain), *_misplaced_things(terrain), *_deep_ink(blots)]
    return misplaced or _shut_in_dots(sky, terrain.reaches_star(sky.starts), cause)


def _crossing(polygon: Line) -> Point | None:
    shape = shapely.Polygon(polygon)
    if shape.is_valid:
        return None
    x, y = re.findall(r"\[(\S+) (\S+)\]", shapely.is_valid_reason(shape) or "")[0]
    return float(x), float(y)


def _misplaced_dots(terrain: Terrain) -> Iterator[Fault]:
    sky = terrain.sky
    for index, dot in enumerate(sky.starts):
        if dot in sky.starts[index + 1 :]:
            yield Fault("starts", N_("the two dots are in the same place"), N_("Move the dots apart"), dot)
        letter = DOT_LETTERS[index]
        if not terrain.holds(dot):
            cause, words = (
                N_("the dot is outside the sky"),
                N_("Dot {letter} is outside the sky", letter=letter),
            )
        elif terrain.solid.intersects(shapely.Point(dot)):
            cause, words = N_("the dot is on a line"), N_("Dot {letter} is on a line", letter=letter)
        elif math.dist(dot, sky.star.at) <= sky.star.radius:
            cause, words = N_("the dot is on the star"), N_("Dot {letter} is on the star", letter=letter)
        elif terrain.inked(dot):
            cause, words = N_("the dot is on a blot"), N_("Dot {letter} is on a blot", letter=letter)
        else:
            continue
        yield Fault(f"starts[{index}]", cause, words, dot)


def _misplaced_things(terrain: Terrain) -> Iterator[Fault]:
    sky, outside, inked = terrain.sky, N_("lies outside the sky"), N_("lies on a blot")
    if terrain.inked(sky.star.at):
        yield Fault("star", inked, N_("The star is on a blot"), sky.star.at)
    for kind, things in sky.things:
        for index, (at, *_rest) in enumerate(kind.parts(things)):
            if kind.outside_the_sky and not terrain.holds(at):
                yield Fault(kind.place_of(index), outside, kind.outside_the_sky, at)
            elif kind.on_a_line and terrain.solid.dwithin(shapely.Point(at), ROUNDING):
                yield Fault(kind.place_of(index), N_("lies on a line"), kind.on_a_line, at)
            elif kind.on_a_blot and terrain.inked(at):
                yield Fault(kind.place_of(index), inked, kind.on_a_blot, at)


def _cramped_holes(terrain: Terrain) -> list[Fault]:
    cause, words = N_("too cramped for a pencil to leave"), N_("This wormhole is too cramped to flick out of")
    return [
        Fault(place, cause, words, hole)
        for place, (hole,) in _parts_by_place(terrain.sky, "jump")
        if not can_leave_hole(hole, terrain.segments)
    ]


def _deep_ink(blots: Iterable[tuple[str, shapely.Polygon]]) -> Iterator[Fault]:
    cause = N_("too wide: no point of ink may be over {depth:g} mm from an edge", depth=DEEPEST_INK)
    for key, blot in blots:
        if not (deep := blot.simplify(ROUNDING).buffer(-DEEPEST_INK - 2 * ROUNDING)).is_empty:
            at = deep.representative_point()
            yield Fault(key, cause, N_("This ink is too wide to flick out of"), (at.x, at.y))


def _shut_in_dots(sky: Sky, reaching: list[bool], cause: Phrase) -> list[Fault]:
    if all(reaching):
        return []
    first = reaching.index(False)
    cause = Phrase(cause.message, (*cause.values, ("dot", f"starts[{first}]")))
    if any(reaching):
        words = N_("Dot {letter} has no way to the star", letter=DOT_LETTERS[first])
        return [Fault("star", cause, words, sky.starts[first])]
    return [Fault("star", cause, N_("The star is out of reach: open a way to it"), sky.star.at)]


def _more_pairs(lines: Sequence[Line], most: int, test: Literal["crosses"] | None = None) -> bool:
    """Whether over `most` pairs of pieces pass the test or, without one, have bounds that overlap."""
    pieces = np.asarray(shapely.linestrings(segments_of(lines)))
    tree = shapely.STRtree(pieces)
    pairs = (tree.query(pieces[at : at + 100], test).shape[1] for at in range(0, len(pieces), 100))
    return any(count > most for count in accumulate(pairs))
