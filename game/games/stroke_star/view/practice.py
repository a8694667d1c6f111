"""Setting the table for practice, and keeping a new best."""

from functools import partial

from game.core.play.match import Match
from game.core.records.record import Player
from game.core.words import _
from game.games.stroke_star.rules import Race
from game.games.stroke_star.solo import solo_host
from game.games.stroke_star.view.solo import Par, Solo
from game.games.stroke_star.view.table import RaceTable
from game.scenes.game_spec import Game
from game.scenes.modes.trial import TrialMode
from game.sky.library import bests
from game.sky.library.bests import Best
from game.sky.model import Sky
from game.ui.app import App
from game.ui.scene import Scene


def practice_table(app: App, game: Game, origin: Scene, sky: Sky, player: Player, par: int | None) -> Scene:
    host, goal = solo_host(sky, player, app.luck), Par(par, bests.best(app.home, sky))

    def keep_a_best(match: Match[Race]) -> None:
        if goal.beaten_by(match.state):
            bests.keep(app.home, sky, Best.of(match.state.round, player))

    host.savers.append(keep_a_best)
    again = partial(practice_table, app, game, origin, sky, player, par)
    return RaceTable(app, game, TrialMode(app, host, _("Back to the skies"), origin, again), Solo(goal))
