"""Choosing between the skies that one picture can be taken for."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from pygame import FRect

from game.editor.desk import Page
from game.games.stroke_star.view.gallery import Thumbnails
from game.scenes import parts
from game.sky.readings import Way
from game.ui import backdrops, theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.layout import MARGIN, STAGE, centred, columns
from game.ui.scene import Scene
from game.ui.widgets import Button, Tile, Widget

_GAP = 32
_WIDEST = 860
_WORDS: dict[Way, tuple[str, str]] = {
    "inside": ("Inside the line", "The line is the edge of the sky."),
    "shape": ("The shape itself", "The ink is the sky, and its holes are islands."),
    "within": ("The shape in the middle", "Whatever surrounds it is left out."),
}


class Choosing(Scene):
    def __init__(self, app: App, pages: Mapping[Way, Page], pick: Callable[[Page], object]) -> None:
        super().__init__(app)
        self.pages, self._pick = pages, pick
        self.thumbnails = Thumbnails()
        gaps = _GAP * (len(pages) - 1)
        width = min((STAGE.w - 2 * MARGIN - gaps) / len(pages), _WIDEST)
        row = centred((STAGE.centerx, 490), width * len(pages) + gaps, width * 0.7 + 40)
        self._cards = columns(row, len(pages), _GAP)

    def widgets(self) -> Iterator[Widget]:
        for rect, (way, page) in zip(self._cards, self.pages.items(), strict=True):
            likeliest = rect is self._cards[0]
            paint = partial(self.thumbnails.draw, page.sky, "Likeliest" if likeliest else "")
            yield Tile(
                _WORDS[way][0], _WORDS[way][0], partial(self._choose, page), paint, rect=rect, first=likeliest
            )
        yield Button("cancel", "Cancel", self.back, rect=FRect(MARGIN, parts.FOOT, 200, parts.BUTTON_HEIGHT))

    def update(self, seconds: float) -> bool:
        return super().update(seconds) | self.thumbnails.update()

    def draw(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        parts.heading(canvas, "Which sky do you mean?", "This picture can be read in more than one way")
        for rect, way in zip(self._cards, self.pages, strict=True):
            title, detail = _WORDS[way]
            canvas.text(
                title, (rect.centerx, rect.bottom + 44), theme.NAME, theme.PAPER, "center", width=rect.w
            )
            canvas.paragraph(
                detail, (rect.centerx, rect.bottom + 90), theme.BODY, theme.MIST, rect.w - 40, "center"
            )

    def _choose(self, page: Page) -> None:
        self.app.pop()
        self._pick(page)
