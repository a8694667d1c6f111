"""The card that opens each of the four games."""

from collections.abc import Iterator

from pygame import FRect

from game.games.life_and_fortune.hands import GAMES
from game.games.life_and_fortune.view.pages import GAME_PAGES
from game.scenes import parts
from game.scenes.rulebook import draw_page
from game.ui import backdrops, theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.layout import STAGE, centred, columns
from game.ui.scene import Overlay
from game.ui.widgets import Button, Widget

_PAPER = FRect(48, 130, 1824, 726)


def key(game: int) -> str:
    return f"life-and-fortune/{game}"


class Goal(Overlay):
    def __init__(self, app: App, game: int) -> None:
        super().__init__(app)
        self.game = game

    def widgets(self) -> Iterator[Widget]:
        never, play = columns(centred((STAGE.centerx, 930), 800, parts.BUTTON_HEIGHT), 2, 24)
        yield Button("deal-the-cards", "Deal the cards", self.back, rect=play, main=True)
        yield Button(
            "dont-show-this-again",
            "Don’t show this again",
            self._dismiss,
            rect=never,
            tip="It stays under Rules",
        )

    def paint(self, canvas: Canvas) -> None:
        words = f"Game {GAMES.index(self.game) + 1} of {len(GAMES)} in a set. Each game’s winner gets a star."
        canvas.text(words, (STAGE.centerx, 76), theme.ASIDE, theme.PAPER, "center")
        backdrops.paper(canvas, _PAPER)
        draw_page(canvas, GAME_PAGES[self.game], _PAPER)

    def _dismiss(self) -> None:
        self.app.change_settings(dismissed=(*self.app.settings.dismissed, key(self.game)))
        self.back()
