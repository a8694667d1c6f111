"""Stroke Star's log entries, as text and as values."""

from collections.abc import Sequence

from game.core import entries
from game.core.errors import MalformedError
from game.core.plane import Line, Point
from game.core.words import _
from game.sky.model import SKY_SIDE

STROKE_POINTS = 20_000  # The longest flick has 30.
_VERBS = ("obstacle", "pass", "stroke", "snap", "resign")


def write(verb: str, points: Sequence[Point] = ()) -> str:
    return entries.write(verb, *(f"{x:g},{y:g}" for x, y in points))


def read(entry: str) -> tuple[str, Line]:
    verb, words = entries.read(" ".join(entry.split()).replace(" ,", ",").replace(", ", ","), _VERBS)
    if verb not in ("obstacle", "stroke") and words:
        raise MalformedError(_("{verb} takes no points, not {count}", verb=repr(verb), count=len(words)))
    if verb == "obstacle" and len(words) != 2:
        raise MalformedError(_("{verb} takes 2 points, not {count}", verb=repr(verb), count=len(words)))
    if len(words) > STROKE_POINTS:
        raise MalformedError(
            _(
                "the stroke has {count:,} points and the limit is {limit:,}",
                count=len(words),
                limit=STROKE_POINTS,
            )
        )
    return verb, tuple(map(_point, words))


def _point(word: str) -> Point:
    try:
        x, y = map(float, word.split(","))
    except ValueError:
        raise MalformedError(_("{word} is not a point such as 52.1,80.4", word=repr(word[:30]))) from None
    if not (abs(x) <= 2 * SKY_SIDE and abs(y) <= 2 * SKY_SIDE):
        raise MalformedError(_("{word} is not a point on the sheet", word=repr(word[:30])))
    return x, y
