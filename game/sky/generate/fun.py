"""Add some fun: things that suit a sky's shape, scattered along its race, and dots that are fair on them."""

import math
from collections.abc import Collection, Sequence
from contextlib import suppress
from random import Random

from msgspec.structs import replace

from game.core.errors import IllegalError
from game.sky.checks import faults_of_course, faults_of_lines
from game.sky.field import with_level_dots
from game.sky.generate.furnishing import SCATTERS, furnished
from game.sky.geometry.course import Lattice
from game.sky.geometry.terrain import Floats, Terrain
from game.sky.model import KINDS, SKY_POINTS, Sky, count_points
from game.sky.things.kinds import Key

_LATTICES = (2500, 12_000)  # The finer one is for skies with narrow passages.
_KINDS_AT_ONCE = 3
_ATTEMPTS = 8
_ENOUGH_KINDS, _ENOUGH_THINGS = 3, 7  # A scatter with this much, stardust included, ends the search.


def with_some_fun(sky: Sky, luck: Random, kinds: Sequence[Key] = tuple(SCATTERS)) -> Sky:
    """Return the sky with stardust, things of a few of the kinds, and fair dots. Any thread may call this.

    The star and the things that the sky already has stay. A sky that cannot be played, or that has no room,
    is returned unchanged.
    """
    plain = replace(sky, name="")  # This copy shares no cached shapes with a race on the frame loop.
    if not _is_playable(plain) or not (course := _course_of(plain)):
        return sky
    prizes = [key for key in kinds if KINDS[key].role == "prize"]
    others = [key for key in kinds if key not in prizes and _suits(key, sky)]
    scatters = []
    for _ in range(_ATTEMPTS):
        scatter = furnished(*course, plain.starts, [*_some_of(others, luck), *prizes], luck)[0]
        added = _added(plain, scatter)
        if len(added) >= _ENOUGH_KINDS and sum(added) >= _ENOUGH_THINGS and (fair := _made_fair(scatter)):
            return replace(fair, name=sky.name)
        if added:
            scatters.append(scatter)
    scatters.sort(key=lambda each: -sum(_added(plain, each)))
    return replace(next(filter(None, map(_made_fair, scatters)), sky), name=sky.name)


def things_of(sky: Sky) -> set[object]:
    return {thing for _kind, things in sky.things for thing in things}


def without_things(sky: Sky, unwanted: Collection[object]) -> Sky:
    kept = {kind.key: tuple(each for each in things if each not in unwanted) for kind, things in sky.things}
    return replace(sky, **kept)


def _some_of(kinds: Sequence[Key], luck: Random) -> list[Key]:
    """Return a few of the kinds. At most one lies in large patches, as more would hide the picture."""
    shuffled = luck.sample(kinds, len(kinds))
    patches = [key for key in shuffled if KINDS[key].shape == "area" and KINDS[key].has_forces]
    return [key for key in shuffled if key not in patches[1:]][:_KINDS_AT_ONCE]


def _suits(key: Key, sky: Sky) -> bool:
    """Whether a kind shows on a sky without hiding it. A force's patch or halo would wash out a drawing."""
    if sky.picture:
        return not KINDS[key].has_forces
    return not (SCATTERS[key].lost_on_yellow and _is_yellow(sky.tint))


def _is_yellow(colour: str) -> bool:
    red, green, blue = bytes.fromhex(colour[1:])
    return min(red, green) > 150 and green - blue > 80


def _course_of(sky: Sky) -> tuple[Lattice, Floats] | None:
    """Return a lattice that joins the dots to the star and its ways to the star, or None."""
    for places in _LATTICES:
        if len((lattice := Lattice(sky, places)).places):
            to_go = lattice.ways_from(sky.star.at)
            if all(to_go[lattice.nearest(dot)] < math.inf for dot in sky.starts):
                return lattice, to_go
    return None


def _added(before: Sky, after: Sky) -> list[int]:
    """Return how many things were added, for each kind that has gained any."""
    return [count for key in KINDS if (count := len(getattr(after, key)) - len(getattr(before, key)))]


def _made_fair(sky: Sky) -> Sky | None:
    """Return the sky with fair dots, or None if it cannot be played or is past a limit."""
    fits = count_points(sky) <= SKY_POINTS and all(len(things) <= kind.most for kind, things in sky.things)
    if fits and _is_playable(sky):
        with suppress(IllegalError):
            return with_level_dots(sky)
    return None


def _is_playable(sky: Sky) -> bool:
    return not (faults_of_lines(sky) or faults_of_course(Terrain(sky)))
