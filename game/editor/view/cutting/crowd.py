"""Racing on a drawing when there are more people than Stroke Star has seats."""

from collections.abc import Sequence
from random import Random

from game.catalog import GAMES
from game.core.records.record import Player, Record
from game.games.shooting_stars import cup
from game.games.shooting_stars.view.lobby.lineup import MOST
from game.games.stroke_star.view.setup.screen import RaceSetup
from game.scenes.modes.saved import saved_table
from game.scenes.seats import company
from game.scenes.seats.lineup import seated
from game.sky.checks import require_playable
from game.sky.model import Sky
from game.storage import nights
from game.ui.app import App

_HEATS = 3


def gathered(app: App) -> tuple[Player, ...]:
    """Return the people of this evening if they are too many for Stroke Star, and otherwise nobody.

    Players who have opened Stroke Star's setup have chosen their game and their seats already.
    """
    everyone = company.next_to_play(app, MOST)
    few = len(everyone) <= GAMES["stroke-star"].seats[-1]
    if few or any(isinstance(scene, RaceSetup) for scene in app.scenes):
        return ()
    return nights.crowned(seated(company.with_their_looks(app.home, everyone)), nights.champions(app.home))


def first_heat(players: Sequence[Player], sky: Sky, luck: Random) -> Record:
    """Return the first heat of a short cup on one sky. It takes too long for a frame, and may be refused."""
    return cup.first_heat(players, luck, [require_playable(sky)], _HEATS)


def begin(app: App, heat: Record) -> None:
    company.note_game(app.home, heat.players)
    app.go(saved_table(app, GAMES[heat.game], heat))
