"""Simulate heats of Shooting Stars on the skies that cups draw, and print how fair and how long they are."""

import argparse
import math
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game.core.plane import clamp
from game.core.play.match import Match
from game.core.records.record import Player, Record
from game.core.tasks import Task, finish
from game.flicking import one_key
from game.flicking.pencils import Aim, HeldPencil
from game.flicking.position import Position
from game.games.shooting_stars import cup
from game.games.shooting_stars.computers import COMPUTERS, Computer
from game.games.shooting_stars.engine import ENGINE
from game.games.shooting_stars.host import HeatHost
from game.games.shooting_stars.rules import Heat
from game.sky.field import with_dots_for
from game.sky.library.fields import skies_for_a_field
from game.sky.model import Sky
from game.storage.home import Home

_SKIES = 15  # As many as three cups draw.
_TIMING_ERROR = 0.06  # A person's error in pressing or releasing a key, in seconds.
_REACTION = 0.25


class Masher(Computer):
    """A player who flicks roughly the right way at full pressure, as soon as the pencil is sharp."""

    def aim(self, position: Position, hand: HeldPencil, luck: Random) -> Task[Aim]:
        ahead = yield from one_key.way_ahead(position, hand)
        return Aim(ahead + math.radians(luck.gauss(0, self.wobble)), 1)


@dataclass(frozen=True)
class OneKey(Computer):
    """A player who chooses as another does, but must wait for the swing and time both press and release."""

    def thinking_time(self, luck: Random) -> int:
        return max(super().thinking_time(luck) - super().aiming_time(luck), 0) + self.aiming_time(luck)

    def aiming_time(self, luck: Random) -> int:
        # The swing passes a heading twice in each round trip, and the key is then held for most of its range.
        first_pass = luck.uniform(0.25, 0.75)
        now = luck.uniform(0, 2)
        wait = min((at - now) % 2 for at in (first_pass, 2 - first_pass)) * one_key.SWING_SECONDS
        return round(1000 * (_REACTION + wait + 0.7 * one_key.PRESS_SECONDS))

    def aim(self, position: Position, hand: HeldPencil, luck: Random) -> Task[Aim]:
        wish = yield from Computer(self.thinking, self.aiming, 0).aim(position, hand, luck)
        ahead = yield from one_key.way_ahead(position, hand)
        across = clamp(0.5 + math.remainder(wish.angle - ahead, math.tau) / (2 * one_key.SWING))
        held = clamp((wish.pressure - one_key.LIGHTEST) / (1 - one_key.LIGHTEST))
        press = across * one_key.SWING_SECONDS + luck.gauss(0, _TIMING_ERROR)
        release = held * one_key.PRESS_SECONDS + luck.gauss(0, _TIMING_ERROR)
        return Aim(ahead + one_key.swing_at(press), one_key.pressure_at(release))


MEDIUM = COMPUTERS["medium"]
MASHER = Masher(thinking=0, aiming=300, wobble=10)
ONE_KEY = OneKey(MEDIUM.thinking, MEDIUM.aiming, wobble=0)
CHILD = Computer(thinking=4000, aiming=2000, wobble=10, tactics="easy")


@cache
def skies(count: int, seed: int) -> list[Sky]:
    luck, drawn = Random(seed), list[Sky]()
    with TemporaryDirectory() as folder:
        while len(drawn) < _SKIES:
            drawn += [
                offer.sky for offer in islice(skies_for_a_field(Home(Path(folder)), count, luck), cup.HEATS)
            ]
    return drawn


def played(record: Record, computers: Sequence[Computer], luck: Random) -> Match[Heat]:
    match = Match(ENGINE, record)
    finish(HeatHost(match, luck, dict(enumerate(computers))).play_out())
    return match


def first_heats(field: Sequence[Computer], heats: int, seed: int) -> Iterator[tuple[Sky, Heat, int]]:
    """Yield each heat with its sky and the seat of the field's first player, who takes every seat in turn."""
    count, luck, each = len(field), Random(seed), math.ceil(heats / _SKIES)
    for number, sky in enumerate(skies(count, seed)):
        # One drawing of the dots serves all of a sky's heats, since each needs the sky surveyed anew.
        record = cup.first_heat([Player("A")] * count, luck, [sky], heats=1)
        for turn in range(number * each, (number + 1) * each):
            seat = turn % count
            yield sky, played(record, [*field[count - seat :], *field[: count - seat]], luck).state, seat


def equals(count: int, heats: int, seed: int) -> str:
    results = [(sky, heat) for sky, heat, _seat in first_heats([MEDIUM] * count, heats, seed)]
    first = statistics.median(heat.arrivals[0] if heat.home else math.inf for _sky, heat in results) / 1000
    home = statistics.fmean(len(heat.home) / count for _sky, heat in results)
    won = [(sky, heat, seat) for sky, heat in results for seat in heat.winners]
    by_seat = Counter(seat for _sky, _heat, seat in won)
    by_dot = Counter(
        with_dots_for(sky, count).starts.index(heat.paths[seat].start) for sky, heat, seat in won
    )
    seat, dot = (max(wins.values()) * count / len(won) for wins in (by_seat, by_dot))
    return (
        f"{len(results)} heats, first home in {first:.1f} s, {home:.0%} home, "
        f"the best seat won {seat:.2f} times its share, and the best dot {dot:.2f}"
    )


def one_against(field: Sequence[Computer], heats: int, seed: int) -> str:
    wins = [seat in heat.winners for _sky, heat, seat in first_heats(field, heats, seed)]
    return f"won {sum(wins)} of {len(wins)} ({statistics.fmean(wins):.0%})"


def a_child(heats: int, seed: int) -> str:
    """Play whole cups, so that the child's dot is fitted from heat to heat."""
    players, luck = [Player("A", child=True), *[Player("B")] * 3], Random(seed)
    results = list[Heat]()
    while len(results) < heats:
        record: Record | None = cup.first_heat(players, luck, luck.sample(skies(4, seed), cup.HEATS))
        while record:
            match = played(record, [CHILD, *[MEDIUM] * 3], luck)
            results.append(match.state)
            record = cup.next_heat(match)
    home = statistics.fmean(0 in heat.home for heat in results)
    wins = statistics.fmean(0 in heat.winners for heat in results)
    return f"{len(results)} heats, home in {home:.0%}, won {wins:.0%}"


TRIALS: dict[str, Callable[[int, int], str]] = {
    "two": lambda heats, seed: equals(2, heats, seed),
    "four": lambda heats, seed: equals(4, heats, seed),
    "eight": lambda heats, seed: equals(8, heats, seed),
    "masher": lambda heats, seed: one_against([MASHER, *[MEDIUM] * 3], heats, seed),
    "hard-easy": lambda heats, seed: one_against([COMPUTERS["hard"], COMPUTERS["easy"]], heats, seed),
    "hard-medium": lambda heats, seed: one_against([COMPUTERS["hard"], MEDIUM], heats, seed),
    "one-key": lambda heats, seed: one_against([ONE_KEY, *[MEDIUM] * 3], heats, seed),
    "child": a_child,
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "trials", nargs="*", metavar="TRIAL", help=f"any of {', '.join(TRIALS)}; all by default"
    )
    parser.add_argument("--heats", type=int, default=120)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if unknown := set(args.trials) - TRIALS.keys():
        parser.error(f"no such trial: {', '.join(sorted(unknown))}")
    for name in args.trials or TRIALS:
        began = time.process_time()
        figures = TRIALS[name](args.heats, args.seed)
        print(f"{name}: {figures} [{time.process_time() - began:.0f} s]", flush=True)


if __name__ == "__main__":
    main()
