"""The card that opens each of the four games."""

from collections.abc import Iterator

from pygame import FRect

from game.core.words import _, facts
from game.games.life_and_fortune.hands import FIVE, GAMES
from game.games.life_and_fortune.view.pages import GAME_PAGES
from game.scenes import parts
from game.scenes.rulebook import draw_page
from game.ui import backdrops, flow, theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.layout import STAGE
from game.ui.scene import Overlay
from game.ui.widgets import Button, Widget

_PAPER = FRect(48, 130, 1824, 726)


def key(game: int) -> str:
    return f"life-and-fortune/{game}"


class Goal(Overlay):
    def __init__(self, app: App, game: int, *, pennies: bool) -> None:
        super().__init__(app)
        self.game, self._pennies = game, pennies

    def widgets(self) -> Iterator[Widget]:
        tip = _("It stays under Rules")
        never = Button("dont-show-this-again", _("Don’t show this again"), self._dismiss, tip=tip, least=388)
        play = Button("deal-the-cards", _("Deal the cards"), self.back, main=True, least=never.natural_width)
        yield from reversed(flow.row([never, play], parts.FOOT_LINE.move_to(centery=930), "centre", 24))

    def paint(self, canvas: Canvas) -> None:
        words = _(
            "Game {number} of {count} in a set. Each game’s winner gets a star.",
            number=GAMES.index(self.game) + 1,
            count=len(GAMES),
        )
        canvas.text(words, (STAGE.centerx, 76), theme.ASIDE, theme.PAPER, "center")
        if self._pennies and self.game != FIVE:
            words = _("Each miss earns a penny, and pennies buy near misses")
            canvas.text(
                facts(_("Lucky pennies"), words),
                (STAGE.centerx, 1020),
                theme.ASIDE,
                theme.GOLD,
                "center",
                width=_PAPER.w,
            )
        backdrops.paper(canvas, _PAPER)
        draw_page(canvas, GAME_PAGES[self.game], _PAPER)

    def _dismiss(self) -> None:
        self.app.change_settings(dismissed=(*self.app.settings.dismissed, key(self.game)))
        self.back()
