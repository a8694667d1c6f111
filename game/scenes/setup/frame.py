"""What every game's setup has beside its seats: the rules, the lesson, and the way to the table."""

from collections.abc import Iterator
from functools import partial

from game.core.words import _
from game.scenes import parts
from game.scenes.dialogs.rulebook import Rulebook
from game.scenes.game_spec import Game
from game.scenes.modes import lesson
from game.scenes.seats.phones import use_phones_button
from game.scenes.seats.seating import Seating
from game.scenes.seats.seats import L
from game.ui.app import App
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Widget


class Setup(Seating[L]):
    def __init__(self, app: App, game: Game, kind: type[L]) -> None:
        super().__init__(app, game.id, game.seats, kind)
        self.game = game

    def widgets(self) -> Iterator[Widget]:
        start = Button("start", _("Start"), self.confirm, main=True)
        others = [
            Button("back", _("Back"), self.back),
            Button("rules", _("How to play"), self._open_rules),
            use_phones_button(self.app),
        ]
        yield from flow.row([start], parts.FOOT_LINE, "right")
        yield from flow.row(others, parts.FOOT_LINE)
        yield from self.roster_widgets()

    def _open_rules(self) -> None:
        teach = partial(lesson.teach, self.app, self.game)
        self.app.push(Rulebook(self.app, self.game.title, self.game.screens().pages, teach=teach))
