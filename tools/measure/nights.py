"""Simulate game nights, to measure how much of one a player is acting, and how long they must wait."""

import argparse
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from typing import NamedTuple

from msgspec.structs import replace

from game.core.records.cast import default_name
from game.core.records.night import MOST_PLAYERS, Night
from game.core.records.record import Level, Player
from game.core.tasks import finish
from game.night import cups, plan, scoring
from game.night.evening import Evening
from game.scenes.seats.lineup import seated
from game.storage import nights
from game.storage.home import Home
from game.storage.writer import flush
from tools.measure.night_games import Timed, timed

# The seconds for the screens between games. Nobody counts as acting in any of them.
STANDINGS, TAKING_DEVICES, RESULTS, PODIUM = 15.0, 15.0, 12.0, 20.0
SAMPLES = 12  # The most games that are played of one kind. Nights then draw theirs from these.


class Figures(NamedTuple):
    """What one night came to."""

    least_share: float  # The share of the night in which the least busy player was acting.
    longest_wait: float  # The most seconds for which any player did nothing.
    seconds: float
    contenders: int  # How many could still win before the final.


class Stock:
    """Timed games for each kind of fixture, each played by medium computers when it is first drawn."""

    def __init__(self, home: Home, luck: Random) -> None:
        self._home, self._luck = home, luck
        self._games: dict[object, Timed] = {}

    def draw(self, night: Night) -> Timed:
        """Return one game or heat of the night's current round."""
        fixture, luck = night.fixtures[-1], self._luck
        seats, options = len(fixture.teams), fixture.options | {"best_of": 1}
        theme, players = cups.theme_in(night, fixture), _computers(["medium"] * seats)
        key = fixture.game, seats, str(options), theme, luck.randrange(SAMPLES)
        if key in self._games:
            return self._games[key]
        if fixture.game == cups.GAME:
            record = cups.first_heat(self._home, players, 1, luck, theme)
        else:
            sky = plan.another_sky(night, luck)
            alone = replace(
                fixture, round=0, seats=tuple(range(seats)), sides=(), options=options, sky=sky, picker=None
            )
            record = Evening(self._home, "", Night(Night.FORMAT, players, (alone,)), luck).first_record(luck)
        self._games[key] = timed(record, luck)
        return self._games[key]


def simulated(people: int, preset: str, stock: Stock, luck: Random, *, sharing: bool) -> Figures:
    """Plan a night as the game does, with each round's game as it is first offered, and time it."""
    players = [Player(str(person)) for person in range(people)]
    night = plan.begun(players, plan.preset(preset), luck, preset=preset, sharing=sharing)
    now, contenders = 0 if sharing else TAKING_DEVICES, 0
    spells: list[list[tuple[float, float]]] = [[] for _person in players]
    while not night.over:
        fixture, contenders = night.fixtures[-1], len(scoring.contenders(night))
        now, teams, places = now + STANDINGS, fixture.teams, [0] * len(fixture.teams)
        for _game in range(int(fixture.options["best_of"] or 1)):
            game, order = stock.draw(night), list(range(len(teams)))
            if fixture.game == cups.GAME:  # A cup draws its dots by lot.
                luck.shuffle(order)
            for seat, turn, start, end in game.spells:
                team = teams[order[seat]]
                spells[team[turn % len(team)]].append((now + start, now + end))
            for seat, place in enumerate(game.places):
                places[order[seat]] += place
            now += game.seconds + (0 if fixture.game == cups.GAME else RESULTS)
        night = plan.moved_on(scoring.scored(night, len(night.fixtures) - 1, places), luck)
    now += PODIUM
    least = min(sum(end - start for start, end in own) for own in spells)
    return Figures(least / now, max(wait for own in spells for wait in _waits(own, now)), now, contenders)


def _waits(spells: Sequence[tuple[float, float]], end: float) -> Iterator[float]:
    return (later[0] - earlier[1] for earlier, later in pairwise([(0, 0), *spells, (end, end)]))


def _computers(levels: Sequence[Level]) -> tuple[Player, ...]:
    return seated([Player(default_name(seat, level), level) for seat, level in enumerate(levels)])


def print_flow(home: Home, count: int, presets: Sequence[str], luck: Random) -> None:
    stock, fewest = Stock(home, luck), 1.0
    print("| Night | People | With a device each | Minutes | With one mouse | Minutes |")
    print("|---|---|---|---|---|---|")
    for preset in presets:
        for people in range(3, MOST_PLAYERS + 1):
            cells = [preset.title(), str(people)]
            for sharing in (False, True):
                runs = [simulated(people, preset, stock, luck, sharing=sharing) for _night in range(count)]
                shares, waits, seconds, contenders = zip(*runs, strict=True)
                games = plan.as_played(plan.preset(preset), sharing=sharing)
                cells += [
                    f"{median(shares):.0%} ({min(shares):.1%}), {median(waits):.0f} s ({max(waits):.0f})",
                    f"{median(seconds) / 60:.0f} / {plan.minutes(people, 0, games, in_a_preset=True)}",
                ]
                fewest = min(fewest, min(contenders) / people)
            print(f"| {' | '.join(cells)} |", flush=True)
    print(f"At least {fewest:.0%} of the players could always still win before the final.")


def print_skill(home: Home, count: int, luck: Random) -> None:
    """Let two hard and two easy computers play short nights in full, and count the hard ones' wins."""
    players, won = _computers(["easy", "hard"] * 2), 0
    for _night in range(count):
        night = plan.begun(players, plan.preset("short"), luck, preset="short")
        evening = Evening(home, nights.new_name(), night, luck)
        while not evening.night.over:
            finish(evening.play_out())
        won += {winner.bot for winner in evening.night.winners} == {"hard"}
    print(f"A hard computer won {won} of {count} nights.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--nights", type=int, default=11, help="for each figure")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--preset", choices=plan.PRESETS, help="only this one")
    parser.add_argument("--skill", action="store_true", help="measure instead whether skill wins a night")
    chosen = parser.parse_args()
    with TemporaryDirectory() as folder:
        home, luck = Home(Path(folder)), Random(chosen.seed)
        if chosen.skill:
            print_skill(home, chosen.nights, luck)
        else:
            print_flow(home, chosen.nights, [chosen.preset] if chosen.preset else plan.PRESETS, luck)
        flush()


if __name__ == "__main__":
    main()
