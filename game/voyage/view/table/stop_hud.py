"""A stop at the table: its goals beside the sheet, the ghost of the best run, and a first stroke to copy."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from pygame import K_g, K_h

from game.core.errors import RefusedError
from game.core.plane import Line
from game.core.play.match import Match
from game.core.play.reel import Reel
from game.core.words import _
from game.games.stroke_star import entries
from game.games.stroke_star.rules import Race
from game.games.stroke_star.solo import flicks_made
from game.games.stroke_star.view.board.camera import Camera
from game.games.stroke_star.view.hud import corners
from game.games.stroke_star.view.hud.contest import Contest
from game.games.stroke_star.view.solo import Par, Solo
from game.sky.library.bests import Best
from game.sky.library.books import Page
from game.sky_view.sheet import Sheet, cached_per_sheet
from game.ui import theme
from game.ui.render import shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.theme import SeatStyle
from game.ui.widgets.basic import Button
from game.voyage.stops import task_of
from game.voyage.view import medals

_BELOW = 756  # The y just below the players' corners.


class StopHud(Contest):
    """What the race table shows for a stop, besides the race itself."""

    for_learners = True

    def __init__(self, page: Page, *, coaches: bool = False, pencil: str = "") -> None:
        self.page, self.coaches, self._pencil = page, coaches, medals.COLOURS.get(pencil)
        self.needs_an_obstacle = task_of(page) == "hold"
        self._solo = Solo(Par(page.par, None)) if page.par else None
        self._ghost: Reel[Race] | None = None
        self._remember_ghost: Callable[[bool], object] = bool
        self.ghost_shown = self.hint_offered = self.hint_shown = False

    def with_a_best(self, best: Match[Race]) -> None:
        if self.page.par:
            score = Best.of(flicks_made(best.state), best.players[0])
            self._solo = Solo(Par(self.page.par, score))

    def with_a_ghost(self, best: Match[Race], *, shown: bool, remember: Callable[[bool], object]) -> None:
        if self.page.par and best.state.sky.outline == self.page.sky.outline:
            self._ghost, self.ghost_shown, self._remember_ghost = (
                Reel(best.engine, best.record),
                shown,
                remember,
            )

    def styles(self, match: Match[Race]) -> list[SeatStyle]:
        own, *others = super().styles(match)
        if self._pencil:
            own = replace(own, on_paper=self._pencil.on_paper, on_night=self._pencil.on_night)
        return [own, *others]

    def goal(self) -> str:
        """Return the words that say what to do on a page that has a rival."""
        return medals.goal(self.page, "star")

    def advice(self) -> str:
        """Return the sentence under a race's goal, which says how the rival plays."""
        return self.page.rival.style if self.page.rival else ""

    def progress(self, race: Race) -> str:
        return "" if self._solo or self.page.task else super().progress(race)

    def aside(self, race: Race) -> str:
        return "" if self._solo else super().aside(race)

    def ending(self, match: Match[Race]) -> str:
        return self._solo.ending(match) if self._solo else super().ending(match)

    def offers(self, race: Race) -> list[Button]:
        offers = []
        if self.hint_offered and not self.hint_shown and self._is_at_the_start(race):
            offers.append(Button("hint", _("Show me a start"), self._show_the_hint, shortcut=K_h))
        if self._ghost:
            label, tip = (
                _("Hide ghost") if self.ghost_shown else _("Ghost"),
                _("Your best run, to race against"),
            )
            offers.append(Button("ghost", label, self._toggle_the_ghost, shortcut=K_g, tip=tip))
        return offers

    def draw_on_paper(self, canvas: Canvas, camera: Camera, race: Race) -> None:
        sheet = camera.sheet
        if self._ghost and self.ghost_shown:
            for line in self._ghost.whole.state.paths[0].strokes:
                canvas.paint(_dashed(sheet, line, theme.FAINT_INK), opacity=0.55)
            dot = self._ghost.at(min(race.round, len(self._ghost.record.log)))[1].dots[0]
            canvas.paint(Art().disc((0, 0), 12, theme.WHITE, theme.FAINT_INK, 3), sheet.at(dot), 0.7)
        if self.hint_shown and self._is_at_the_start(race) and not camera.gliding:
            with suppress(RefusedError):
                verb, points, beyond = entries.read(self.page.route[0])
                first = (race.dots[0], *points) if verb == "stroke" else points
                for line in filter(None, (first, beyond)):
                    canvas.paint(_dashed(sheet, line, theme.DARK_GOLD))
                    canvas.paint(shapes.marker("circle", 8, theme.GOLD, theme.DARK_GOLD), sheet.at(line[-1]))

    def draw_score(self, canvas: Canvas, match: Match[Race], race: Race) -> None:
        left, right, width = corners.column(0).centerx, corners.column(1).centerx, corners.WIDTH
        canvas.paragraph(
            race.sky.idea, (left, _BELOW), theme.CAPTION, theme.PAPER, width, "center", height=210
        )
        if not self._solo:
            words = self.goal()
            canvas.paragraph(words, (right, _BELOW), theme.NAME, theme.GOLD, width, "center", height=90)
            if self.page.rival and not self.page.task:
                at = right, _BELOW + 64
                canvas.paragraph(self.advice(), at, theme.CAPTION, theme.MIST, width, "center", height=150)
            return
        self._solo.draw_score(canvas, match, race)
        if race.sky.stardust:
            words = _("Stardust: {number} of {count}", number=race.dust_of(0), count=len(race.sky.stardust))
            colour = theme.MIST if race.stardust else theme.GOLD
            canvas.paragraph(words, (right, _BELOW), theme.LABEL, colour, width, "center", height=80)

    def _is_at_the_start(self, race: Race) -> bool:
        return race.seat == 0 and (self.page.task is not None or race.round == 1)

    def _show_the_hint(self) -> None:
        self.hint_shown = True

    def _toggle_the_ghost(self) -> None:
        self.ghost_shown = not self.ghost_shown
        self._remember_ghost(self.ghost_shown)


@cached_per_sheet(32)
def _dashed(sheet: Sheet, line: Line, colour: str) -> Art:
    points = sheet.line(line)
    return Art().line(points, theme.WHITE, 8, opacity=0.8).line(points, colour, 4, dash=(4, 9))
