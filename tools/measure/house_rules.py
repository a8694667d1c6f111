"""Measure the house rules: the throws that pennies save, and how the computer levels fare with each rule."""

import argparse
import statistics
import time
from random import Random
from typing import Any

from game.catalog import GAMES
from game.core.play.match import Match
from game.core.records.record import Level, Player, Record
from game.games.life_and_fortune.hands import SEVEN
from tools.drive.computers import quick_entry


def begun(game: str, levels: tuple[Level, Level], **options: Any) -> Match[Any]:
    record = Record(Record.FORMAT, game, tuple(Player("", level) for level in levels), (), options)
    return GAMES[game].match(GAMES[game].engine().ready(record))


def throws_in_seven_cards(luck: Random, *, pennies: bool) -> int:
    match, throws = begun("life-and-fortune", ("medium", "medium"), pennies=pennies), 0
    while match.state.game <= SEVEN:
        throws += match.state.game == SEVEN and match.state.phase == "roll"
        match.play(quick_entry(match, luck))
    return throws


def duel(game: str, other: Level, games: int, **options: Any) -> str:
    """Play hard against another level, in each seat by turns, and return a summary of the results."""
    won, slowest = 0, 0.0
    for number in range(games):
        match, luck = (
            begun(game, (other, "hard") if number % 2 else ("hard", other), **options),
            Random(number),
        )
        while not match.over:
            began = time.process_time()
            match.play(quick_entry(match, luck))
            slowest = max(slowest, time.process_time() - began)
        won += match.state.winners == (number % 2,)
    return f"hard beats {other} in {won / games:.0%} of {games}; the slowest move took {slowest:.2f} s"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=400)
    games = parser.parse_args().games
    for pennies in (False, True):
        throws = [throws_in_seven_cards(Random(seed), pennies=pennies) for seed in range(games)]
        median, long = statistics.median(throws), statistics.quantiles(throws, n=20)[-1]
        print(f"7 Cards, pennies {pennies}: a median of {median:g} throws, and {long:.0f} once in twenty")
    print("Pennies:", duel("life-and-fortune", "medium", games, pennies=True, sets_to_win=1))
    print("Four across:", duel("tic-tac-toe-3d", "medium", games // 4, size=4))


if __name__ == "__main__":
    main()
