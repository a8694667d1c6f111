"""The map of a journey: one chapter's stars, the stop that is chosen, and the other chapters."""

from collections.abc import Iterator, Sequence
from functools import partial

from pygame import FRect

from game.core.words import _, named, ngettext
from game.scenes import parts
from game.scenes.faces import draw_face
from game.ui import particles, theme
from game.ui.app import App
from game.ui.layout import MARGIN, centred, columns
from game.ui.phone.panels import Choice, Choices, Panel
from game.ui.render import backdrops, shapes
from game.ui.render.art import Art
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets import flow
from game.ui.widgets.basic import Button, Look, Patch, Widget
from game.voyage import chapters
from game.voyage.chapters import Chapter, Stop
from game.voyage.journeys.party import Setup
from game.voyage.view import card, figures, medals
from game.voyage.view.phone_buttons import setting_out
from game.voyage.view.table.trip import Trip
from game.voyage.view.travellers import Travellers

_FIGURE = FRect(150, 210, 1050, 490)
_TABS = FRect(MARGIN, 790, card.CARD.x - 40 - MARGIN, 160)


class StarSpot(Patch):
    def draw(self, canvas: Canvas, look: Look) -> None:
        if look.hover or look.focused:
            ring = Art().disc((0, 0), 46, None, theme.WHITE if look.focused else theme.GOLD, 4)
            canvas.paint(ring, self.rect.center, 1 if look.focused else look.hover)


def _draw_flag(canvas: Canvas, star: tuple[float, float]) -> None:
    """Draw the flag that marks a stop with a run under way."""
    pennant = Art().shape([(0, -82), (40, -69), (0, -56)], theme.GOLD)
    canvas.paint(pennant.line([(0, -30), (0, -82)], theme.PAPER, 4), star)


class StarMap(Scene):
    """The screen for choosing a stop of the Voyage or of a book."""

    open_to_phones = True

    def __init__(self, app: App, through: Sequence[Chapter], setup: Setup) -> None:
        super().__init__(app)
        self.chapters, self._setup = through, setup
        self.trip = Trip(app, through, setup)
        self.stop, self._done, self._open = through[0].stops[0], self._stops_done(), list[Stop]()
        self._onward: Stop | None = None  # The next stop, while a chapter just finished is on show.

    @property
    def title(self) -> str:
        return self.chapter.name

    @property
    def chapter(self) -> Chapter:
        return next(chapter for chapter in self.chapters if self.stop in chapter.stops)

    def more(self) -> list[Button]:
        """Return extra buttons for the foot of the screen, to stand before Who plays."""
        return []

    def enter(self) -> None:
        """Reload the journey, and select the run that was left or else the next stop to do."""
        folder, self.trip = self.trip.logbook.folder, Trip(self.app, self.chapters, self._setup)
        journey, done = self.trip.journey, self._stops_done()
        lit, self._done = (done - self._done if folder == self.trip.logbook.folder else set()), done
        self._open = chapters.open_stops(self.chapters, journey)
        last = next((stop for stop in self._open if stop.key == journey.at), None)
        under_way = last if last and self.trip.is_under_way(last) else None
        following = last if last and last not in done else chapters.up_next(self.chapters, journey, last)
        just_finished = last in lit and any(
            last in each.stops and each.is_done(journey) for each in self.chapters
        )
        self.stop = (last if just_finished else under_way or following) or last or self.chapters[0].stops[0]
        self._onward = chapters.up_next(self.chapters, journey) if just_finished else None
        for stop, star in self._places():
            if stop in lit or just_finished:
                self.timeline.linger(particles.sparks(star, [theme.GOLD, theme.WHITE], 18, 190, 2))

    def widgets(self) -> Iterator[Widget]:
        if self._onward:
            onward = Button("onward", _("Travel on"), partial(self._pick, self._onward), main=True)
            yield from flow.row([onward], card.FOOT, "fill")
        else:
            yield from card.buttons(self.trip, self.stop, self._why_not())
        for number, (stop, star) in enumerate(self._places(), 1):
            name = stop.page.sky.name
            yield StarSpot(
                f"stop-{number}", name, partial(self._pick, stop), rect=centred(star, 52, 52), tip=name[:40]
            )
        for number, (chapter, rect) in enumerate(self._tabs(), 1):
            yield Patch(f"chapter-{number}", chapter.name, partial(self._turn_to, chapter), rect=rect)
        who = Button("who-plays", _("Who plays"), lambda: self.app.push(Travellers(self.app, self._setup)))
        yield from flow.bar([Button("back", _("Back"), self.back)], [*self.more(), who], parts.FOOT_LINE)

    def phone_panel(self, person: str) -> Panel:
        stops = (
            Choice(
                f"stop-{number}",
                named(stop.page.sky.name),
                partial(self._pick, stop),
                chosen=stop is self.stop,
            )
            for number, stop in enumerate(self.chapter.stops, 1)
        )
        shown = self.chapter
        others = (
            Choice(f"chapter-{number}", named(each.name), partial(self._turn_to, each), chosen=each is shown)
            for number, each in enumerate(self.chapters, 1)
        )
        lists = [
            setting_out(self.app, self.phone_choices(), self.trip.logbook.party),
            Choices(tuple(stops), named(shown.name)),
        ]
        if len(self.chapters) > 1:
            lists.append(Choices(tuple(others), _("Chapters")))
        return Panel(named(self.stop.page.sky.name), tuple(lists), self.stop.key)

    def draw(self, canvas: Canvas) -> None:
        journey, party = self.trip.journey, self.trip.logbook.party
        key = "star map", self.title, self.chapter, party, tuple(journey.visits.items())
        canvas.layer(key, self._paint)
        card.draw(
            canvas,
            self.stop,
            self.stop.visit(journey),
            self._why_not(),
            under_way=self.trip.is_under_way(self.stop),
        )
        x, y = dict(self._places())[self.stop]
        canvas.paint(Art().line(shapes.arc((0, 0), 50, 0, 6.28), theme.GOLD, 3, dash=(6, 9)), (x, y))
        if self.stop in self._open:
            radius, apart = (38, 0) if len(party) == 1 else (30, 52)
            for place, member in enumerate(party):
                at = x + apart * (place - (len(party) - 1) / 2), y
                draw_face(
                    canvas,
                    member,
                    0,
                    at,
                    radius,
                    "glad" if self.stop in self._done else "keen",
                    slot=(self, place),
                )
        for stop, star in self._places():
            if self.trip.is_under_way(stop):
                _draw_flag(canvas, star)

    def _stops_done(self) -> set[Stop]:
        return {stop for stop in chapters.stops_in(self.chapters) if stop.visit(self.trip.journey).done}

    def _places(self) -> list[tuple[Stop, tuple[float, float]]]:
        return list(
            zip(self.chapter.stops, figures.stars_of(figures.lines_of(self.chapter, _FIGURE)), strict=False)
        )

    def _tabs(self) -> list[tuple[Chapter, FRect]]:
        count = len(self.chapters)
        return list(zip(self.chapters, columns(_TABS, count, 8), strict=True)) if count > 1 else []

    def _why_not(self) -> str:
        if self.stop in self._open:
            return ""
        if (lacking := self.stop.page.medals - chapters.medals_won(self.chapters, self.trip.journey)) > 0:
            return ngettext("An extra: {n} more medal opens it", "An extra: {n} more medals open it", lacking)
        if self.chapter.follows and self.chapter.stops[0] not in self._open:
            return _("Finish chapter {number} first", number=self.chapter.follows)
        return _("Play the stops before it first")

    def _pick(self, stop: Stop) -> None:
        if stop is self.stop and stop in self._open:
            self.trip.play(stop)
        else:
            self.app.crossfade()
            self.stop, self._onward = stop, None

    def _turn_to(self, chapter: Chapter) -> None:
        self.app.crossfade()
        self.timeline.clear()
        self._onward = None
        self.stop = next((stop for stop in chapter.stops if stop not in self._done), chapter.stops[0])

    def _paint(self, canvas: Canvas) -> None:
        journey, chapter = self.trip.journey, self.chapter
        backdrops.milky_way(canvas)
        canvas.text(self.title, (MARGIN, 70), theme.HEADLINE, theme.PAPER, width=700)
        count = sum(
            len(medals.shown(stop.page, stop.visit(journey))) for stop in chapters.stops_in(self.chapters)
        )
        medals.draw(canvas, (MARGIN + 18, 136), 18, won=True)
        number = chapters.medals_won(self.chapters, journey)
        won = ngettext("{number} of {n} medal", "{number} of {n} medals", count, number=number)
        right = canvas.text(won, (MARGIN + 48, 136), theme.NAME, theme.GOLD).right
        canvas.text(
            self.trip.logbook.traveller.name, (right + 24, 138), theme.PROSE, theme.MIST, width=820 - right
        )
        if len(self.chapters) > 1:
            canvas.text(chapter.name, (_TABS.right, 76), theme.TITLE, theme.GOLD, "midright", width=480)
        canvas.text(chapter.idea, (_TABS.right, 128), theme.ASIDE, theme.MIST, "midright", width=480)
        figures.paint(canvas, chapter, journey, _FIGURE, 12)
        for order, (stop, (x, y)) in enumerate(self._places(), 1):
            if stop not in self._done:
                colour = theme.GOLD if stop in self._open else "#8189B3"
                canvas.text(
                    "+" if stop.page.medals else str(order),
                    (x, y),
                    theme.exactly(theme.LABEL),
                    colour,
                    "center",
                )
            if stop in self._open:
                each = medals.shown(stop.page, stop.visit(journey))
                for number, medal in enumerate(each):
                    at = x + 25 * (number - (len(each) - 1) / 2), y + 64
                    medals.draw(canvas, at, 11, won=medal in stop.visit(journey).medals, empty=theme.MIST)
        for each_chapter, rect in self._tabs():
            self._paint_tab(canvas, each_chapter, rect)

    def _paint_tab(self, canvas: Canvas, chapter: Chapter, rect: FRect) -> None:
        chosen, reached = chapter is self.chapter, chapter.stops[0] in self._open
        canvas.panel(rect, 14, theme.NIGHT, opacity=0.55)
        canvas.panel(rect, 14, None, theme.GOLD if chosen else theme.PANEL_EDGE, 3 if chosen else 2)
        figures.paint(canvas, chapter, self.trip.journey, FRect(rect.x + 34, rect.y + 16, rect.w - 68, 72), 3)
        colour, room = theme.PAPER if reached else "#8189B3", rect.w - 10
        number = str(self.chapters.index(chapter) + 1)
        canvas.text(number, (rect.x + 18, rect.y + 24), theme.SMALL, colour, "center")
        canvas.paragraph(
            chapter.idea,
            (rect.centerx, rect.y + 112),
            theme.SMALL,
            colour,
            room,
            "center",
            height=64,
        )
