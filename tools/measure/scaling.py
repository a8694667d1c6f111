"""Time reading a record, and reading and drawing a sky, as each grows to its limits."""

import math
import time
from collections.abc import Callable
from random import Random
from typing import Any

from game.catalog import GAMES
from game.core import documents
from game.core.records.record import LOG_ENTRIES, Record
from game.editor.view.files import pictures
from game.flicking.paths import MOST_TANGLE
from game.games.stroke_star import entries
from game.sky.checks import require_playable
from game.sky.generate import seeds
from game.sky.model import SKY_POINTS, read_sky
from game.ui.window import open_display
from tools.drive.robot import without_a_screen

_PLAYERS = [{"name": "A"}, {"name": "B"}]
_FRAME = [(10, 10), (287, 10), (287, 200), (10, 200)]
_DEAL = "deal 6H 7S 8D 9C 10H / 6S 7D 8C 9H 10S"


def sky(share: float) -> Any:
    count = round(SKY_POINTS * share)
    angles = [math.tau * step / count for step in range(count)]
    outline = [
        (148 + (140 + 3 * math.sin(40 * angle)) * math.cos(angle), 105 + 95 * math.sin(angle))
        for angle in angles
    ]
    return seeds.blank().document() | {"outline": outline}


def race(share: float) -> Any:
    """Return a record of two pencils going to and fro, with this share of the most entries allowed."""
    log = []
    for number in range(round(LOG_ENTRIES * share) // 4):
        log += ["pass", f"stroke {60 + number % 2 * 20},150", f"stroke {60 + number % 2 * 20},50", "pass"]
    options = {"cutting_rounds": LOG_ENTRIES}
    return {
        "format": 1,
        "game": "stroke-star",
        "players": _PLAYERS,
        "log": log,
        "options": options,
        "sky": seeds.blank().document(),
    }


def scribble(share: float) -> Any:
    luck = Random(1)
    doodle = [(luck.uniform(20, 280), luck.uniform(20, 190)) for _ in range(round(SKY_POINTS * share) - 4)]
    return seeds.blank().document() | {"outline": _FRAME, "doodles": [doodle]}


def long_strokes(share: float) -> Any:
    """Return a record of two long strokes scribbled over each other."""
    luck, count = Random(1), round(math.sqrt(MOST_TANGLE) * share) - 1
    strokes = [[(luck.uniform(40, 140), luck.uniform(40, 170)) for _ in range(count)] for _ in range(2)]
    return race(0) | {
        "log": ["pass", *(entries.write("stroke", stroke) for stroke in strokes)],
        "options": {},
    }


def fortune(share: float) -> Any:
    """Return a long Life and Fortune record. Every throw is three pairs, which clears nothing."""
    log = [_DEAL, *["roll 1 1 3 3 5 5", "pass"] * (round(LOG_ENTRIES * share) // 2 - 1)]
    return {"format": 1, "game": "life-and-fortune", "players": _PLAYERS, "log": log}


def read(document: Any) -> None:
    if "log" in document:
        record = documents.typed(document, Record)
        GAMES[record.game].match(record)
    else:
        pictures.png(require_playable(read_sky(document)))


def main() -> None:
    makers: list[Callable[[float], Any]] = [sky, scribble, race, long_strokes, fortune]
    without_a_screen()
    open_display()
    for make in makers:
        read(make(0.01))
        costs = []
        for share in (0.125, 0.25, 0.5, 1):
            data, began = documents.encode(make(share)), time.perf_counter()
            read(documents.parse(data))
            costs.append(f"{time.perf_counter() - began:.2f}")
        print(make.__name__, "at an eighth, a quarter, half and all of the limit:", *costs)


if __name__ == "__main__":
    main()
