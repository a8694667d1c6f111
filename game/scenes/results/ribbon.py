"""The gold ribbon at the top of a results screen, which announces new trophies one after another."""

from game.core.tasks import Task, advance
from game.scenes import parts
from game.ui import theme
from game.ui.layout import STAGE, centred
from game.ui.render.canvas import Canvas
from game.ui.text import typesetting

_Y = 28  # Above the headline, where nothing else is drawn.
_SECONDS = 4  # How long each of several trophies is shown.


class Ribbon:
    def __init__(self, news: Task[list[str]] | None = None) -> None:
        self.news = news  # Finds a sentence for each trophy that has just been won.
        self.words = ""  # The trophy that is being announced.
        self._trophies: list[str] = []
        self._age = 0.0

    def look(self) -> None:
        """Do a slice of the search for new trophies, without announcing any."""
        if self.news and (news := advance(self.news)) is not None:
            self.news, self._trophies = None, news

    def update(self, seconds: float) -> bool:
        """Advance, and return whether the words changed."""
        self.look()
        shown = self.words
        if self._trophies:
            self._age += seconds
            self.words = self._trophies[int(self._age / _SECONDS) % len(self._trophies)]
        return self.words != shown

    def draw(self, canvas: Canvas) -> None:
        if self.words:
            width = typesetting.width_of(self.words, typesetting.sized(theme.LABEL)) + 60
            rect = centred((STAGE.centerx, _Y), min(width, parts.FOOT_LINE.w), 44)
            canvas.panel(rect, rect.h / 2, theme.GOLD)
            canvas.text(self.words, rect.center, theme.LABEL, theme.INK, "center", width=rect.w - 40)
