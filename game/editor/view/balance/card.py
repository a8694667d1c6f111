"""The Balance card: computers play the sky while it is being edited."""

import math
from collections.abc import Callable, Iterator
from functools import cache, partial

from pygame import FRect

from game.core.words import _, ngettext
from game.editor.balance.run import BalanceRun, without_looks
from game.editor.balance.tally import ENOUGH_TO_ADVISE, GAMES, Suggestion, fairer
from game.editor.edits import with_dot
from game.editor.sky_file import SkyFile
from game.editor.view import feedback
from game.editor.view.balance.fair_dots import draw_offer
from game.editor.view.balance.rates import draw_rates
from game.sky.model import DOT_LETTERS
from game.sky_view.sheet import Sheet
from game.ui import theme
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Chip, Widget, choice

CARD = FRect(1568, 340, 328, 616)
_INSIDE = CARD.inflate(-36, -28)
_GAMES_A_HEAT_MAP = 5


class Balance:
    """The card that starts a balance test, shows its results and suggests a fairer dot."""

    def __init__(self, file: SkyFile, tell: Callable[[str], object]) -> None:
        self.file, self._tell = file, tell
        self.run: BalanceRun | None = None
        self.suggestion: Suggestion | None = None
        self.show_heat = True
        self._four = False  # Whether the user last chose to test with four players.
        self._following = False  # Whether a change to the sky starts the games again.
        self._heat: tuple[bytes, tuple[int, int]] = b"", (0, 0)
        self._was_running = False

    @property
    def heat(self) -> tuple[bytes, tuple[int, int]]:
        return self._heat if self.show_heat and self.run else (b"", (0, 0))

    @property
    def players(self) -> int:
        return 4 if self._four and len(self.file.sky.starts) >= 4 else 2

    def start(self) -> None:
        self.stop()
        self.run, self._following, self._heat = BalanceRun(self.file.sky, self.players), True, (b"", (0, 0))

    def stop(self) -> None:
        self._following = False
        if self.run:
            self.run.stop()

    def update(self, *, playable: bool) -> bool:
        """Collect results, restart if the sky has changed, and return whether to redraw."""
        if self.run and self.run.course != without_looks(self.file.sky):
            self.run.stop()
            self.run = self.suggestion = None
        if not self.run:
            if self._following and playable:
                self.start()
            return False
        news, count = self.run.update(), len(self.run.tally.games)
        if news and (count == 1 or count % _GAMES_A_HEAT_MAP == 0):
            heat = self.run.tally.heat
            self._heat = heat.tobytes(), (heat.shape[0], heat.shape[1])
        was_running, self._was_running = self._was_running, self.run.running
        if was_running and not self._was_running and self._following and count < GAMES:
            self._following = False
            self._tell(_("The computers stopped playing before they had finished"))
        return news or was_running != self._was_running

    def widgets(self, unplayable: str) -> Iterator[Widget]:
        run, row = self.run, FRect(_INSIDE.x, _INSIDE.bottom - 58, _INSIDE.w, 58)
        if not run:
            labels = {2: _("For two"), 4: _("For four")}
            chips = choice(row.move(0, -68), "players", labels, self.players, self._choose)
            chips[1].disabled = (
                "" if len(self.file.sky.starts) >= 4 else _("Add dots C and D first, with Dots")
            )
            yield from chips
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
            words = _("Is your sky fair? Computers can play it over and over while you go on drawing.")
            canvas.paint(_scales(), (_INSIDE.centerx, y + 136))
            canvas.block(words, FRect(x, y + 266, _INSIDE.w, 166), theme.BODY, theme.MIST)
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
        draw_rates(canvas, FRect(x, y + 66, _INSIDE.w, 140), tally.by_dot, of_dots=True)
        draw_rates(canvas, FRect(x, y + 220, _INSIDE.w, 140), tally.by_seat, of_dots=False)
        rounds = ngettext("{n} round", "{n} rounds", round(tally.rounds))
        cuts = ngettext("{n} cut", "{n} cuts", round(tally.cuts))
        typical = _("Typically {rounds}, {cuts}", rounds=rounds, cuts=cuts)
        if unfinished := count - len(tally.finished):
            words = ngettext("{n} never ended", "{n} never ended", unfinished)
            canvas.text(words, (x, y + 414), theme.FINE, theme.LIGHT_ALARM, width=_INSIDE.w)
        canvas.paragraph(
            typical, (x, y + 372), theme.FINE, theme.PAPER, _INSIDE.w, height=32 if unfinished else 64
        )

    def draw_suggestion(self, canvas: Canvas, sheet: Sheet) -> None:
        if self.suggestion:
            dot, to = self.suggestion
            colour = theme.seat_style(dot).on_paper
            feedback.draw_line(canvas, sheet, [sheet.sky.starts[dot], to], colour, 2)
            draw_offer(canvas, sheet, dot, to)

    def _choose(self, players: int) -> None:
        self._four = players == 4

    def _close(self) -> None:
        self.stop()
        self.run = self.suggestion = None

    def _suggest(self) -> None:
        assert self.run
        tally = self.run.tally
        by_dot, by_seat = (any(rate.lopsided for rate in rates) for rates in (tally.by_dot, tally.by_seat))
        if by_seat and not by_dot:
            self._tell(_("The dots are even. The edge comes from the order of play, which a series swaps."))
        elif not by_dot:
            self._tell(_("It is already fair, as far as these games can tell"))
        elif suggestion := fairer(self.file.sky, tally.by_dot):
            self.suggestion = suggestion
        else:
            self._tell(_("There is no room to even it out by moving a dot. Try moving the star."))

    def _accept(self) -> None:
        assert self.suggestion
        self.file.change(with_dot(self.file.sky, *self.suggestion))
        self.suggestion, self._following = None, True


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
