"""Measure how hard uses bumpers on skies that it has never seen, and how true the cone is among them.

python -m tools.measure.races.bumpers [--skies N] [--runs N] [--seed N]

Each sky is a field of bumpers set by lot. Hard crosses it alone, and so does a hard that takes the bumpers
for plain islands. Then the two race each other, in both seat orders.
"""

import argparse
import math
from itertools import islice
from random import Random
from statistics import fmean, stdev

from game.flicking.flicks import kicks_of
from game.flicking.pencils import TIMING
from game.sky.model import Sky, Star
from game.sky.sliding.ground import ground_of
from game.sky.things.shapes import Disc
from tools.measure.races.hostile_flicks import strays_on, told
from tools.measure.races.skill import Racer, raced

_BUMPERS, _APART = 14, 32.0
_FLICKS_A_SKY = 100
_RACERS = {"Hard": Racer("hard", TIMING["hard"]), "Blind hard": Racer("hard", TIMING["hard"], ("bumpers",))}


def field_of_bumpers(luck: Random) -> Sky:
    bumpers = list[Disc]()
    while len(bumpers) < _BUMPERS:
        at = luck.randint(45, 250), luck.randint(45, 165)
        if all(math.dist(at, other.at) >= _APART for other in bumpers):
            bumpers.append(Disc(at, luck.randint(7, 11)))
    outline = (5, 30), (292, 30), (292, 180), (5, 180)
    starts, star = ((15, 90), (15, 120)), Star((280, 105))
    return Sky(format=2, name="Bumpers", outline=outline, starts=starts, star=star, bumpers=tuple(bumpers))


def crossing(sky: Sky, racer: Racer, luck: Random) -> tuple[int, int]:
    """Return the flicks that a racer takes to get to the star alone, and the kicks that it gets."""
    race = raced(sky, [racer], luck)
    return race.round, sum(len(kicks_of(ground_of(sky), (stroke,))) for stroke in race.paths[0].strokes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--skies", type=int, default=12)
    parser.add_argument("--runs", type=int, default=2, help="on each sky")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    luck = Random(args.seed)
    skies = [field_of_bumpers(luck) for _ in range(args.skies)]
    print(told([stray for sky in skies for stray in islice(strays_on(sky, luck), _FLICKS_A_SKY)]), flush=True)
    for name, racer in _RACERS.items():
        runs = [crossing(sky, racer, luck) for sky in skies for _ in range(args.runs)]
        flicks, kicks = zip(*runs, strict=True)
        error = stdev(flicks) / math.sqrt(len(runs))
        print(f"{name}: {fmean(flicks):.2f} ± {error:.2f} flicks, {fmean(kicks):.1f} kicks", flush=True)
    hard, blind = _RACERS.values()
    wins = [
        raced(sky, order, luck).winners == (order.index(hard),)
        for sky in skies
        for order in ((hard, blind), (blind, hard))
    ]
    print(f"Hard beat blind hard in {sum(wins)} of {len(wins)} races")


if __name__ == "__main__":
    main()
