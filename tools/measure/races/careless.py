"""Count the flicks that a careless player has refused, with and without aims being turned along lines."""

import argparse
import math
from collections import Counter
from random import Random

from game.core.plane import bearing, length
from game.core.records.record import Player
from game.core.tasks import finish
from game.flicking.flicks import may_be_retried
from game.flicking.pencils import PENCILS, Aim, HeldPencil
from game.games.stroke_star import entries
from game.games.stroke_star.solo import solo_host
from game.sky.library.skies import bundled
from game.sky.model import Sky
from game.sky.ways import ways_of

_WOBBLE = math.radians(20)
_MOST_FLICKS = 40
_STUB = 3.0  # A stroke shorter than this many millimetres has cost a turn for nothing.


def race_alone(sky: Sky, hand: HeldPencil, luck: Random) -> Counter[str]:
    """Play a race as someone who aims roughly, half the time straight at the star, and lets go at random."""
    race, counts = solo_host(sky, Player("Careless"), luck).view(), Counter[str]()
    while not race.winners and counts["flicks"] < _MOST_FLICKS:
        position = race.position
        route = ways_of(sky, ()).route(position.dot)
        goal = route[0][1] if route and luck.random() < 0.5 else sky.star.at
        angle = bearing(position.dot, goal) + luck.gauss(0, _WOBBLE)
        flick = finish(hand.flick(position, Aim(angle, luck.uniform(0.4, 1), luck.uniform(0, 2)), luck))
        counts["flicks"] += 1
        if may_be_retried(flick, position.ground):
            counts["refused"] += 1
            continue
        counts["stubs"] += sum(map(length, flick.legs)) < _STUB
        race, _ = race.apply(entries.write("stroke", flick.stroke[1:], flick.beyond))
    counts["finished"] = len(race.winners)
    return counts


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--races", type=int, default=2, help="races on each bundled sky")
    races, skies = parser.parse_args().races, [offer.sky for offer in bundled()]
    for guided in (False, True):
        hand, total = HeldPencil(PENCILS["HB"], guided=guided), Counter[str]()
        for sky in skies:
            for seed in range(races):
                total += race_alone(sky, hand, Random(seed))
        print("Turned along lines:" if guided else "Not turned:")
        print(f"  {total['refused']} of {total['flicks']} flicks were refused.")
        print(f"  {total['stubs']} strokes were under {_STUB:g} mm.")
        print(f"  {total['finished']} of {races * len(skies)} races were finished.")


if __name__ == "__main__":
    main()
