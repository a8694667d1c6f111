"""Tonight's sky: the same on every machine for a date, with the household's scores."""

from collections.abc import Iterator
from datetime import date
from functools import partial

from pygame import FRect

from game.core.records.record import team_of
from game.core.words import _, ngettext
from game.games.stroke_star.par import par
from game.scenes import parts
from game.scenes.results import podium
from game.sky.library.books import HIGHEST_PAR
from game.sky.model import Sky
from game.sky_view.dots import draw_dot
from game.sky_view.painter import Painter
from game.sky_view.sheet import Sheet
from game.ui import theme
from game.ui.app import App
from game.ui.layout import MARGIN, rows
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Widget
from game.voyage import chapters, stops
from game.voyage.chapters import Stop
from game.voyage.daily import sky_of
from game.voyage.journeys import journeys
from game.voyage.journeys.journeys import Visit
from game.voyage.journeys.party import as_they_are_now
from game.voyage.view import card, medals
from game.voyage.view.table.trip import Trip
from game.voyage.view.travellers import Travellers

_ROWS = rows(FRect(MARGIN, 190, 1200, 750), 7, 12)
_POSTER = FRect(MARGIN, 190, 1200, 690)  # Until there are scores.


class Tonight(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.day, self.trip = date.today(), Trip(app, [], "voyage")
        self.stop: Stop | None = None
        self._sky: Sky | None = None
        self.scores: list[tuple[str, Visit]] = []

    def enter(self) -> None:
        self.trip = Trip(self.app, [], "voyage")
        if self.day != date.today():
            self.day, self.stop, self._sky, self.scores = date.today(), None, None, []
        if not self.stop:
            self.after(partial(sky_of, self.day), self._find_par)
            return
        self.trip.logbook.recover([self.stop])
        self.scores = sorted(self._scores(self.stop), key=lambda each: (each[1].flicks, -len(each[1].medals)))

    def update(self, seconds: float) -> bool:
        if past_midnight := self.day != date.today():
            self.app.crossfade()
            self.enter()
            self.controls.refresh()
        return super().update(seconds) or past_midnight

    def widgets(self) -> Iterator[Widget]:
        if self.stop:
            yield from card.buttons(self.trip, self.stop)
        name, change = self.trip.logbook.traveller.name, lambda: self.app.push(Travellers(self.app, "voyage"))
        who = Button("who-plays", _("Who plays: {name}", name=name), change)
        yield from flow.bar([Button("back", _("Back"), self.back)], [who], parts.FOOT_LINE)

    def draw(self, canvas: Canvas) -> None:
        backdrops.milky_way(canvas)
        canvas.text(_("Tonight’s sky"), (MARGIN, 70), theme.HEADLINE, theme.PAPER, width=1200)
        words = _("{date}. Tomorrow there is another.", date=parts.day(self.day))
        canvas.text(words, (MARGIN, 138), theme.ASIDE, theme.MIST, width=1200)
        if self._sky and not self.scores:
            sheet = Sheet.fitted(self._sky, _POSTER)
            canvas.layer(("tonight", self._sky), Painter(sheet).draw, _POSTER.inflate(80, 90))
            draw_dot(canvas, sheet, self._sky.starts[0], theme.seat_style(0), 1.4)
        if not self.stop:
            canvas.text(_("Drawing it…"), card.CARD.center, theme.ASIDE, theme.MIST, "center")
            return
        card.draw(
            canvas, self.stop, self.stop.visit(self.trip.journey), under_way=self.trip.is_under_way(self.stop)
        )
        if not self.scores:
            words = _("Nobody here has reached tonight’s star yet.")
            canvas.text(words, _POSTER.move(0, 40).midbottom, theme.ASIDE, theme.PAPER, "center", width=1200)
        for rect, (name, visit) in zip(_ROWS, self.scores, strict=False):
            parts.card(canvas, rect)
            place = 1 + sum(other.flicks < visit.flicks for _name, other in self.scores)
            podium.draw_medal(canvas, min(place, len(podium.METALS)), (rect.x + 56, rect.centery), 32)
            canvas.text(name, (rect.x + 116, rect.centery), theme.TITLE, theme.PAPER, width=620)
            flicks = ngettext("{n} flick", "{n} flicks", visit.flicks)
            canvas.text(
                flicks, (rect.right - 200, rect.centery), theme.TITLE, theme.GOLD, "midright", width=250
            )
            for number, medal in enumerate(stops.medals_of(self.stop.page)):
                at = rect.right - 140 + 48 * number, rect.centery
                medals.draw(canvas, at, 19, won=medal in visit.medals, empty=theme.MIST)

    def _scores(self, stop: Stop) -> Iterator[tuple[str, Visit]]:
        """Yield each party that has reached the star, under the names that it has now."""
        for journey in journeys.everybodys(self.app.home):
            if (visit := stop.visit(journey)).flicks:
                yield team_of(as_they_are_now(self.app.home, journey.party)).name, visit

    def _find_par(self, sky: Sky) -> None:
        self.app.crossfade()
        self._sky = sky
        self.after_task(par(sky), partial(self._show, sky))

    def _show(self, sky: Sky, flicks: int | None) -> None:
        self.app.crossfade()
        self.stop = chapters.tonight(self.day, sky, flicks or HIGHEST_PAR)
        self.enter()
