"""The overlay that explains each of the four games before it is dealt."""

from collections.abc import Iterator

from pygame import FRect

from game.core.words import _
from game.games.life_and_fortune.hands import GAMES, SEVEN
from game.games.life_and_fortune.view.cards.seats import draw_pennies
from game.games.life_and_fortune.view.help.pages import GAME_PAGES
from game.games.life_and_fortune.view.words import GOALS
from game.scenes import parts
from game.scenes.dialogs.rulebook import draw_page
from game.scenes.dice.look import draw_dice
from game.ui import theme
from game.ui.app import App
from game.ui.layout import STAGE
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.scene import Overlay
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Widget

_PAPER = FRect(48, 130, 1824, 726)
_PENNIES = FRect(_PAPER.x + 910, _PAPER.bottom - 320, 860, 270)


def _paint_pennies(canvas: Canvas) -> None:
    x, y = _PENNIES.x + 30, _PENNIES.y
    canvas.panel(_PENNIES, 18, theme.GOLD, opacity=0.25)
    canvas.text(_("Lucky pennies"), (x, y + 40), theme.NAME, theme.DARK_GOLD)
    words = _("A turn without a hit earns a penny. Pay one for each pip that you miss by, and it is a hit.")
    canvas.block(words, FRect(x, y + 66, _PENNIES.w - 60, 104), theme.PROSE, theme.INK)
    draw_dice(canvas, (6, 4, 2, 1), (x, y + 215), 56)
    canvas.text("13  +", (x + 300, y + 215), theme.TITLE, theme.INK)
    draw_pennies(canvas, 1, (x + 470, y + 215))
    canvas.text("=  14", (x + 492, y + 215), theme.TITLE, theme.DARK_GOLD)


def key(game: int) -> str:
    """Return the key under which the settings remember that a game's overlay was dismissed."""
    return f"life-and-fortune/{game}"


class GoalOverlay(Overlay):
    open_to_phones = True

    def __init__(self, app: App, game: int, *, pennies: bool) -> None:
        super().__init__(app)
        self.game, self._pennies = game, pennies

    def widgets(self) -> Iterator[Widget]:
        tip = _("It stays under Rules")
        never = Button("dont-show-this-again", _("Don’t show this again"), self._dismiss, tip=tip, least=388)
        play = Button("deal-the-cards", _("Deal the cards"), self.back, main=True, least=never.natural_width)
        yield from reversed(flow.row([never, play], parts.FOOT_LINE.move_to(centery=930), "centre", 24))

    def phone_prompt(self) -> str:
        return str(GOALS[self.game])

    def paint(self, canvas: Canvas) -> None:
        words = _(
            "Game {number} of {count} in a set. Each game’s winner gets a star.",
            number=GAMES.index(self.game) + 1,
            count=len(GAMES),
        )
        canvas.text(words, (STAGE.centerx, 76), theme.ASIDE, theme.PAPER, "center")
        backdrops.paper(canvas, _PAPER)
        pennies = self._pennies and self.game == SEVEN
        draw_page(canvas, GAME_PAGES[self.game], _PAPER, spare=_PENNIES.h + 16 if pennies else 0)
        if pennies:
            _paint_pennies(canvas)

    def _dismiss(self) -> None:
        self.app.change_settings(dismissed=(*self.app.settings.dismissed, key(self.game)))
        self.back()
