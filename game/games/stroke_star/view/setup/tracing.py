"""Tracing a template's ivory stencil onto the sheet."""

from collections.abc import Callable, Iterator
from functools import partial

from game.core.plane import Line, Point
from game.core.words import _
from game.games.stroke_star.stencil import Stencil
from game.scenes import parts
from game.scenes.header import LINE
from game.scenes.pencil import Pose, draw_pencil
from game.sky.model import Sky
from game.sky_view.painter import Painter
from game.sky_view.sheet import Sheet, cached_per_sheet
from game.ui import particles, theme
from game.ui.app import App
from game.ui.input.events import Cancel, Event, PointerMove, Press, Release
from game.ui.layout import STAGE, centred
from game.ui.motion import Beat, ease_in_out
from game.ui.phone.panels import Choices, Panel
from game.ui.render import backdrops
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Widget, bubble

_PAPER = centred((STAGE.centerx, 590), 1290, 912)
_PROMPT = centred((STAGE.centerx, LINE.centery), 860, LINE.h)
_IVORY = "#FFFBEA"
_SCRATCH_EVERY = 0.035
_RUN = 24  # The line is drawn in pieces of this many points, so that finished ones stay cached.


class Tracing(Scene):
    open_to_phones = True

    def __init__(self, app: App, template: Sky, then: Callable[[Sky], object]) -> None:
        super().__init__(app)
        self.stencil, self.sheet, self._then = Stencil(template), Sheet.fitted(template, _PAPER), then
        self._held = False
        self._tip: Point | None = None
        self._traced: Sky | None = None
        self._heard = 0.0

    def widgets(self) -> Iterator[Widget]:
        if not (self.timeline.current or self._traced):
            unstarted = "" if self.stencil.share else _("Nothing is traced yet")
            again = Button("start-again", _("Start again"), self._start_again, disabled=unstarted)
            trace = Button(
                "trace-it-for-me", _("Trace it for me"), self._trace_for_them, main=True, least=250
            )
            back = Button("back", _("Back"), self.back, least=200)
            flow.bar([back], [trace], parts.FOOT_LINE)
            again.rect = trace.rect.move(0, -88)
            yield from (trace, back, again)

    def phone_panel(self, person: str) -> Panel:
        return Panel(_("Trace your sky"), (Choices(tuple(self.phone_choices())),))

    def handle(self, event: Event) -> None:
        match event:
            case Press(at):
                self._held = True
                self._follow(self.sheet.under(at))
            case PointerMove(at) if self._held and not self._traced:
                self._follow(self.sheet.under(at))
            case Release() | Cancel():
                self._held, self._tip = False, None
                self.stencil.lift()

    def update(self, seconds: float) -> bool:
        moving = super().update(seconds)
        if self._traced and not self.timeline.current:
            self._then(self._traced)
        return moving

    def draw(self, canvas: Canvas) -> None:
        share = self.stencil.share
        canvas.layer(("tracing", self.stencil.template), self._paint)
        canvas.panel(_PROMPT, 33, theme.PANEL, theme.GOLD, 3)
        words = (
            _("Keep going: {share:.0%} traced", share=share)
            if share
            else _("Hold the mouse button and trace round the edge")
        )
        words = _("Your sky is ready") if self._traced else words
        canvas.text(words, _PROMPT.center, theme.PROMPT, theme.PAPER, "center", width=_PROMPT.w - 50)
        for run in self.stencil.traced_runs():
            for start in range(0, len(run) - 1, _RUN):
                canvas.paint(_inked(self.sheet, run[start : start + _RUN + 1]))
        if self._tip:
            draw_pencil(canvas, Pose(self.sheet.at(self._tip)), theme.blend(theme.INK, theme.MIST, 0.25))
        elif self._held and not self._traced:
            bubble(canvas, _("Stay close to the edge"), (self.app.pointer[0], self.app.pointer[1] - 24))

    def _paint(self, canvas: Canvas) -> None:
        sheet, template = self.sheet, self.stencil.template
        backdrops.night(canvas)
        parts.heading(canvas, _("Trace your sky"), template.name, 460)
        backdrops.paper(canvas, sheet.rect, 10)
        canvas.slow_layer(("stencil", template), self._draw_stencil, sheet.bleed)

    def _draw_stencil(self, canvas: Canvas) -> None:
        sheet, template = self.sheet, self.stencil.template
        edge, art = sheet.line(template.outline), Art()
        art.shape([(x + 7, y + 11) for x, y in edge], theme.INK, theme.INK, 10, opacity=0.1)
        art.shape([(x + 2, y + 5) for x, y in edge], "#D9C898", "#BFA96E", 3).shape(
            edge, _IVORY, "#CDB985", 3
        )
        Painter(sheet).draw_contents(canvas, art)
        for start in template.starts:
            canvas.paint(Art().disc((0, 0), 9, theme.PAPER_EDGE, "#BFA96E", 2), sheet.at(start))
        Painter(sheet).draw_star(canvas)

    def _follow(self, at: Point) -> None:
        self._tip = self.stencil.follow(at)
        if self.stencil.share - self._heard > _SCRATCH_EVERY:
            self._heard = self.stencil.share
            self.app.sound.play("scratch-short", 0.4)
        if self.stencil.share == 1 and not self.timeline.current:
            self._finish()

    def _finish(self) -> None:
        self._traced, self._tip = self.stencil.sky(), None
        self.timeline.add(Beat(0.8, begin=partial(self.app.sound.play, "chime")))
        self.timeline.linger(
            particles.sparks(self.sheet.at(self._traced.star.at), [theme.GOLD], 24, 200, 0.8)
        )

    def _start_again(self) -> None:
        self.stencil, self._heard = Stencil(self.stencil.template), 0.0

    def _trace_for_them(self) -> None:
        way, done = self.stencil.steady_hand(self.app.luck), 0

        def go_on(share: float) -> None:
            nonlocal done
            until = round(len(way) * ease_in_out(share))
            for point in way[done:until]:
                self._follow(point)
            done = until

        def end() -> None:
            go_on(1)
            self._finish()

        self.timeline.add(Beat(2.2, step=go_on), Beat(0, begin=end))


@cached_per_sheet(256)
def _inked(sheet: Sheet, piece: Line) -> Art:
    return Art().line(sheet.line(piece), theme.INK, 5)
