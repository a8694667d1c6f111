"""The Life and Fortune's screens, rule pages and lesson."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from game.core.records.record import Player
from game.core.words import ngettext
from game.games.life_and_fortune.length import minutes
from game.games.life_and_fortune.view.help.lesson import LESSON
from game.games.life_and_fortune.view.help.pages import PAGES
from game.games.life_and_fortune.view.sketch import sketch
from game.games.life_and_fortune.view.table import FortuneTable
from game.scenes.game_spec import Screens
from game.scenes.setup.party import PartySetup


def _estimate(players: Sequence[Player], chosen: Mapping[str, Any]) -> str:
    return ngettext(
        "About {n} minute once you know the games, and less with the fast-forward.",
        "About {n} minutes once you know the games, and less with the fast-forward.",
        round(minutes(players, chosen["sets_to_win"], pennies=chosen["pennies"])),
    )


SCREENS = Screens(partial(PartySetup, footnote=_estimate), FortuneTable, PAGES, LESSON, sketch)
