"""Tonight's sky and those of past days, with the household's scores and the party's streak."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from functools import partial

from pygame import FRect

from game.core.records.record import team_of
from game.core.words import _, ngettext
from game.games.stroke_star.par import par
from game.scenes import parts
from game.scenes.results import podium
from game.sky.library.books import HIGHEST_PAR, Page
from game.sky.model import Sky
from game.sky_view.dots import draw_dot
from game.sky_view.painter import Painter
from game.sky_view.sheet import Sheet
from game.ui import theme
from game.ui.app import App
from game.ui.layout import MARGIN, rows
from game.ui.phone.panels import Choices, Panel, choice_for
from game.ui.render import backdrops
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Chip, Widget
from game.voyage import daily
from game.voyage.chapters import Stop
from game.voyage.daily import sky_of
from game.voyage.journeys import journeys
from game.voyage.journeys.journeys import Visit
from game.voyage.journeys.party import as_they_are_now
from game.voyage.view import card, medals
from game.voyage.view.phone_buttons import setting_out
from game.voyage.view.table.trip import Trip
from game.voyage.view.travellers import Travellers

_POSTER = FRect(MARGIN, 180, 1200, 670)
_WEEK = FRect(MARGIN, 880, 1200, 60)
_SCORES = FRect(card.FOOT.x, card.CARD.y + 400, card.FOOT.w, 356)
_DAYS_SHOWN, _SCORES_SHOWN = 7, 7


@dataclass
class _DayChip(Chip):
    """A day of the month, with a star that is lit if the party reached that day's."""

    won: bool = False

    def _face(self, canvas: Canvas, rect: FRect, ink: str) -> None:
        canvas.text(self.label, (rect.centerx - 18, rect.centery), theme.LABEL, ink, "center", width=50)
        medals.draw(canvas, (rect.centerx + 22, rect.centery), 13, won=self.won, empty=ink)


class Tonight(Scene):
    """One day's sky, and a week of days to choose from."""

    open_to_phones = True

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.today = self.day = date.today()
        self.trip = Trip(app, [], "voyage")
        self.scores: list[tuple[str, Visit]] = []
        self._stops: dict[date, Stop] = {}
        self._sky: Sky | None = None

    @property
    def stop(self) -> Stop | None:
        """The chosen day's stop, or None until its sky and par are ready."""
        return self._stops.get(self.day)

    def enter(self) -> None:
        self.trip = Trip(self.app, [], "voyage")
        if self.today != date.today():
            self.day = date.today() if self.day == self.today else min(self.day, date.today())
            self.today = date.today()
        self.awaited, self._sky, self.scores = None, None, []
        if stop := self.stop:
            self.trip.logbook.recover([stop])
            self._sky = stop.page.sky
            self.scores = sorted(self._scores(stop), key=lambda each: (each[1].flicks, -len(each[1].medals)))
        elif played := daily.played_on(self.app.home, self.day):
            self._find_par(*played)
        else:
            self.after(
                partial(sky_of, self.day), lambda sky: self._find_par(daily.key_of(self.day, sky), sky)
            )

    def update(self, seconds: float) -> bool:
        if past_midnight := self.today != date.today():
            self._turn_to(self.day)
            self.controls.refresh()
        return super().update(seconds) or past_midnight

    def widgets(self) -> Iterator[Widget]:
        if self.stop:
            yield from card.buttons(self.trip, self.stop)
        yield from flow.row(list(self._week_buttons()), _WEEK, "fill")
        name, change = self.trip.logbook.traveller.name, lambda: self.app.push(Travellers(self.app, "voyage"))
        who = Button("who-plays", _("Who plays: {name}", name=name), change)
        yield from flow.bar([Button("back", _("Back"), self.back)], [who], parts.FOOT_LINE)

    def phone_panel(self, person: str) -> Panel:
        days = (choice_for(each, each.tip) for each in self.controls.listed() if isinstance(each, _DayChip))
        buttons = setting_out(self.app, self.phone_choices(), self.trip.logbook.party)
        return Panel(self._title, (buttons, Choices(tuple(days))), self.day)

    @property
    def _title(self) -> str:
        return _("Tonight’s sky") if self.day == self.today else _("An earlier night’s sky")

    def _week_buttons(self) -> Iterator[Button]:
        def back(days: int) -> date:
            return self.today - timedelta(max(days, 0))

        ago, won = (self.today - self.day).days, daily.days_won(self.trip.journey)
        latest = ago - ago % _DAYS_SHOWN
        yield Button("earlier", _("Earlier"), partial(self._turn_to, back(latest + _DAYS_SHOWN)))
        for days in reversed(range(latest, latest + _DAYS_SHOWN)):
            day = back(days)
            yield _DayChip(
                f"days-ago-{days}",
                str(day.day),
                partial(self._turn_to, day),
                chosen=day == self.day,
                won=str(day) in won,
                tip=parts.day(day),
            )
        why_not = "" if latest else _("Tomorrow there is another.")
        yield Button("later", _("Later"), partial(self._turn_to, back(latest - 1)), disabled=why_not)

    def draw(self, canvas: Canvas) -> None:
        backdrops.milky_way(canvas)
        canvas.text(self._title, (MARGIN, 70), theme.HEADLINE, theme.PAPER, width=760)
        canvas.text(parts.day(self.day), (MARGIN, 138), theme.ASIDE, theme.MIST, width=500)
        self._draw_streak(canvas)
        if self._sky:
            sheet = Sheet.fitted(self._sky, _POSTER)
            canvas.layer(("tonight", self._sky), Painter(sheet).draw, _POSTER.inflate(80, 90))
            draw_dot(canvas, sheet, self._sky.starts[0], theme.seat_style(0), 1.4)
        if stop := self.stop:
            visit = stop.visit(self.trip.journey)
            key = "tonight's card", stop.page, visit, *self.scores
            canvas.layer(key, partial(self._paint_card, stop.page, visit), card.CARD.inflate(70, 80))
        else:
            canvas.text(_("Drawing it…"), card.CARD.center, theme.ASIDE, theme.MIST, "center")

    def _draw_streak(self, canvas: Canvas) -> None:
        if days := daily.streak(self.trip.journey, self.today):
            words = ngettext("A streak of {n} night", "A streak of {n} nights", days)
            canvas.text(words, (_POSTER.right - 54, 134), theme.TITLE, theme.GOLD, "midright", width=600)
            medals.draw(canvas, (_POSTER.right - 20, 134), 20, won=True)
        else:
            words = _("Reach the star to start a streak.")
            canvas.text(words, (_POSTER.right, 138), theme.ASIDE, theme.MIST, "midright", width=660)

    def _paint_card(self, page: Page, visit: Visit, canvas: Canvas) -> None:
        backdrops.paper(canvas, card.CARD, 16)
        par_words = _("Par {par}", par=page.par)
        canvas.text(par_words, (_SCORES.x, card.CARD.y + 62), theme.NAME, theme.DARK_GOLD, width=240)
        canvas.text(page.sky.name, (_SCORES.x, card.CARD.y + 132), theme.TITLE, theme.INK, width=_SCORES.w)
        card.paint_goals(canvas, page, visit, card.CARD.y + 200)
        canvas.text(
            _("Our scores"), (_SCORES.x, _SCORES.y - 32), theme.NAME, theme.DARK_GOLD, width=_SCORES.w
        )
        if not self.scores:
            words = _("Nobody here has reached this star yet.")
            canvas.paragraph(words, _SCORES.move(0, 24).topleft, theme.PROSE, theme.FAINT_INK, _SCORES.w)
        for rect, (name, score) in zip(rows(_SCORES, _SCORES_SHOWN, 4), self.scores, strict=False):
            place = 1 + sum(other.flicks < score.flicks for _name, other in self.scores)
            podium.draw_medal(canvas, min(place, len(podium.METALS)), (rect.x + 20, rect.centery), 20)
            canvas.text(name, (rect.x + 56, rect.centery), theme.PROMPT, theme.INK, width=220)
            flicks = ngettext("{n} flick", "{n} flicks", score.flicks)
            canvas.text(flicks, (rect.right - 76, rect.centery), theme.BODY, theme.INK, "midright", width=126)
            for number, medal in enumerate(medals.shown(page, score)):
                medals.draw(
                    canvas, (rect.right - 54 + 23 * number, rect.centery), 11, won=medal in score.medals
                )

    def _scores(self, stop: Stop) -> Iterator[tuple[str, Visit]]:
        """Yield each party that has reached the star, under the names that it has now."""
        for journey in journeys.everybodys(self.app.home):
            if (visit := stop.visit(journey)).flicks:
                yield team_of(as_they_are_now(self.app.home, journey.party)).name, visit

    def _turn_to(self, day: date) -> None:
        self.app.crossfade()
        self.day = day
        self.enter()

    def _find_par(self, key: str, sky: Sky) -> None:
        def show(flicks: int | None) -> None:
            self._stops[self.day] = Stop(key, Page(par=flicks or HIGHEST_PAR, sky=sky))
            self._turn_to(self.day)

        self.app.crossfade()
        self._sky = sky
        self.after_task(par(sky), show)
