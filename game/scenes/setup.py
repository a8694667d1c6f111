"""What every game's setup has beside its seats: the rules, the lesson, and the way to the table."""

from collections.abc import Iterator
from functools import partial

from pygame import FRect

from game.scenes import parts
from game.scenes.kit import Game
from game.scenes.modes import lesson
from game.scenes.rulebook import Rulebook
from game.scenes.seating import L, Seating
from game.ui.app import App
from game.ui.layout import MARGIN, STAGE
from game.ui.widgets import Button, Widget


class Setup(Seating[L]):
    def __init__(self, app: App, game: Game, kind: type[L]) -> None:
        super().__init__(app, game.id, game.seats, kind)
        self.game = game

    def widgets(self) -> Iterator[Widget]:
        row = FRect(MARGIN, parts.FOOT, 160, parts.BUTTON_HEIGHT)
        yield Button(
            "start", "Start", self.confirm, rect=FRect(STAGE.w - MARGIN - 200, row.y, 200, row.h), main=True
        )
        yield Button("back", "Back", self.back, rect=row)
        yield Button("rules", "Rules", self._open_rules, rect=row.move(172, 0))
        yield Button("lesson", "Lesson", partial(lesson.teach, self.app, self.game), rect=row.move(344, 0))
        yield from self.roster_widgets()

    def _open_rules(self) -> None:
        self.app.push(Rulebook(self.app, self.game.title, self.game.screens().pages))
