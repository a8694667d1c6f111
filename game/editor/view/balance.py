"""The Balance card: computers play the sky while it is being edited."""

import math
from collections.abc import Callable, Iterator
from functools import cache, partial

from pygame import FRect

from game.core.words import N_, _, ngettext
from game.editor.balance_run import BalanceRun, course_of
from game.editor.parts import DOTS, with_points
from game.editor.sky_file import SkyFile
from game.editor.tally import ENOUGH_TO_ADVISE, GAMES, Rate, Suggestion, fairer
from game.editor.view import feedback
from game.editor.view.viewport import heat_picture
from game.games.stroke_star.view.sheet import Sheet
from game.sky.model import DOT_LETTERS
from game.ui import flow, shapes, theme
from game.ui.art import Art
from game.ui.canvas import Anchor, Canvas
from game.ui.widgets import Button, Chip, Widget

CARD = FRect(1568, 340, 328, 616)
_INSIDE = CARD.inflate(-36, -28)
_GAMES_A_HEAT_MAP = 5


class Balance:
    def __init__(self, file: SkyFile, tell: Callable[[str], object]) -> None:
        self.file, self._tell = file, tell
        self.run: BalanceRun | None = None
        self.suggestion: Suggestion | None = None
        self.show_heat = True
        self._following = False  # Whether a change to the sky starts the games again.
        self._heat: tuple[bytes, tuple[int, int]] = b"", (0, 0)
        self._was_running = False

    @property
    def heat(self) -> tuple[bytes, tuple[int, int]]:
        return self._heat if self.show_heat and self.run else (b"", (0, 0))

    def start(self) -> None:
        self.stop()
        self.run, self._following, self._heat = BalanceRun(self.file.sky), True, (b"", (0, 0))

    def stop(self) -> None:
        self._following = False
        if self.run:
            self.run.stop()

    def update(self, *, playable: bool) -> bool:
        """Returns whether there is anything new to show."""
        if self.run and self.run.course != course_of(self.file.sky):
            self.run.stop()
            self.run = self.suggestion = None
        if not self.run:
            if self._following and playable:
                self.start()
            return False
        news, count = self.run.update(), len(self.run.tally.games)
        if news and (count == 1 or count % _GAMES_A_HEAT_MAP == 0):
            self._heat = heat_picture(self.run.tally.heat)
        was_running, self._was_running = self._was_running, self.run.running
        if was_running and not self._was_running and self._following and count < GAMES:
            self._following = False
            self._tell(_("The computers stopped playing before they had finished"))
        return news or was_running != self._was_running

    def widgets(self, unplayable: str) -> Iterator[Widget]:
        run, row = self.run, FRect(_INSIDE.x, _INSIDE.bottom - 58, _INSIDE.w, 58)
        if not run:
            yield Button("test-the-balance", _("Test the balance"), self.start, rect=row, disabled=unplayable)
            return
        toggle, tip = (
            partial(setattr, self, "show_heat", not self.show_heat),
            _("A heat map of where the pencils went"),
        )
        paths = Chip("paths", _("Paths"), toggle, chosen=self.show_heat, tip=tip)
        end = Chip("stop", _("Stop"), self.stop) if run.running else Chip("close", _("Close"), self._close)
        yield from flow.row([paths, end], row, "fill", 8)
        above = row.move(0, -68)
        if self.suggestion:
            label = _("Move dot {letter} there", letter=DOT_LETTERS[self.suggestion.dot])
            yield Button("move-dot", label, self._accept, rect=above)
        else:
            wait = ngettext("Wait for {n} game", "Wait for {n} games", ENOUGH_TO_ADVISE)
            early = wait if len(run.tally.finished) < ENOUGH_TO_ADVISE else ""
            tip = _("Suggests where to move a dot")
            yield Button(
                "make-it-fair", _("Make it fair"), self._suggest, rect=above, disabled=early, tip=tip
            )

    def draw(self, canvas: Canvas) -> None:
        x, y = _INSIDE.x, _INSIDE.y + 22
        title = canvas.text(_("Balance"), (x, y), theme.NAME, theme.PAPER, width=_INSIDE.w * 0.55)
        if not self.run:
            words = _("Is your sky fair? Two computers can play it over and over while you go on drawing.")
            canvas.paint(_scales(), (_INSIDE.centerx, y + 150))
            canvas.block(words, FRect(x, y + 290, _INSIDE.w, 200), theme.BODY, theme.MIST)
            return
        tally = self.run.tally
        count = len(tally.games)
        done, room = _("{count} of {total}", count=count, total=GAMES), _INSIDE.right - title.right - 8
        canvas.text(done, (_INSIDE.right, y + 3), theme.FINE, theme.MIST, "midright", width=room)
        canvas.panel(FRect(x, y + 28, _INSIDE.w, 8), 4, theme.NIGHT)
        canvas.panel(FRect(x, y + 28, round(_INSIDE.w * count / GAMES), 8), 4, theme.GOLD)
        if not tally.finished:
            if count or self.run.running:
                words = _("No game has ended yet") if count else _("Sharpening the pencils…")
                canvas.paragraph(words, (x, y + 72), theme.BODY, theme.MIST, _INSIDE.w)
            return
        dots = [theme.seat_style(seat).on_night for seat in (0, 1)]
        _draw_rate(canvas, y + 66, (_("Dot A"), _("Dot B")), tally.dot_a, dots)
        _draw_rate(
            canvas, y + 206, (_("Player 1"), _("Player 2")), tally.player_one, [theme.PAPER, "#8189B3"]
        )
        rounds = ngettext("{n} round", "{n} rounds", round(tally.rounds))
        cuts = ngettext("{n} cut", "{n} cuts", round(tally.cuts))
        typical = _("Typically {rounds}, {cuts}", rounds=rounds, cuts=cuts)
        canvas.paragraph(typical, (x, y + 352), theme.FINE, theme.PAPER, _INSIDE.w, height=64)
        if unfinished := count - len(tally.finished):
            words = ngettext("{n} never ended", "{n} never ended", unfinished)
            canvas.text(words, (x, y + 414), theme.FINE, theme.LIGHT_ALARM, width=_INSIDE.w)

    def draw_suggestion(self, canvas: Canvas, sheet: Sheet) -> None:
        if self.suggestion:
            dot, to = self.suggestion
            colour = theme.seat_style(dot).on_paper
            feedback.draw_line(canvas, sheet, [sheet.sky.starts[dot], to], colour, 2)
            canvas.paint(Art().disc((0, 0), 18, theme.WHITE, colour, 4), sheet.at(to))
            canvas.text(DOT_LETTERS[dot], sheet.at(to), theme.SMALL, colour, "center")

    def _close(self) -> None:
        self.stop()
        self.run = self.suggestion = None

    def _suggest(self) -> None:
        assert self.run
        rate, roles = self.run.tally.dot_a, self.run.tally.player_one
        if not rate.lopsided and roles.lopsided:
            self._tell(_("The dots are even. The edge comes from the order of play, which a series swaps."))
        elif not rate.lopsided:
            self._tell(_("It is already fair, as far as these games can tell"))
        elif suggestion := fairer(self.file.sky, rate):
            self.suggestion = suggestion
        else:
            self._tell(_("There is no room to even it out by moving a dot. Try moving the star."))

    def _accept(self) -> None:
        assert self.suggestion
        self.file.change(with_points(self.file.sky, {DOTS[self.suggestion.dot]: (self.suggestion.to,)}))
        self.suggestion, self._following = None, True


def _draw_rate(canvas: Canvas, y: float, names: tuple[str, str], rate: Rate, colours: list[str]) -> None:
    """Two shares of one bar, with the margin of error across their meeting."""
    bar, first = FRect(_INSIDE.x, y + 54, _INSIDE.w, 16), round(rate.share * 100)
    sides: tuple[tuple[Anchor, float, int], ...] = (
        ("midleft", bar.x, first),
        ("midright", bar.right, 100 - first),
    )
    for name, (anchor, x, percent) in zip(names, sides, strict=True):
        canvas.text(name, (x, y), theme.FINE, theme.MIST, anchor, width=bar.w / 2 - 4)
        canvas.text(f"{percent}%", (x, y + 30), theme.LABEL, theme.PAPER, anchor)
    canvas.panel(bar, 4, colours[1])
    canvas.panel(bar.move_to(w=round(bar.w * rate.share)), 4, colours[0])
    low, high = (bar.x + bar.w * min(max(rate.share + way * rate.margin, 0), 1) for way in (-1, 1))
    canvas.panel(FRect(low, bar.centery - 2, round(high - low), 4), 1, theme.NIGHT)
    canvas.text(f"±{rate.margin * 100:.0f}", (bar.centerx, y + 30), theme.FINE, theme.MIST, "center")
    verdict = _("Too early to tell") if rate.margin > 0.15 else _("About even")
    if rate.lopsided:
        far = abs(rate.share - 0.5) > 0.25
        lead = N_("{name} is far ahead") if far else N_("{name} has the edge")
        verdict = lead.filled(name=names[rate.share < 0.5])
    canvas.text(
        verdict, (bar.x, y + 92), theme.FINE, theme.GOLD if rate.lopsided else theme.MIST, width=bar.w
    )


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
