"""How paths become a constellation: its figure, the names offered for it, and its rise into the night."""

from collections.abc import Iterable, Mapping, Sequence

from game.core.plane import Line, Point, between, rounded
from game.core.records.record import Record
from game.flicking.paths import Path
from game.sky.library import constellations
from game.sky.library.constellations import Constellation
from game.storage.home import Home

SUGGESTIONS = (
    "The Sleepy Dragon", "The Lopsided Kite", "The Dancing Heron", "The Little Ladle", "The Great Sock",
    "The Crooked Crown", "The Flying Broom", "The Hungry Fox", "The Lost Anchor", "The Proud Goose",
    "The Tangled Eel", "The Flying Sock", "The Sleepy Goose", "The Little Dragon", "The Dancing Broom",
    "The Crooked Ladder", "The Hungry Heron", "The Lost Kite", "The Proud Snail", "The Great Noodle",
    "The Wobbly Bridge", "The Bent Spoon", "The Runaway Shoelace", "The Shy Giraffe",
)  # fmt: skip
_MOST_STARS = 200  # The most stars that one path gives.


def figure_of(paths: Iterable[Path]) -> tuple[Line, ...]:
    """Return the constellation that these paths make: a star per stroke, and a gap per jump."""
    lines: list[list[Point]] = []
    for path in paths:
        lines.append([dot := path.start])
        for stroke in path.strokes[-_MOST_STARS:]:
            if stroke[0] != dot:
                lines.append([rounded(stroke[0])])
            lines[-1].append(rounded(dot := stroke[-1]))
        if path.dot != dot:
            lines.append([rounded(path.dot)])
    return tuple(map(tuple, lines))


def keep_unasked(home: Home, file_name: str, record: Record, paths: Mapping[int, Path]) -> None:
    """Keep these seats' paths in Our sky under the next suggested name, so that neighbours share none."""
    earlier = set(home.names(constellations.FOLDER)) - {f"{constellations.FOLDER}/{file_name}"}
    name, figure = SUGGESTIONS[len(earlier) % len(SUGGESTIONS)], figure_of(paths.values())
    finders = [member for seat in paths for member in record.players[seat].members]
    constellations.keep(home, file_name, Constellation.of(name, figure, finders, record.started, None))


def rising(on_paper: Sequence[Line], in_the_sky: Sequence[Line], share: float) -> list[Line]:
    """Return a figure at `share` of its way from the paper to its place in the sky."""
    return [
        tuple(between(a, b, share) for a, b in zip(low, high, strict=True))
        for low, high in zip(on_paper, in_the_sky, strict=True)
    ]
