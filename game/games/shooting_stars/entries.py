"""A heat's log entries, as text and as values."""

import re
from typing import NamedTuple

from game.core.errors import MalformedError
from game.core.plane import Line
from game.core.records import entries
from game.core.words import _
from game.flicking import notation

END = "end"
_WHOLE_NUMBER = re.compile("[0-9]{1,9}")


class FlickEntry(NamedTuple):
    seat: int
    time: int
    points: Line  # The stroke's points after the dot.
    beyond: Line = ()  # The stroke's points after its jump.


def write(flick: FlickEntry) -> str:
    return entries.write("flick", flick.seat, flick.time, *notation.write_stroke(flick.points, flick.beyond))


def read(entry: str) -> FlickEntry | None:
    """Return the flick that an entry holds, or None if the entry is `end`."""
    verb, words = entries.read(notation.tidied(entry), ("flick", END))
    if verb == END:
        if words:
            raise MalformedError(_("{verb} takes no points, not {count}", verb=repr(verb), count=len(words)))
        return None
    if len(words) < 2 or not all(map(_WHOLE_NUMBER.fullmatch, words[:2])):
        raise MalformedError(_("a flick begins with a seat and a time in whole milliseconds, such as 0 2500"))
    return FlickEntry(int(words[0]), int(words[1]), *notation.read_stroke(words[2:]))


def mover(entry: str, otherwise: int) -> int:
    """Return the seat that made a legal entry. Nobody makes `end`, so it counts as the given seat's."""
    words = entry.split(maxsplit=2)
    return int(words[1]) if len(words) > 1 else otherwise
