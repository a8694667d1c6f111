"""Measure what a steady hand, and an eye for the things on the paper, are worth in Stroke Star.

python -m tools.measure.races.skill {hands,things,routes} [--games N] [--jobs N] [FILE ...]
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

import msgspec
import shapely

from game.core.errors import IllegalError
from game.core.records.record import Level, Player
from game.core.tasks import finish
from game.flicking.pencils import PENCILS, TIMING, Aim, HeldPencil
from game.games.stroke_star import bot, entries
from game.games.stroke_star.engine import ENGINE
from game.games.stroke_star.records import race_record
from game.games.stroke_star.rules import Race
from game.sky.library.skies import load
from game.sky.model import KINDS, Sky
from game.sky.things.kinds import Key
from tools.measure.races.balance import tabulate
from tools.measure.races.routes import GATES


@dataclass(frozen=True)
class Racer:
    level: Level
    timing: float | None  # The timing error in seconds, or None for a racer who flicks by luck.
    blind_to: tuple[Key, ...] = ()

    @property
    def hand(self) -> HeldPencil:
        return HeldPencil(PENCILS["HB"], timing=self.timing)

    def entry(self, race: Race, hands: Sequence[HeldPencil], luck: Random) -> str:
        seen = replace(race, sky=without(race.sky, self.blind_to))
        decision = finish(bot.decide_as(self.level, seen, hands, luck))
        return flicked(race, self.hand, decision, luck) if isinstance(decision, Aim) else decision


def flicked(race: Race, hand: HeldPencil, aim: Aim, luck: Random) -> str:
    flick = finish(hand.flick(race.position, aim, luck))
    return entries.write("stroke", flick.stroke[1:], flick.beyond)


def without(sky: Sky, kinds: Sequence[Key]) -> Sky:
    """Return the sky as a player blind to these kinds sees it: a band is a wall, and a disc an island."""
    discs = [disc for key in kinds if KINDS[key].shape == "disc" for disc in getattr(sky, key)]
    rounds = [shapely.Point(disc.at).buffer(disc.radius, 6).exterior.coords for disc in discs]
    return msgspec.structs.replace(
        sky,
        walls=sky.walls + sky.bands * ("bands" in kinds),
        islands=sky.islands + tuple(tuple(ring)[:-1] for ring in rounds),
        **dict.fromkeys(kinds, ()),
    )


def raced(sky: Sky, racers: Sequence[Racer], luck: Random) -> Race:
    race = ENGINE.start(race_record(sky, [Player(racer.level) for racer in racers]))
    hands = [racer.hand for racer in racers]
    while not (race.outcome or ENGINE.hopeless(race)):
        racer = racers[race.step.seat]
        entry = racer.entry(race, hands, luck)
        try:
            race = race.apply(entry)[0]
        except IllegalError:  # A racer who is blind to wormholes may try to draw an obstacle on one.
            race = race.apply("pass")[0]
    return race


def duel(file: Path, one: Racer, other: Racer, games: int) -> str:
    """Return how often `one` beats `other` over both seat orders, as a percentage."""
    sky, orders = load(file), ((one, other), (other, one))
    wins = sum(raced(sky, orders[game % 2], Random(game)).winners == (game % 2,) for game in range(games))
    return f"{wins / games:.0%}"


def hands(file: Path, games: int) -> dict[str, str]:
    return {"30 ms beats lucky": duel(file, Racer("medium", 0.03), Racer("medium", None), games)}


def things(file: Path, games: int) -> dict[str, str]:
    hard = Racer("hard", TIMING["hard"])
    return {"Hard beats blind hard": duel(file, hard, replace(hard, blind_to=tuple(KINDS)), games)}


def routes(file: Path, games: int) -> dict[str, str]:
    """Return how often the winner among four medium computers took each route."""
    sky, taken = load(file), Counter[str]()
    for game in range(games):
        race = raced(sky, [Racer("medium", TIMING["medium"])] * 4, Random(game))
        taken.update(
            name for name, gate in GATES[file.stem].items() if race.paths[race.winners[0]].touches(gate)
        )
    return {"Winners’ routes": ", ".join(f"{name} {taken[name] / games:.0%}" for name in GATES[file.stem])}


if __name__ == "__main__":
    tabulate(__doc__, hands, things, routes)
