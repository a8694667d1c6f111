"""The page that compares the dice thrown by people and by computers with fair dice."""

from collections.abc import Iterator, Sequence

from pygame import FRect

from game.core.records.record import LEVELS
from game.core.words import N_, _, ngettext, number
from game.household.players.statistics import SUSPICIOUS, Statistics, chi_square, fair_margin
from game.physics import cube
from game.scenes import parts
from game.scenes.dice import look
from game.ui import theme
from game.ui.app import App
from game.ui.layout import MARGIN, STAGE, columns
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Widget

_PAPER = FRect(MARGIN, 140, STAGE.w - 2 * MARGIN, 806)
_A_GAME = 250  # The dice thrown in a typical game, which set the fair band of an empty plot.
_ENOUGH = 30  # The fewest dice for a verdict: chi-square needs five expected of each face.


class DicePage(Scene):
    def __init__(self, app: App, statistics: Statistics) -> None:
        super().__init__(app)
        people = [each for each in statistics.careers if each not in LEVELS]
        self.thrown = {N_("People"): statistics.dice_of(people), N_("Computers"): statistics.dice_of(LEVELS)}

    def widgets(self) -> Iterator[Widget]:
        yield from flow.row([Button("back", _("Back"), self.back, main=True)], parts.FOOT_LINE)

    def draw(self, canvas: Canvas) -> None:
        canvas.layer(("dice", *map(tuple, self.thrown.values())), self._paint)

    def _paint(self, canvas: Canvas) -> None:
        backdrops.night(canvas)
        parts.heading(canvas, _("Are the dice fair?"), _("Every die thrown in a finished game"))
        backdrops.paper(canvas, _PAPER)
        top = max([0.25, *(max(faces) / sum(faces) * 1.1 for faces in self.thrown.values() if sum(faces))])
        for colour, (rect, (who, faces)) in enumerate(
            zip(columns(_PAPER.inflate(-120, -70), 2, 100), self.thrown.items(), strict=True)
        ):
            _draw_plot(canvas, rect, str(who), faces, theme.seat_style(colour).on_paper, top)
        key = _("The line is one in six. A fair face ends in the gold band 19 times in 20.")
        canvas.text(key, (_PAPER.right, parts.FOOT + 34), theme.CAPTION, theme.PAPER, "midright", width=1500)


def _draw_plot(canvas: Canvas, rect: FRect, who: str, faces: Sequence[int], colour: str, top: float) -> None:
    thrown, plot = sum(faces), FRect(rect.x, rect.y + 130, rect.w, rect.h - 270)
    canvas.text(who, (rect.x, rect.y + 24), theme.TITLE, colour)
    total = ngettext("{n:,} die", "{n:,} dice", thrown)
    canvas.text(total, (rect.right, rect.y + 28), theme.NAME, theme.FAINT_INK, "midright")
    canvas.paragraph(_verdict(faces), (rect.x, rect.y + 76), theme.BODY, theme.INK, rect.w, height=70)

    def height(share: float) -> float:
        return plot.bottom - plot.h * min(max(share, 0) / top, 1)

    low, high = (height(1 / 6 + way * fair_margin(thrown or _A_GAME)) for way in (-1, 1))
    canvas.panel(FRect(plot.x, high, plot.w, max(low - high, 4)), 2, theme.GOLD, opacity=0.4)
    for face, (column, count) in enumerate(zip(columns(plot.inflate(-30, 0), 6, 44), faces, strict=True), 1):
        if count:
            y = height(count / thrown)
            canvas.panel(FRect(column.x, y, column.w, plot.bottom - y), 6, colour)
        elif not thrown:  # With no throws yet, show what fair dice would give.
            fair = FRect(column.x, height(1 / 6), column.w, plot.bottom - height(1 / 6))
            canvas.panel(fair, 6, None, colour, 2, opacity=0.6)
        canvas.paint(look.die(cube.showing(face), 56), (column.centerx, plot.bottom + 50))
        share = number(count / thrown, ".1%") if thrown else ""
        canvas.text(share, (column.centerx, plot.bottom + 116), theme.LABEL, theme.INK, "center")
    canvas.panel(FRect(plot.x, height(1 / 6) - 1.5, plot.w, 3), 0, theme.INK)


def _verdict(faces: Sequence[int]) -> str:
    if sum(faces) < _ENOUGH:
        return _("Too few to judge. Play StarGame, or The Life and Fortune.")
    if chi_square(faces) > SUSPICIOUS:
        return _("Unusually uneven, as fair dice are one time in twenty.")
    return _("As even as fair dice usually are.")
