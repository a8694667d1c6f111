"""A line of help about a thing on the paper, when it is pointed at or first met."""

from collections.abc import Iterable

from pygame import FRect

from game.core.words import N_
from game.games.stroke_star.view import things
from game.sky.things import KINDS, Key
from game.ui import theme
from game.ui.app import App
from game.ui.canvas import Canvas
from game.ui.text import width_of

_SECONDS = 6.0
_HEIGHT = 60
_DUST_IN_A_RACE = N_("The first stroke to pass stardust earns its player one more obstacle.")


class ThingHelp:
    def __init__(self, app: App, *, alone: bool) -> None:
        self._app, self._alone = app, alone
        self.pointed_at: Key | None = None
        self._news: list[Key] = []
        self._shown_for = 0.0

    @property
    def showing(self) -> Key | None:
        return self.pointed_at or next(iter(self._news), None)

    def meet(self, kinds: Iterable[Key]) -> None:
        """Each kind is explained unasked only once in a household."""
        for kind in kinds:
            if (name := f"thing/{kind}") not in self._app.settings.dismissed:
                self._app.change_settings(dismissed=(*self._app.settings.dismissed, name))
                self._news.append(kind)

    def update(self, seconds: float) -> bool:
        self._shown_for += seconds * bool(self._news)
        if over := self._shown_for > _SECONDS:
            self._news, self._shown_for = self._news[1:], 0
        return over

    def draw(self, canvas: Canvas, paper: FRect, *, at_the_top: bool) -> None:
        if not (kind := self.showing):
            return
        words = str(_DUST_IN_A_RACE if kind == "stardust" and not self._alone else KINDS[kind].help)
        strip = FRect(0, 0, min(width_of(words, theme.LABEL) + _HEIGHT + 44, 1320), _HEIGHT)
        strip.center = paper.centerx, paper.y + 44 if at_the_top else paper.bottom - 44
        canvas.panel(strip, _HEIGHT / 2, theme.PANEL, theme.PANEL_EDGE)
        things.draw_icon(canvas, kind, FRect(strip.x + 14, strip.y + 6, _HEIGHT - 12, _HEIGHT - 12))
        at = strip.x + _HEIGHT + 14, strip.centery
        canvas.text(words, at, theme.LABEL, theme.PAPER, width=strip.w - _HEIGHT - 36)
