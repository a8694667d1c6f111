"""The Life and Fortune in a window."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from game.core.record import Player
from game.games.life_and_fortune.view.lesson import LESSON
from game.games.life_and_fortune.view.pages import PAGES
from game.games.life_and_fortune.view.table import FortuneTable
from game.scenes.kit import Screens
from game.scenes.party import Option, PartySetup

# By number of players, as tools/time_fortune.py finds them: the throws in a set, and the sets in a match.
_THROWS = {2: 97, 3: 112, 4: 130, 5: 146}
_SETS = {2: (1, 2.5, 4.0), 3: (1, 2.8, 4.9), 4: (1, 3.1, 5.8), 5: (1, 3.5, 6.6)}
_SECONDS_A_THROW = {True: 3.0, False: 0.9}  # For a person, and for a computer.
_SECONDS_BETWEEN = 60  # A set's deals, hits and counting.

_OPTIONS = (
    Option("sets_to_win", "Sets to win", {sets: str(sets) for sets in (1, 2, 3)}, 1),
    Option(
        "set_winner",
        "A set goes to",
        {"stars": "Most stars", "sum": "Most points"},
        "stars",
        {"stars": "Games won count first, then points", "sum": "Points count first, then games won"},
    ),
)


def minutes(players: Sequence[Player], sets_to_win: int) -> float:
    a_throw = sum(_SECONDS_A_THROW[player.bot is None] for player in players) / len(players)
    return (_THROWS[len(players)] * a_throw + _SECONDS_BETWEEN) * _SETS[len(players)][sets_to_win - 1] / 60


def _estimate(players: Sequence[Player], chosen: Mapping[str, Any]) -> str:
    length = minutes(players, chosen["sets_to_win"])
    return f"About {length:.0f} minutes once you know the games, and less with the fast-forward."


SCREENS = Screens(partial(PartySetup, options=_OPTIONS, footnote=_estimate), FortuneTable, PAGES, LESSON)
