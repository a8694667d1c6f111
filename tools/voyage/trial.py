"""Let computers try every stop of the Voyage, and print how they did.

python -m tools.voyage.trial [--tries N] [--jobs N] [CHAPTER ...]
"""

import argparse
from concurrent.futures import ProcessPoolExecutor
from itertools import repeat
from random import Random
from statistics import fmean

from msgspec.structs import replace

from game.flicking.pencils import TIMING
from game.sky.library import books
from game.sky.library.books import Page
from game.sky.things.kinds import Key
from game.voyage.stops import Medal
from tools.voyage.tries import Pilot, Try

THINGS: tuple[tuple[Key, ...], ...] = (
    (),
    ("bands",),
    ("wax", "blots"),
    ("winds",),
    ("planets",),
    ("wormholes",),
    ("bumpers",),
)
_HEADS = (
    "Stop",
    "Par",
    "Hard: star",
    "par",
    "stardust",
    "Straight: par",
    "Easy: par",
    "Flicks: medium",
    "hard",
    "blind",
)


def row(page: Page, things: tuple[Key, ...], count: int) -> str:
    def tries(pilot: Pilot) -> list[Try]:
        return [pilot.play(page, Random(f"trial {run}")) for run in range(count)]

    def share(made: list[Try], medal: Medal) -> str:
        return f"{fmean(medal in each.medals for each in made):.0%}"

    def flicks(made: list[Try]) -> str:
        return f"{fmean(each.flicks for each in made):.1f}" if made else ""

    hard = tries(Pilot("hard"))
    blind = tries(Pilot("hard", blind_to=things)) if things and (page.par or page.task) else []
    if not page.par:
        wins = f"wins {share(blind, 'star')}" if blind else ""
        cells = [page.task or "race", share(hard, "star"), "", "", "", "", "", "", wins]
        # Compare the two pilots solo, since a rival's luck would hide the difference.
        if not page.task and things:
            page = replace(page, par=1)
            cells[-2:] = flicks(tries(Pilot("hard"))), flicks(tries(Pilot("hard", blind_to=things)))
    else:
        cells = [
            str(page.par),
            share(hard, "star"),
            share(hard, "par"),
            share(tries(Pilot("hard", gathers=True)), "stardust"),
            share(tries(Pilot("straight")), "par"),
            share(tries(Pilot("easy", TIMING["easy"])), "par"),
            *map(flicks, (tries(Pilot("medium", TIMING["medium"])), hard, blind)),
        ]
    return f"| {' | '.join([page.sky.name + ' (extra)' * bool(page.medals), *cells])} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chapters", nargs="*", type=int, help="by number (default: all)")
    parser.add_argument("--tries", type=int, default=24, help="for each figure")
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    args = parser.parse_intermixed_args()
    print("|", " | ".join(_HEADS), "|\n" + "|---" * len(_HEADS) + "|")
    with ProcessPoolExecutor(args.jobs) as pool:
        for number, (book, things) in enumerate(zip(books.voyage(), THINGS, strict=True), 1):
            if number in args.chapters or not args.chapters:
                print(f"| **{book.name}**", "| " * (len(_HEADS) - 1) + "|")
                for line in pool.map(row, book.pages, repeat(things), repeat(args.tries)):
                    print(line, flush=True)


if __name__ == "__main__":
    main()
