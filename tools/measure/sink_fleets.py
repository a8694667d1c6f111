"""Measure how many shots each computer level needs to sink a fleet, and how long its slowest move takes."""

import argparse
import statistics
import time
from random import Random

from game.core.records.record import LEVELS, Level
from game.core.tasks import finish
from game.games.battleship import bot
from game.games.battleship.rules import Battle, Waters
from game.games.battleship.ships import Options, Ship, name


def shots_to_sink(fleet: tuple[Ship, ...], options: Options, level: Level, luck: Random) -> list[float]:
    """Let a computer sink the fleet, and return the seconds that it took to choose each shot."""
    waters, seconds = Waters(options), []
    while waters.afloat:
        began = time.perf_counter()
        box = bot.aim(waters, level, luck)
        seconds.append(time.perf_counter() - began)
        waters = Battle((waters, waters), (fleet, fleet)).apply(f"fire {name(box)}")[0].waters[1]
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fleets", type=int, default=2000)
    parser.add_argument("--hidden-by", choices=LEVELS, default="easy", help="easy's are uniformly random")
    parser.add_argument("--allow", action="append", default=[], choices=Options.__struct_fields__)
    args = parser.parse_args()
    options, luck = Options(**dict.fromkeys(args.allow, True)), Random(1)
    fleets = [finish(bot.hide(options, args.hidden_by, luck)) for _ in range(args.fleets)]
    for level in LEVELS:
        games = [shots_to_sink(fleet, options, level, luck) for fleet in fleets]
        shots = list(map(len, games))
        error = statistics.stdev(shots) / len(shots) ** 0.5
        print(
            f"{level}: {statistics.fmean(shots):.1f} ± {error:.1f} shots; slowest move "
            f"{max(map(max, games)) * 1000:.0f} ms"
        )


if __name__ == "__main__":
    main()
