"""Stroke Star's log entries, as text and as values."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.errors import MalformedError
from game.core.plane import Line, Point
from game.core.records import entries
from game.core.words import _
from game.sky.model import SKY_SIDE

STROKE_POINTS = 20_000  # The longest flick has about 100.
_JUMP = ">"
_VERBS = ("obstacle", "pass", "stroke", "snap", "resign")


class Entry(NamedTuple):
    verb: str
    points: Line
    beyond: Line = ()  # The points of a stroke after its jump.


def write(verb: str, points: Sequence[Point] = (), beyond: Sequence[Point] = ()) -> str:
    near, far = ([f"{x:g},{y:g}" for x, y in line] for line in (points, beyond))
    return entries.write(verb, *near, *([_JUMP, *far] if far else []))


def read(entry: str) -> Entry:
    spaced = " ".join(entry.replace(_JUMP, f" {_JUMP} ").split())
    verb, words = entries.read(spaced.replace(" ,", ",").replace(", ", ","), _VERBS)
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
    if verb != "stroke" or _JUMP not in words:
        return Entry(verb, tuple(map(_point, words)))
    if words.count(_JUMP) > 1 or words[-1] == _JUMP:
        raise MalformedError(_("a stroke has at most one jump, and a point after it"))
    at = words.index(_JUMP)
    return Entry(verb, tuple(map(_point, words[:at])), tuple(map(_point, words[at + 1 :])))


def _point(word: str) -> Point:
    try:
        x, y = map(float, word.split(","))
    except ValueError:
        raise MalformedError(_("{word} is not a point such as 52.1,80.4", word=repr(word[:30]))) from None
    if not (abs(x) <= 2 * SKY_SIDE and abs(y) <= 2 * SKY_SIDE):
        raise MalformedError(_("{word} is not a point on the sheet", word=repr(word[:30])))
    return x, y
