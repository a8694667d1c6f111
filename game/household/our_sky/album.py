"""The real constellations that the household has found, in the Voyage or in the paths of a race."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game.core.words import _
from game.scenes import parts, stargazing
from game.sky.library import constellations
from game.sky.library.constellations import Constellation
from game.sky.likeness import RealFigure, is_slight
from game.ui import theme
from game.ui.app import App
from game.ui.jobs import Job
from game.ui.layout import MARGIN, STAGE, fit_lines, grid
from game.ui.render import backdrops
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Tile, Widget

_CELLS = grid(FRect(MARGIN, 140, STAGE.w - 2 * MARGIN, 812), 7, 4, 14)


class Album(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.found: dict[str, Constellation] = {}  # The household's first match, by real name.
        self._unread, self._comparing = app.home.names(constellations.FOLDER), Job(_compared)

    def widgets(self) -> Iterator[Widget]:
        for number, (real, rect) in enumerate(zip(stargazing.real_figures(), _CELLS, strict=True), 1):
            ours = self.found.get(real.name)
            words = _("Not found yet. A race may draw it.")
            if ours:
                words = _(
                    "{constellation}. Found as {name}.", constellation=stargazing.title(real), name=ours.name
                )
            paint = partial(_draw, real, found=bool(ours))
            yield Tile(
                f"real-{number}", real.name, partial(self.app.notify, words), paint, rect=rect, tip=words
            )
        yield from flow.row([Button("back", _("Back"), self.back, least=200)], parts.FOOT_LINE)

    def update(self, seconds: float) -> bool:
        """Read one more constellation, and return whether it added a real one to the album.

        A file that was stored without its likeness is compared once, and saved with the result.
        """
        count = len(self.found)
        if done := self._comparing.collect():
            self.app.home.store(done[0][0], done[1])
            self._note(done[1])
        elif self._unread and not self._comparing.busy:
            name = self._unread.pop()
            if (ours := self.app.home.load(name, Constellation)) and ours.like is None:
                self._comparing.ask((name, ours))
            elif ours:
                self._note(ours)
        return len(self.found) != count

    def draw(self, canvas: Canvas) -> None:
        backdrops.milky_way(canvas)
        found = _("{number} of {count} real constellations found", number=len(self.found), count=len(_CELLS))
        parts.heading(canvas, _("Album"), found)

    def _note(self, ours: Constellation) -> None:
        if ours.like and stargazing.real_figure(ours.like):
            self.found.setdefault(ours.like, ours)


def _compared(stored: tuple[str, Constellation]) -> Constellation:
    ours = stored[1]
    likeness = None if is_slight(ours.figure) else stargazing.resemblance(ours.figure)
    return replace(ours, like=likeness.real.name if likeness else "")


def _draw(real: RealFigure, canvas: Canvas, rect: FRect, *, found: bool) -> None:
    def paint(layer: Canvas) -> None:
        layer.panel(rect, 14, theme.NIGHT, theme.GOLD if found else theme.PANEL_EDGE, opacity=0.8)
        lines = fit_lines(real.as_seen(), FRect(rect.x + 26, rect.y + 20, rect.w - 52, rect.h - 80))
        if found:
            backdrops.constellation(layer, lines, 3.4)
        for star in () if found else {star for line in lines for star in line}:
            layer.paint(Art().disc((0, 0), 2.4, "#6B74A8"), star)
        at, colour = (rect.centerx, rect.bottom - 26), theme.GOLD if found else "#8189B3"
        layer.text(real.name, at, theme.CAPTION, colour, "center", width=rect.w - 12)

    canvas.layer(("album", real.name, found), paint, rect)
