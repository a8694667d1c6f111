"""Let computers play whole game nights, to measure how open the final is and whether skill still wins."""

import argparse
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.catalog import GAMES
from game.core.records.cast import default_name
from game.core.records.night import MOST_PLAYERS, Night
from game.core.records.record import Level, Player
from game.night import plan, scoring
from game.night.evening import Evening
from game.scenes.seats.lineup import seated
from game.storage import nights
from game.storage.home import Home
from game.storage.writer import flush
from tools.drive.computers import quick_entry


def played(levels: list[Level], programme: str, luck: Random) -> tuple[Night, int]:
    """Play a night, and return it with the number of players who could still win before its final."""
    players = seated([Player(default_name(seat, level), level) for seat, level in enumerate(levels)])
    with TemporaryDirectory() as folder:
        night, contenders = plan.begun(players, plan.preset(programme), luck), 0
        evening = Evening(Home(Path(folder)), nights.new_name(), night, luck)
        while not evening.night.over:
            contenders, match = len(scoring.contenders(evening.night)), evening.match()
            while not match.over:
                hopeless = GAMES[match.record.game].engine().hopeless(match.state)
                match.play("resign" if hopeless else quick_entry(match, luck))
            evening.record_result(match, evening.save)
        flush()
    return evening.night, contenders


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nights", type=int, default=12, help="for each figure")
    seeds, programmes = range(parser.parse_args().nights), list(plan.PRESETS)
    print("| Players | Fewest who can win before the final | Nights won by the hard half |\n|---|---|---|")
    for count in range(3, MOST_PLAYERS + 1):
        equals: list[Level] = ["easy"] * count
        mixed: list[Level] = ["hard" if seat % 2 else "easy" for seat in range(count)]
        fewest = min(played(equals, programmes[seed % 3], Random(seed))[1] for seed in seeds)
        ends = [played(mixed, programmes[seed % 3], Random(seed))[0] for seed in seeds]
        won = sum({winner.bot for winner in night.winners} == {"hard"} for night in ends)
        print(f"| {count} | {fewest} | {won} of {len(ends)} |", flush=True)


if __name__ == "__main__":
    main()
