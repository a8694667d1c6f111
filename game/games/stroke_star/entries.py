"""Stroke Star's log entries, as text and as values."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.errors import MalformedError
from game.core.plane import Line, Point
from game.core.records import entries
from game.core.words import _
from game.flicking import notation

_VERBS = ("obstacle", "pass", "stroke", "snap", "resign")


class Entry(NamedTuple):
    verb: str
    points: Line
    beyond: Line = ()  # The points of a stroke after its jump.


def write(verb: str, points: Sequence[Point] = (), beyond: Sequence[Point] = ()) -> str:
    return entries.write(verb, *notation.write_stroke(points, beyond))


def read(entry: str) -> Entry:
    verb, words = entries.read(notation.tidied(entry), _VERBS)
    if verb not in ("obstacle", "stroke") and words:
        raise MalformedError(_("{verb} takes no points, not {count}", verb=repr(verb), count=len(words)))
    if verb == "obstacle" and len(words) != 2:
        raise MalformedError(_("{verb} takes 2 points, not {count}", verb=repr(verb), count=len(words)))
    if verb == "stroke":
        return Entry(verb, *notation.read_stroke(words))
    return Entry(verb, tuple(map(notation.read_point, words)))
