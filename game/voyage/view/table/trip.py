"""Going from stop to stop: opening each one's table, recording the result, and offering the next."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from functools import partial

from pygame import FRect, K_r

from game.catalog import GAMES
from game.core.errors import RefusedError
from game.core.plane import rounded
from game.core.play.match import Match
from game.core.words import _
from game.games.stroke_star.rules import Race
from game.games.stroke_star.view.table import RaceTable
from game.scenes.modes.replay import ReplayMode
from game.scenes.stargazing import real_figure
from game.sky.library import constellations
from game.sky.library.constellations import Constellation
from game.storage.names import unique_name
from game.ui.app import App
from game.ui.render.canvas import Canvas
from game.ui.scene import Scene
from game.ui.widgets.basic import Button
from game.voyage import chapters, stops
from game.voyage.book_faults import route_fault
from game.voyage.chapters import Chapter, Stop
from game.voyage.journeys.journeys import VOYAGE, Journey
from game.voyage.journeys.party import Setup, party_at
from game.voyage.logbook import HELP_AFTER, Logbook
from game.voyage.view import figures, medals
from game.voyage.view.table.arrival import Arrival
from game.voyage.view.table.mode import StopMode
from game.voyage.view.table.stop_hud import StopHud


class Trip:
    """A party's play through some chapters, from a map to each table and back."""

    def __init__(self, app: App, through: Sequence[Chapter], setup: Setup) -> None:
        self.app, self.chapters = app, through
        self.logbook = Logbook(app.home, party_at(app.home, setup))
        self.logbook.recover(chapters.stops_in(through))
        self._under_way: dict[Stop, bool] = {}

    @property
    def journey(self) -> Journey:
        return self.logbook.journey

    def is_under_way(self, stop: Stop) -> bool:
        """Whether the stop has an unfinished run. A screen asks often, so the answer is remembered."""
        if stop not in self._under_way:
            self._under_way[stop] = bool(self.logbook.under_way(stop))
        return self._under_way[stop]

    def play(self, stop: Stop) -> None:
        if table := self._table(stop):
            self.app.push(table)

    def watch(self, stop: Stop) -> None:
        if best := self.logbook.best(stop):
            game, hud = GAMES["stroke-star"], StopHud(stop.page, pencil=self.journey.pencil)
            hud.with_a_best(best)
            self.app.push(RaceTable(self.app, game, ReplayMode(self.app, game, best.record), hud))
        else:
            self.app.notify(_("The record of that game is no longer in the players’ folder."))

    def _go_to(self, stop: Stop) -> None:
        if table := self._table(stop):
            self.app.swap(table)

    def _table(self, stop: Stop) -> Scene | None:
        page, logbook, before = stop.page, self.logbook, self.journey
        try:
            opening = stops.opening(stops.require_sound(page), logbook.traveller)
        except RefusedError as error:
            self.app.notify(_("{sky} cannot be played ({reason}).", sky=page.sky.name[:40], reason=error))
            return None
        host = stops.host_for(page, logbook.under_way(stop) or opening, self.app.luck)
        hud = StopHud(page, coaches=not before.visits, pencil=before.pencil)
        needs_help = stop.visit(before).failures >= HELP_AFTER
        hud.hint_offered = needs_help and bool(page.route) and not route_fault(page)
        if best := logbook.best(stop):
            hud.with_a_best(best)
            hud.with_a_ghost(best, shown=before.ghost, remember=lambda shown: logbook.change(ghost=shown))

        def keep(match: Match[Race]) -> None:
            if stops.is_over(page, match):
                logbook.take_down(stop, match)
                self._light_up(before)
            else:
                logbook.keep_going(stop, match)

        def retry() -> None:
            if host.match.record.log != opening.log and not stops.is_over(page, host.match):
                logbook.take_down(stop, host.match)
            self._go_to(stop)

        def button() -> Button:
            return Button("retry", _("Retry"), retry, shortcut=K_r)

        host.savers.append(keep)
        logbook.change(at=stop.key)
        self._under_way.pop(stop, None)
        return StopMode(self.app, host, hud, partial(self._arrive, stop, before), button).table()

    def _finished_since(self, before: Journey) -> list[Chapter]:
        return [each for each in self.chapters if each.is_done(self.journey) and not each.is_done(before)]

    def _light_up(self, before: Journey) -> None:
        for chapter in self._finished_since(before):
            if chapter.stops[0].key.startswith(VOYAGE) and (real := real_figure(chapter.name)):
                figure = tuple(tuple(map(rounded, line)) for line in real.as_seen())
                now = datetime.now().astimezone().isoformat(timespec="seconds")
                found = Constellation.of(real.name, figure, self.logbook.party, now, real.name)
                constellations.keep(self.app.home, f"{unique_name()}.json", found)

    def _arrive(self, stop: Stop, before: Journey, match: Match[Race]) -> None:
        app, visit = self.app, stop.visit(self.journey)
        following = (
            None if self._finished_since(before) else chapters.up_next(self.chapters, self.journey, stop)
        )
        succeeded = bool(stops.earned(stop.page, match))
        buttons = [Button("back", _("Back"), app.pop)]
        if visit.flicks:
            buttons.append(Button("watch", _("Watch the best run"), partial(self.watch, stop)))
        buttons.append(Button("retry", _("Retry"), partial(self._go_to, stop), not succeeded, shortcut=K_r))
        if following:
            buttons.append(Button("next", _("Next"), partial(self._go_to, following), succeeded))
        elif visit.done:
            buttons = [*buttons[1:], Button("next", _("Go on"), app.pop, succeeded)]
        news = list(self._hand_out(stop, before))

        def paint_chapter(canvas: Canvas, room: FRect) -> None:
            for chapter in self.chapters:
                if stop in chapter.stops:
                    figures.paint(canvas, chapter, self.journey, room, 5)

        styles = StopHud(stop.page, pencil=before.pencil).styles(match)
        completed = "".join(chapter.name for chapter in self._finished_since(before))
        visits = stop.visit(before), visit
        app.swap(Arrival(app, stop.page, match, *visits, news, buttons, paint_chapter, styles, completed))

    def _hand_out(self, stop: Stop, before: Journey) -> Iterator[str]:
        """Yield a sentence for each reward that the run has unlocked, and equip any new pencil."""
        for chapter in self._finished_since(before):
            if stop.key.startswith(VOYAGE):
                yield _("{name} now shines in Our sky!", name=chapter.name)
        were_open = chapters.open_stops(self.chapters, before)
        for each in chapters.open_stops(self.chapters, self.journey):
            if each.page.medals and each not in were_open:
                yield _("Your medals have opened an extra stop: {name}.", name=each.page.sky.name)
        for key, colour in medals.COLOURS.items():
            if before.medals < colour.medals <= self.journey.medals:
                self.logbook.change(pencil=key)
                yield _("You have won the {colour} pencil, and it is in your hand!", colour=colour.name)
