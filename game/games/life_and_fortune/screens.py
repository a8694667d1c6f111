"""The Life and Fortune's screens and setup options."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from game.core.records.record import Player
from game.core.words import N_, ngettext
from game.games.life_and_fortune.length import minutes
from game.games.life_and_fortune.view.help.lesson import LESSON
from game.games.life_and_fortune.view.help.pages import PAGES
from game.games.life_and_fortune.view.sketch import sketch
from game.games.life_and_fortune.view.table import FortuneTable
from game.scenes.game_spec import Screens
from game.scenes.setup.party import Option, PartySetup

_OPTIONS = (
    Option(
        "pennies",
        N_("Rules"),
        {True: N_("Lucky pennies"), False: N_("Paper rules")},
        False,
        {
            True: N_("Each miss earns a penny, and pennies buy near misses"),
            False: N_("Only exact sums count"),
        },
    ),
    Option("sets_to_win", N_("Sets to win"), {sets: str(sets) for sets in (1, 2, 3)}, 1),
    Option(
        "set_winner",
        N_("A set goes to"),
        {"stars": N_("Most stars"), "sum": N_("Most points")},
        "stars",
        {"stars": N_("Games won count first, then points"), "sum": N_("Points count first, then games won")},
    ),
)


def _estimate(players: Sequence[Player], chosen: Mapping[str, Any]) -> str:
    return ngettext(
        "About {n} minute once you know the games, and less with the fast-forward.",
        "About {n} minutes once you know the games, and less with the fast-forward.",
        round(minutes(players, chosen["sets_to_win"], pennies=chosen["pennies"])),
    )


SCREENS = Screens(partial(PartySetup, footnote=_estimate), FortuneTable, PAGES, LESSON, sketch, _OPTIONS)
