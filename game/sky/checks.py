"""Whether a sky can be played and, if not, where the trouble is."""

import math
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import Literal, NamedTuple

import numpy as np
import shapely

from game.core.errors import IllegalError
from game.core.plane import Line, Point
from game.core.words import N_, Phrase
from game.sky.model import DOT_LETTERS, Sky
from game.sky.reach import pencil_reaches_star
from game.sky.terrain import NARROWEST_GAP, Terrain, hand_over, segments_of, terrain_of
from game.sky.tip import BERTH

_MOST_OVERLAPS = 500_000  # A smooth sky at the limit on points has 60,000.
MOST_CROSSINGS = 20_000
_TOO_TANGLED = N_("These lines are too tangled to play on")


class Fault(NamedTuple):
    key: str
    cause: Phrase  # Follows the key, for someone who has the file open.
    words: Phrase  # For someone who sees the sheet.
    at: Point


def require_playable(sky: Sky, place: str = "") -> Sky:
    """For a new game."""
    _refuse(faults_of_lines(sky) or faults_of_course(terrain_of(sky)), place)
    return sky


def require_legal(sky: Sky, place: str = "") -> Sky:
    """For a record, which may have been begun on a sky whose star no pencil can quite touch."""
    _refuse(_faults_of_shape(sky) or _faults_by_the_rules(terrain_of(sky)), place)
    return sky


def _refuse(faults: list[Fault], place: str) -> None:
    if faults:
        raise IllegalError(f"{place}.{faults[0].key}: {faults[0].cause}".lstrip("."))


def survey(sky: Sky) -> None:
    """Do beforehand, on any thread, the slow part of `require_playable`."""
    if not faults_of_lines(sky):
        faults_of_course(terrain := Terrain(sky))
        hand_over(terrain)


@lru_cache(maxsize=2)
def faults_of_lines(sky: Sky) -> list[Fault]:
    """With any of these, the sky's terrain is not worth finding."""
    return _faults_of_shape(sky) or _too_many_crossings(sky)


def _too_many_crossings(sky: Sky) -> list[Fault]:
    """A fine net of lines leaves so many cells of open space that every move would take seconds."""
    shores = [(*ring, ring[0]) for ring in (sky.outline, *sky.islands)]
    if not _more_pairs([*shores, *sky.walls], 2 * MOST_CROSSINGS, "crosses"):  # Each is found twice.
        return []
    key, lines = ("walls", sky.walls) if sky.walls else ("islands", sky.islands)
    cause = N_("too tangled to play on: the limit is {limit:,} crossings", limit=MOST_CROSSINGS)
    return [Fault(key, cause, _TOO_TANGLED, lines[0][0])]


@lru_cache(maxsize=2)
def _faults_of_shape(sky: Sky) -> list[Fault]:
    """A sky with any of these has no terrain."""
    polygons = [("outline", N_("The outline crosses itself"), sky.outline)]
    polygons += [
        (f"islands[{index}]", N_("This island crosses itself"), island)
        for index, island in enumerate(sky.islands)
    ]
    crossing = [
        Fault(key, N_("crosses itself"), words, at)
        for key, words, polygon in polygons
        if (at := _crossing(polygon))
    ]
    return crossing or [
        Fault(key, N_("too tangled to play on"), _TOO_TANGLED, lines[0][0])
        for key, lines in (("outline", [sky.outline]), ("islands", sky.islands), ("walls", sky.walls))
        if _more_pairs(lines, _MOST_OVERLAPS)
    ]


def faults_of_course(terrain: Terrain) -> list[Fault]:
    cause = N_("cannot be reached from {dot} (a pencil stops {gap:g} mm short of every line)", gap=BERTH)
    return _faults_by_the_rules(terrain) or _shut_in_dots(terrain.sky, pencil_reaches_star(terrain), cause)


def _faults_by_the_rules(terrain: Terrain) -> list[Fault]:
    sky = terrain.sky
    cause = N_("cannot be reached from {dot} (gaps under {gap:g} mm are closed)", gap=NARROWEST_GAP)
    return list(_misplaced_dots(terrain)) or _shut_in_dots(sky, terrain.reaches_star(sky.starts), cause)


def _crossing(polygon: Line) -> Point | None:
    shape = shapely.Polygon(polygon)
    if shape.is_valid:
        return None
    x, y = re.findall(r"\[(\S+) (\S+)\]", shapely.is_valid_reason(shape) or "")[0]
    return float(x), float(y)


def _misplaced_dots(terrain: Terrain) -> Iterator[Fault]:
    sky = terrain.sky
    if sky.starts[0] == sky.starts[1]:
        yield Fault(
            "starts", N_("the two dots are in the same place"), N_("Move the dots apart"), sky.starts[0]
        )
    for index, dot in enumerate(sky.starts):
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
        else:
            continue
        yield Fault(f"starts[{index}]", cause, words, dot)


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
