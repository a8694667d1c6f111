"""How long a match takes."""

from collections.abc import Sequence

from game.core.records.record import Player

# The throws in a set and the sets in a match, by number of players, from tools/measure/time_fortune.py.
_THROWS = {2: 97, 3: 112, 4: 130, 5: 146}
_SETS = {2: (1, 2.5, 4.0), 3: (1, 2.8, 4.9), 4: (1, 3.1, 5.8), 5: (1, 3.5, 6.6)}
_WITH_PENNIES = 0.55  # With lucky pennies, a set takes this share of the throws.
_SECONDS_PER_THROW = {True: 3.6, False: 1.3}  # Keyed by whether a person throws, and not a computer.
_SECONDS_BETWEEN = 60  # The time that a set spends on deals, hits and counting.


def minutes(players: Sequence[Player], sets_to_win: int, *, pennies: bool = False) -> float:
    a_throw = sum(_SECONDS_PER_THROW[player.bot is None] for player in players) / len(players)
    throws = _THROWS[len(players)] * (_WITH_PENNIES if pennies else 1)
    return (throws * a_throw + _SECONDS_BETWEEN) * _SETS[len(players)][sets_to_win - 1] / 60
