"""The screen after a stop: the run, the medals that it earned, and buttons for what to do next."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from pygame import FRect

from game.core.play.match import Match
from game.core.words import _, ngettext
from game.games.stroke_star.rules import Race
from game.games.stroke_star.solo import flicks_made
from game.games.stroke_star.view.board import marks
from game.games.stroke_star.view.ending import story
from game.scenes import parts
from game.scenes.faces import draw_face
from game.sky.library.books import Page
from game.sky_view.painter import Painter
from game.sky_view.sheet import Sheet
from game.ui import particles, theme
from game.ui.app import App
from game.ui.layout import STAGE, centred, columns
from game.ui.motion import Beat
from game.ui.phone.panels import Choices, Panel
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.theme import SeatStyle
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Widget
from game.voyage import stops
from game.voyage.journeys.journeys import Visit
from game.voyage.stops import Medal
from game.voyage.view import medals

_PICTURE = FRect(90, 220, 1000, 707)
_SIDE = FRect(1140, 220, 690, 707)
_ROW = 112
_PAUSE = 0.4


class Arrival(Scene):
    open_to_phones = True

    def __init__(
        self,
        app: App,
        page: Page,
        match: Match[Race],
        before: Visit,
        after: Visit,
        news: Sequence[str],
        ways_on: Sequence[Button],
        chapter: Callable[[Canvas, FRect], object],
        styles: Sequence[SeatStyle],
        completed: str,
    ) -> None:
        """`completed` is the name of the chapter, if this run has just finished it."""
        super().__init__(app)
        self.page, self.match, self._news, self._ways_on = page, match, news, ways_on
        self._paint_chapter, self._styles, self._completed = chapter, styles, completed
        self._before, self._after, self._earned = before, after, stops.earned(page, match)
        self._medals, self.shining = medals.shown(page, after), set(before.medals)
        for medal in self._earned:
            self.timeline.add(Beat(_PAUSE), Beat(0, begin=partial(self._award, medal)))
        if news:
            self.timeline.add(Beat(_PAUSE), Beat(0, begin=partial(app.sound.play, "fanfare")))
        if completed:
            self.music = "podium"
            for x in (420, 960, 1500):
                self.timeline.linger(particles.sparks((x, 120), [theme.GOLD, theme.PAPER], 30, 520, 2.6))

    @property
    def busy(self) -> bool:
        """Always False, so that input is not held up while the medals are awarded."""
        return False

    @property
    def headline(self) -> str:
        page, rival = self.page, self.match.players[-1].name
        if self._completed:
            return _("{name} is complete!", name=self._completed)
        if page.par and self._earned:
            return ngettext(
                "The star in {n} flick!", "The star in {n} flicks!", flicks_made(self.match.state)
            )
        if stops.task_of(page) == "cut":
            return _("Cut, and just in time!") if self._earned else _("{name} got away", name=rival)
        if stops.task_of(page) == "hold" and self._earned:
            return _("{name} is held off!", name=rival)
        return story.announcement(self.match) if self.match.state.winners else story.ending(self.match)

    def widgets(self) -> Iterator[Widget]:
        line = centred((STAGE.centerx, parts.FOOT + 22), 340 * len(self._ways_on), parts.BUTTON_HEIGHT)
        yield from flow.row(self._ways_on, line, "fill", 24)

    def phone_panel(self, person: str) -> Panel:
        return Panel(self.headline, (Choices(tuple(self.phone_choices())),))

    def draw(self, canvas: Canvas) -> None:
        canvas.layer(("arrival", id(self)), self._paint)
        for medal in self._medals:
            medals.draw(canvas, self._place(medal), 40, won=medal in self.shining, empty=theme.MIST)

    def _place(self, medal: Medal) -> tuple[float, float]:
        return _SIDE.x + 76, _SIDE.y + 236 + _ROW * self._medals.index(medal)

    def _award(self, medal: Medal) -> None:
        new = medal not in self.shining
        self.shining.add(medal)
        self.app.sound.play("sparkle" if new else "tick")
        self.timeline.linger(
            particles.sparks(self._place(medal), [theme.GOLD, theme.WHITE], 24 if new else 6, 170)
        )

    def _paint(self, canvas: Canvas) -> None:
        race, styles = self.match.state, self._styles
        backdrops.night(canvas)
        canvas.text(self.headline, (STAGE.centerx, 92), theme.HEADLINE, theme.PAPER, "center", width=1776)
        canvas.text(self._remark(), (STAGE.centerx, 168), theme.ASIDE, theme.MIST, "center", width=1700)
        sheet = Sheet.fitted(race.sky, _PICTURE)
        Painter(sheet).draw(canvas, race.stardust)
        marks.draw_marks(canvas, sheet, race, styles)
        marks.draw_dots(canvas, sheet, race, styles)
        parts.card(canvas, _SIDE)
        party = self.match.players[0].team or self.match.players[:1]
        cast = [*party, *self.match.players[1:]]
        faces = centred((_SIDE.centerx, _SIDE.y + 96), min(160 * len(cast), _SIDE.w - 30), 10)
        for player, place in zip(cast, columns(faces, len(cast), 0), strict=True):
            pleased = bool(self._earned) == (player in party)
            draw_face(canvas, player, 0, place.center, min(66, place.w * 0.42), "glad" if pleased else "sad")
        for medal in self._medals:
            (x, y), colour = self._place(medal), theme.PAPER if medal in self._after.medals else theme.MIST
            canvas.text(medals.goal(self.page, medal), (x + 70, y), theme.TITLE, colour, width=_SIDE.w - 170)
        room = FRect(_SIDE.x + 36, _SIDE.bottom - 166, _SIDE.w - 72, 150)
        canvas.block(" ".join(self._news), room, theme.NAME, theme.GOLD)
        if not (self.page.par or self._earned):
            canvas.block(self.page.sky.idea, room.move(0, -170), theme.ASIDE, theme.MIST)
        elif not self.page.par:
            self._paint_chapter(canvas, FRect(_SIDE.x + 120, _SIDE.y + 310, _SIDE.w - 240, 210))
        if self.page.par and not self._news:
            self._paint_chapter(canvas, room.inflate(-200, -30))

    def _remark(self) -> str:
        if not self._earned:
            return (
                _("It counts as done, and its medal can wait.")
                if self._after.done and not self.shining
                else ""
            )
        if self.page.par and self._after.flicks < self._before.flicks:
            return _("A new best!")
        return (
            _("Each medal may come from a different run.")
            if len(self._after.medals) < len(self._medals)
            else self.page.sky.name
        )
