"""The screens that come before a deal: the score sheet, and then the next game's goal."""

from game.core.play.match import Match
from game.games.life_and_fortune.rules import Fortune
from game.games.life_and_fortune.view.help import goal
from game.games.life_and_fortune.view.score_sheet import SetSheet
from game.ui.app import App


class Interludes:
    def __init__(self, app: App) -> None:
        self._app = app
        self._seen: set[tuple[str, int]] = set()

    def open_next(self, match: Match[Fortune], shown: Fortune, *, attended: bool) -> None:
        """Open the next screen that has not been seen, if any. Goals are shown only where people play."""
        app, fortune = self._app, match.state
        sheet, card = ("sheet", len(fortune.sheet)), ("goal", fortune.game)
        wanted = attended and goal.key(fortune.game) not in app.settings.dismissed
        if fortune.sheet and sheet not in self._seen:
            self._seen.add(sheet)
            app.push(SetSheet(app, match, shown, unattended=not attended))
        elif wanted and card not in self._seen:
            self._seen.add(card)
            app.push(goal.GoalOverlay(app, fortune.game, pennies=fortune.options.pennies))
