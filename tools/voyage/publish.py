"""Draw the Voyage, find each par and a solution for each medal by playing, and write the books.

python -m tools.voyage.publish [CHAPTER ...]
"""

import argparse
import json
from pathlib import Path
from random import Random

from msgspec.structs import replace

from game.core.tasks import finish
from game.games.stroke_star.par import played_par
from game.sky.library.books import Page
from game.storage import files
from game.storage.bundled import MAPS
from game.voyage import stops
from game.voyage.stops import Medal
from tools.voyage.chapters import drawn
from tools.voyage.tries import Pilot, Try

SOLUTIONS = Path(__file__).parents[2] / "tests" / "voyage" / "solutions"
_RUNS = 12
_PATIENCE = 30


def with_par(page: Page) -> Page:
    return replace(page, par=finish(played_par(page.sky, _RUNS)) or page.par) if page.par else page


def solution(page: Page, medal: Medal) -> Try:
    pilot = Pilot("hard", gathers=medal == "stardust", flawless=True)
    for run in range(_PATIENCE):
        if medal in (attempt := pilot.play(page, Random(run))).medals:
            return attempt
    raise SystemExit(f"{page.id}: no solution for the {medal} medal")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chapters", nargs="*", help="by number (default: all)")
    wanted = parser.parse_args().chapters
    for stem, book in drawn():
        if wanted and stem[0] not in wanted:
            continue
        pages, solutions = [], {}
        for page in map(with_par, stops.require_sound_book(book).pages):
            found = {medal: solution(page, medal) for medal in stops.medals_of(page)}
            solutions[page.id] = {medal: attempt.steps for medal, attempt in found.items()}
            route = found.get("par", found["star"]).match.record.log[len(page.log) :]
            pages.append(replace(page, route=route[:1] if page.par or page.task else ()))
        files.write(MAPS / "voyage" / f"{stem}.json", replace(book, pages=tuple(pages)))
        files.write_bytes(SOLUTIONS / f"{stem}.json", json.dumps(solutions, indent=1).encode() + b"\n")


if __name__ == "__main__":
    main()
