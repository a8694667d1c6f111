"""Measure Stroke Star's skies, computer levels and pencils by letting computers play.

python -m tools.measure.races.balance {skies,four,levels,pencils,fairness,thinking}
    [--games N] [--jobs N] [FILE ...]
"""

import argparse
import json
import statistics
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import chain, combinations, repeat
from pathlib import Path
from random import Random

from msgspec.structs import replace

from game.core.play.match import Match
from game.core.records.record import LEVELS, Level, Player, Record
from game.core.tasks import T, Task
from game.editor.balance import worker
from game.editor.balance.tally import Rate, Sample, Tally, fairer
from game.editor.balance.worker import MEDIUM
from game.flicking.aim.way_map import way_map_of
from game.flicking.pencils import PENCILS
from game.games.stroke_star import bot
from game.games.stroke_star.engine import ENGINE
from game.games.stroke_star.records import race_record
from game.sky.geometry.course import Lattice
from game.sky.library.skies import load
from game.sky.model import Sky
from game.storage.bundled import MAPS
from tools.drive.computers import entry_for

_HEAD_START = 70.0


def new_record(sky: Path, players: Sequence[Player]) -> Record:
    return race_record(load(sky), players)


def play(sky: Path, players: Sequence[Player], games: int, *, swap_dots: bool = False) -> list[Sample]:
    lucks = (Random(f"{players} {swap_dots} {number}") for number in range(games))
    return [worker.play(load(sky), players, luck, swapped=swap_dots) for luck in lucks]


def share(games: Sequence[Sample], seat: int) -> float:
    return sum(game.winner == seat for game in games) / len(games)


def duel(sky: Path, one: Player, other: Player, games: int) -> str:
    """Return how often `one` beats `other` over both seat orders, as a percentage."""
    first, second = play(sky, (one, other), games // 2), play(sky, (other, one), games // 2)
    return f"{(share(first, 0) + share(second, 1)) / 2:.0%}"


def skies(sky: Path, games: int) -> dict[str, str]:
    plain, swapped = (play(sky, (MEDIUM, MEDIUM), games, swap_dots=swap) for swap in (False, True))
    return {
        "Median rounds": f"{statistics.median(game.rounds for game in plain):g}",
        "Median cuts": f"{statistics.median(game.cuts for game in plain):g}",
        "Player 1 wins": f"{share(plain, 0):.0%}",
        "With dots swapped": f"{share(swapped, 0):.0%}",
        "Unfinished": str(sum(game.winner is None for game in plain + swapped)),
    }


def four(sky: Path, games: int) -> dict[str, str]:
    played = play(sky, [MEDIUM] * 4, games)
    return {
        "Median rounds": f"{statistics.median(game.rounds for game in played):g}",
        "Median cuts": f"{statistics.median(game.cuts for game in played):g}",
        "Wins by seat, %": " ".join(f"{100 * share(played, seat):.0f}" for seat in range(4)),
        "Unfinished": str(sum(game.winner is None for game in played)),
    }


def levels(sky: Path, games: int) -> dict[str, str]:
    pairs: list[tuple[Level, Level]] = [("hard", "easy"), ("hard", "medium"), ("medium", "easy")]
    return {f"{a} beats {b}": duel(sky, Player(a, a), Player(b, b), games) for a, b in pairs}


def pencils(sky: Path, games: int) -> dict[str, str]:
    players = [Player(grade, "medium", pencil=grade) for grade in PENCILS]
    return {f"{a.name} beats {b.name}": duel(sky, a, b, games) for a, b in combinations(players, 2)}


def fairness(file: Path, games: int) -> dict[str, str]:
    """Return dot A's win rate with a head start, before and after taking the advice of "Make it fair"."""

    def by_dot(sky: Sky) -> list[Rate]:
        tally = Tally(sky)
        for number in range(games):
            tally.add(worker.play(sky, (MEDIUM, MEDIUM), Random(number), swapped=number % 2 == 1))
        return tally.by_dot

    sky = load(file)
    lattice = Lattice(sky)
    ways = lattice.ways_from(sky.star.at)
    miss = abs(ways - (ways[lattice.nearest(sky.starts[0])] - _HEAD_START)) + lattice.cramp_penalty(7)
    sky = replace(sky, starts=(lattice.place(int(miss.argmin())), sky.starts[1]))
    before, after = by_dot(sky), "no advice"
    if advice := fairer(sky, before):
        starts = (sky.starts[0], advice.to) if advice.dot else (advice.to, sky.starts[1])
        after = f"{by_dot(replace(sky, starts=starts))[0].share:.0%}"
    return {"Dot A wins": f"{before[0].share:.0%}", "After Make it fair": after}


def timed(work: Task[T], decisions: list[list[float]]) -> T:
    """Finish the work, and add the milliseconds of CPU that each of its slices took to `decisions`."""
    decisions.append([])
    while True:
        began = time.thread_time()
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result
        finally:
            decisions[-1].append((time.thread_time() - began) * 1000)


def thinking(sky: Path, games: int) -> dict[str, str]:
    """Return the CPU time of each level's decisions. The one-off survey of the sky is timed separately."""
    surveys: list[list[float]] = []
    timed(way_map_of(ENGINE.start(new_record(sky, (MEDIUM, MEDIUM))).sky, ()), surveys)
    row = {"Survey ms (longest slice)": f"{sum(surveys[0]):.0f} ({max(surveys[0]):.1f})"}
    for level in LEVELS:
        players = [Player(level, level)] * 2
        decisions: list[list[float]] = []
        for number in range(games):
            match, luck = Match(ENGINE, new_record(sky, players)), Random(number)
            while not match.over and not ENGINE.hopeless(match.state):
                decision = timed(bot.decide(match.state, players, luck), decisions)
                match.play(entry_for(decision, match, luck))
        totals, longest = list(map(sum, decisions)), max(chain.from_iterable(decisions))
        figures = f"{statistics.mean(totals):.0f} / {max(totals):.0f} ({longest:.1f})"
        row[f"{level} mean / most ms (longest slice)"] = figures
    return row


def tabulate(description: str, *offered: Callable[[Path, int], dict[str, str]]) -> None:
    """Print the table that the command line asks for, with a row for each sky."""
    tables = {table.__name__: table for table in offered}
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("table", choices=tables)
    parser.add_argument("files", nargs="*", type=Path, help="sky files (default: all bundled)")
    parser.add_argument("--games", type=int, default=200, help="for each figure")
    parser.add_argument("--jobs", type=int, default=1, help="processes")
    args = parser.parse_intermixed_args()
    files = args.files or sorted([*MAPS.glob("*.json"), *MAPS.glob("templates/*.json")])
    with ProcessPoolExecutor(args.jobs) as pool:
        rows = pool.map(tables[args.table], files, repeat(args.games))
        for number, (file, row) in enumerate(zip(files, rows, strict=True)):
            if not number:
                print("| Sky |", " | ".join(row), "|\n" + "|---" * (len(row) + 1) + "|")
            print(f"| {json.loads(file.read_bytes())['name']} |", " | ".join(row.values()), "|", flush=True)


if __name__ == "__main__":
    tabulate(__doc__, skies, four, levels, pencils, fairness, thinking)
