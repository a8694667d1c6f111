"""A stroke as it is written in a log, such as `52.1,80.4 71.3,82 > 150,40 160,44`, and as points."""

from collections.abc import Sequence

from game.core.errors import MalformedError
from game.core.plane import Line, Point
from game.core.words import _
from game.sky.coordinates import SKY_SIDE

STROKE_POINTS = 20_000  # The longest flick has about 100.
_JUMP = ">"


def write_stroke(points: Sequence[Point], beyond: Sequence[Point] = ()) -> list[str]:
    """Return the words for a stroke. `beyond` holds its points after a jump through a wormhole."""
    near, far = ([f"{x:g},{y:g}" for x, y in line] for line in (points, beyond))
    return [*near, _JUMP, *far] if far else near


def tidied(entry: str) -> str:
    """Respace an entry that was typed by hand, so that each point and each jump is one word."""
    spaced = " ".join(entry.replace(_JUMP, f" {_JUMP} ").split())
    return spaced.replace(" ,", ",").replace(", ", ",")


def read_stroke(words: Sequence[str]) -> tuple[Line, Line]:
    """Return a stroke's points before its jump, and those after it."""
    if len(words) > STROKE_POINTS:
        raise MalformedError(
            _(
                "the stroke has {count:,} points and the limit is {limit:,}",
                count=len(words),
                limit=STROKE_POINTS,
            )
        )
    if _JUMP not in words:
        return tuple(map(read_point, words)), ()
    if words.count(_JUMP) > 1 or words[-1] == _JUMP:
        raise MalformedError(_("a stroke has at most one jump, and a point after it"))
    at = words.index(_JUMP)
    return tuple(map(read_point, words[:at])), tuple(map(read_point, words[at + 1 :]))


def read_point(word: str) -> Point:
    try:
        x, y = map(float, word.split(","))
    except ValueError:
        raise MalformedError(_("{word} is not a point such as 52.1,80.4", word=repr(word[:30]))) from None
    if not (abs(x) <= 2 * SKY_SIDE and abs(y) <= 2 * SKY_SIDE):
        raise MalformedError(_("{word} is not a point on the sheet", word=repr(word[:30])))
    return x, y
