"""Stroke Star's log entries, as text and as values."""

from collections.abc import Sequence

from game.core import entries
from game.core.errors import MalformedError
from game.core.plane import Line, Point
from game.sky.model import SKY_SIDE

STROKE_POINTS = 20_000  # The longest flick has 30.
_POINT_COUNTS = {"obstacle": 2, "pass": 0, "stroke": None, "snap": 0, "resign": 0}


def write(verb: str, points: Sequence[Point] = ()) -> str:
    return entries.write(verb, *(f"{x:g},{y:g}" for x, y in points))


def read(entry: str) -> tuple[str, Line]:
    verb, words = entries.read(" ".join(entry.split()).replace(" ,", ",").replace(", ", ","), _POINT_COUNTS)
    if _POINT_COUNTS[verb] not in (None, len(words)):
        raise MalformedError(f"{verb!r} takes {_POINT_COUNTS[verb] or 'no'} points, not {len(words)}")
    if len(words) > STROKE_POINTS:
        raise MalformedError(f"the stroke has {len(words):,} points and the limit is {STROKE_POINTS:,}")
    return verb, tuple(map(_point, words))


def _point(word: str) -> Point:
    try:
        x, y = map(float, word.split(","))
    except ValueError:
        raise MalformedError(f"{word[:30]!r} is not a point such as 52.1,80.4") from None
    if not (abs(x) <= 2 * SKY_SIDE and abs(y) <= 2 * SKY_SIDE):
        raise MalformedError(f"{word[:30]!r} is not a point on the sheet")
    return x, y
