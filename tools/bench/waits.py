"""Timing the two answers that a player waits for outside the frames."""

import time
from random import Random

from game.catalog import GAMES
from game.core.records.record import Player, Record
from game.editor.balance.run import BalanceRun
from game.games.stargame import coach
from game.sky.library import skies
from tools.drive.computers import next_entry


def hint() -> float:
    """Return the milliseconds of the slowest StarGame hint in a game. The first hint also loads the table."""
    match, luck, slowest = (
        GAMES["stargame"].match(Record(1, "stargame", (Player("Ada"),), ())),
        Random(1),
        0.0,
    )
    while not match.over:
        if match.state.dice:
            began = time.perf_counter()
            coach.advise(match.state)
            slowest = max(slowest, time.perf_counter() - began)
        match.play(next_entry(match, luck))
    return round(slowest * 1000, 2)


def first_balance() -> float:
    """Return the seconds from asking for a sky's balance until its first figures arrive."""
    began, survey = time.perf_counter(), BalanceRun(skies.bundled()[0].sky)
    while survey.running and not survey.update():
        time.sleep(0.005)
    survey.stop()
    return round(time.perf_counter() - began, 2)
