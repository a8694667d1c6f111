"""The Balance card: computers play the sky while it is being edited."""

import math
from collections.abc import Callable, Iterator
from functools import cache, partial

from pygame import FRect

from game.editor.desk import Desk
from game.editor.parts import DOTS, with_points
from game.editor.survey import Survey, course_of
from game.editor.tally import ENOUGH_TO_ADVISE, GAMES, Rate, Suggestion, fairer
from game.editor.view import overlay
from game.editor.view.easel import heat_picture
from game.games.stroke_star.view.sheet import Sheet
from game.scenes import parts
from game.sky.model import DOT_NAMES
from game.ui import shapes, theme
from game.ui.art import Art
from game.ui.canvas import Anchor, Canvas
from game.ui.layout import columns
from game.ui.widgets import Button, Chip, Widget

CARD = FRect(1568, 340, 328, 616)
_INSIDE = CARD.inflate(-36, -28)
_GAMES_A_HEAT_MAP = 5


class Balance:
    def __init__(self, desk: Desk, tell: Callable[[str], object]) -> None:
        self.desk, self._tell = desk, tell
        self.survey: Survey | None = None
        self.suggestion: Suggestion | None = None
        self.show_heat = True
        self._following = False  # Whether a change to the sky starts the games again.
        self._heat: tuple[bytes, tuple[int, int]] = b"", (0, 0)
        self._was_running = False

    @property
    def heat(self) -> tuple[bytes, tuple[int, int]]:
        return self._heat if self.show_heat and self.survey else (b"", (0, 0))

    def start(self) -> None:
        self.stop()
        self.survey, self._following, self._heat = Survey(self.desk.sky), True, (b"", (0, 0))

    def stop(self) -> None:
        self._following = False
        if self.survey:
            self.survey.stop()

    def update(self, *, playable: bool) -> bool:
        """Returns whether there is anything new to show."""
        if self.survey and self.survey.course != course_of(self.desk.sky):
            self.survey.stop()
            self.survey = self.suggestion = None
        if not self.survey:
            if self._following and playable:
                self.start()
            return False
        news, count = self.survey.update(), len(self.survey.tally.games)
        if news and (count == 1 or count % _GAMES_A_HEAT_MAP == 0):
            self._heat = heat_picture(self.survey.tally.heat)
        was_running, self._was_running = self._was_running, self.survey.running
        if was_running and not self._was_running and self._following and count < GAMES:
            self._following = False
            self._tell("The computers stopped playing before they had finished")
        return news or was_running != self._was_running

    def widgets(self, unplayable: str) -> Iterator[Widget]:
        survey, row = self.survey, FRect(_INSIDE.x, _INSIDE.bottom - 58, _INSIDE.w, 58)
        if not survey:
            yield Button("test-the-balance", "Test the balance", self.start, rect=row, disabled=unplayable)
            return
        left, right = columns(row, 2, 8)
        toggle = partial(setattr, self, "show_heat", not self.show_heat)
        yield Chip(
            "paths",
            "Paths",
            toggle,
            rect=left,
            chosen=self.show_heat,
            tip="A heat map of where the pencils went",
        )
        if survey.running:
            yield Chip("stop", "Stop", self.stop, rect=right)
        else:
            yield Chip("close", "Close", self._close, rect=right)
        if self.suggestion:
            yield Button(
                f"move-{DOT_NAMES[self.suggestion.dot].replace('Dot', 'dot')}-there",
                f"Move {DOT_NAMES[self.suggestion.dot].replace('Dot', 'dot')} there",
                self._accept,
                rect=row.move(0, -68),
            )
        else:
            early = f"Wait for {ENOUGH_TO_ADVISE} games" * (len(survey.tally.finished) < ENOUGH_TO_ADVISE)
            yield Button(
                "make-it-fair",
                "Make it fair",
                self._suggest,
                rect=row.move(0, -68),
                disabled=early,
                tip="Suggests where to move a dot",
            )

    def draw(self, canvas: Canvas) -> None:
        x, y = _INSIDE.x, _INSIDE.y + 22
        canvas.text("Balance", (x, y), theme.NAME, theme.PAPER)
        if not self.survey:
            words = "Is your sky fair? Two computers can play it over and over while you go on drawing."
            canvas.paint(_scales(), (_INSIDE.centerx, y + 150))
            canvas.block(words, FRect(x, y + 290, _INSIDE.w, 200), theme.BODY, theme.MIST)
            return
        tally = self.survey.tally
        count = len(tally.games)
        canvas.text(f"{count} of {GAMES}", (_INSIDE.right, y + 3), theme.FINE, theme.MIST, "midright")
        canvas.panel(FRect(x, y + 28, _INSIDE.w, 8), 4, theme.NIGHT)
        canvas.panel(FRect(x, y + 28, round(_INSIDE.w * count / GAMES), 8), 4, theme.GOLD)
        if not tally.finished:
            words = "No game has ended yet" if count else "Sharpening the pencils…" * self.survey.running
            canvas.text(words, (x, y + 72), theme.BODY, theme.MIST)
            return
        dots = [theme.seat_style(seat).on_night for seat in (0, 1)]
        _draw_rate(canvas, y + 66, DOT_NAMES, tally.dot_a, dots)
        _draw_rate(canvas, y + 206, ("Player 1", "Player 2"), tally.player_one, [theme.PAPER, "#8189B3"])
        typical = f"{tally.rounds:.0f} rounds, {parts.counted(round(tally.cuts), 'cut')}"
        canvas.text(f"Typically {typical}", (x, y + 352), theme.FINE, theme.PAPER, width=_INSIDE.w)
        if unfinished := count - len(tally.finished):
            canvas.text(f"{unfinished} never ended", (x, y + 386), theme.FINE, theme.LIGHT_ALARM)

    def draw_suggestion(self, canvas: Canvas, sheet: Sheet) -> None:
        if self.suggestion:
            dot, to = self.suggestion
            colour = theme.seat_style(dot).on_paper
            overlay.draw_line(canvas, sheet, [sheet.sky.starts[dot], to], colour, 2)
            canvas.paint(Art().disc((0, 0), 18, theme.WHITE, colour, 4), sheet.at(to))
            canvas.text("AB"[dot], sheet.at(to), theme.SMALL, colour, "center")

    def _close(self) -> None:
        self.stop()
        self.survey = self.suggestion = None

    def _suggest(self) -> None:
        assert self.survey
        rate, roles = self.survey.tally.dot_a, self.survey.tally.player_one
        if not rate.lopsided and roles.lopsided:
            self._tell("The dots are even. The edge comes from the order of play, which a series swaps.")
        elif not rate.lopsided:
            self._tell("It is already fair, as far as these games can tell")
        elif suggestion := fairer(self.desk.sky, rate):
            self.suggestion = suggestion
        else:
            self._tell("There is no room to even it out by moving a dot. Try moving the star.")

    def _accept(self) -> None:
        assert self.suggestion
        self.desk.change(with_points(self.desk.sky, {DOTS[self.suggestion.dot]: (self.suggestion.to,)}))
        self.suggestion, self._following = None, True


def _draw_rate(canvas: Canvas, y: float, names: tuple[str, str], rate: Rate, colours: list[str]) -> None:
    """Two shares of one bar, with the margin of error across their meeting."""
    bar, first = FRect(_INSIDE.x, y + 54, _INSIDE.w, 16), round(rate.share * 100)
    sides: tuple[tuple[Anchor, float, int], ...] = (
        ("midleft", bar.x, first),
        ("midright", bar.right, 100 - first),
    )
    for name, (anchor, x, percent) in zip(names, sides, strict=True):
        canvas.text(name, (x, y), theme.FINE, theme.MIST, anchor)
        canvas.text(f"{percent}%", (x, y + 30), theme.LABEL, theme.PAPER, anchor)
    canvas.panel(bar, 4, colours[1])
    canvas.panel(bar.move_to(w=round(bar.w * rate.share)), 4, colours[0])
    low, high = (bar.x + bar.w * min(max(rate.share + way * rate.margin, 0), 1) for way in (-1, 1))
    canvas.panel(FRect(low, bar.centery - 2, round(high - low), 4), 1, theme.NIGHT)
    canvas.text(f"±{rate.margin * 100:.0f}", (bar.centerx, y + 30), theme.FINE, theme.MIST, "center")
    verdict = "Too early to tell" if rate.margin > 0.15 else "About even"
    if rate.lopsided:
        verdict = (
            f"{names[rate.share < 0.5]} {'is far ahead' if abs(rate.share - 0.5) > 0.25 else 'has the edge'}"
        )
    canvas.text(verdict, (bar.x, y + 92), theme.FINE, theme.GOLD if rate.lopsided else theme.MIST)


@cache
def _scales() -> Art:
    art = Art().line([(0, -70), (0, 110)], theme.MIST, 5).line([(-44, 112), (44, 112)], theme.MIST, 7)
    art.line([(-96, -54), (96, -54)], theme.MIST, 5)
    for seat, x in enumerate((-96, 96)):
        style = theme.seat_style(seat)
        art.line([(x - 40, 44), (x, -54), (x + 40, 44)], theme.MIST, 2)
        art.shape(shapes.marker_points(style.shape, (x, 25), 15), style.on_night)
        art.shape(
            [(x + across, 44 + down / 2) for across, down in shapes.arc((0, 0), 44, 0, math.pi)], theme.PAPER
        )
    return shapes.gold_star(art, (0, -76), 24)
