"""Playing one hole. Each golfer has a solo run of their own, and the table passes on after every flick."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from game.catalog import GAMES
from game.core.errors import RefusedError
from game.core.play.match import Match
from game.core.records.record import Player
from game.core.words import _
from game.flicking.paths import Path
from game.games.stroke_star.engine import ENGINE
from game.games.stroke_star.rules import Race
from game.games.stroke_star.solo import flicks_made
from game.games.stroke_star.view.table import RaceTable
from game.scenes.dialogs.question import Question
from game.ui.app import App
from game.ui.phone.panels import Panel
from game.ui.widgets.basic import Button
from game.voyage import stops
from game.voyage.chapters import Stop
from game.voyage.golf.course import Course
from game.voyage.golf.round import OVER_PAR, Round, finished, most_on
from game.voyage.journeys.journeys import Play
from game.voyage.journeys.party import settle
from game.voyage.logbook import Logbook
from game.voyage.view.golf.finish import Finish
from game.voyage.view.golf.hud import HoleHud
from game.voyage.view.table.mode import StopMode


class HoleTable(RaceTable):
    """One golfer's turn at the table. The others count as seated, so that their phones wait for theirs."""

    fade_seconds = 0.1  # The fade is over before the next golfer can begin to aim.

    def __init__(self, app: App, mode: StopMode, hud: HoleHud, after_a_flick: Callable[[], object]) -> None:
        super().__init__(app, GAMES["stroke-star"], mode, hud)
        self._hud, self._after_a_flick = hud, after_a_flick
        self._flicks_seen = len(self.match.record.log)
        if len(self.seated) > 1:
            self.herald.announce(self.shown, self.holders[0])

    @property
    def seated(self) -> Sequence[Player]:
        return self._hud.round.golfers

    def own_phone_panel(self, person: str) -> Panel:
        """A golfer who waits is told when their flick is the next."""
        panel = super().own_phone_panel(person)
        if person != self._hud.golfer.person and any(each.person == person for each in self._hud.up_next):
            return Panel(_("You are up next"), panel.parts)
        return panel

    def update(self, seconds: float) -> bool:
        moving, flicks = super().update(seconds), len(self.match.record.log)
        if self.idle and flicks > self._flicks_seen and not self.match.over:
            self._flicks_seen = flicks
            self._after_a_flick()
        return moving


class Hole:
    """Leads the golfers through one hole, and keeps every flick on their card."""

    def __init__(self, app: App, course: Course, played: Round, hole: Stop) -> None:
        self._app, self._course, self._round, self._hole = app, course, played, hole
        self._lines: dict[Player, Path] = {}

    def begin(self) -> None:
        app, page = self._app, self._hole.page
        settle(app.home, "golf")
        Logbook(app.home, self._round.golfers).change()  # This puts the party among the house's journeys.
        try:
            stops.require_sound(page)
        except RefusedError as error:
            app.notify(_("{sky} cannot be played ({reason}).", sky=page.sky.name[:40], reason=error))
            for golfer in self._round.golfers:
                self._pick_up(golfer)
            return
        for golfer in self._round.golfers:
            if log := self._round.play(self._hole, golfer).log:
                with suppress(RefusedError):  # A line that the sky no longer allows is left off the sheet.
                    record = replace(stops.opening(page, golfer), log=log)
                    self._lines[golfer] = Match(ENGINE, record).state.paths[0]
        app.push(self._table())

    def _table(self) -> HoleTable:
        app, page, golfer = self._app, self._hole.page, self._round.queue(self._hole)[0]
        page = replace(page, sky=replace(page.sky, stardust=()))  # Stardust counts for nothing in golf.
        begun = self._round.play(self._hole, golfer)
        record = stops.resumed(page, golfer, begun.log, begun.notes) or stops.opening(page, golfer)
        host = stops.host_for(page, record, app.luck)
        host.savers.append(partial(self._keep, golfer))
        others = {each: line for each, line in self._lines.items() if each != golfer}
        hud = HoleHud(self._round, self._hole, golfer, others)
        mode = StopMode(app, host, hud, lambda match: self._pass_on(), partial(self._give_up_button, golfer))
        return HoleTable(app, mode, hud, partial(self._after_a_flick, golfer))

    def _keep(self, golfer: Player, match: Match[Race]) -> None:
        race, play = match.state, Play(log=match.record.log, notes=match.record.notes)
        if match.over or flicks_made(race) >= most_on(self._hole):
            play = finished(self._hole, play, flicks_made(race) if race.winners else None)
        if play.log:
            self._lines[golfer] = race.paths[0]
        self._note(golfer, play)

    def _note(self, golfer: Player, play: Play) -> None:
        self._round = self._course.note(self._app.home, self._round.golfers, self._hole, golfer, play)

    def _pick_up(self, golfer: Player) -> None:
        self._note(golfer, finished(self._hole, self._round.play(self._hole, golfer)))

    def _after_a_flick(self, golfer: Player) -> None:
        queue = self._round.queue(self._hole)
        if golfer not in queue:
            self._app.notify(_("{name} picks up, at {count} over par.", name=golfer.name, count=OVER_PAR))
        if queue[:1] != [golfer]:
            self._pass_on()

    def _pass_on(self) -> None:
        """Leave the table for the next golfer's or, once the hole is over, for the card or the finish."""
        if self._round.queue(self._hole):
            self._app.swap(self._table())
        elif self._round.up:
            self._app.pop()
        else:
            self._app.swap(Finish(self._app, self._course, self._round))

    def _give_up_button(self, golfer: Player) -> Button:
        app, cost = self._app, _("It counts as {count} over par", count=OVER_PAR)

        def give_up() -> None:
            self._pick_up(golfer)
            self._pass_on()

        def ask() -> None:
            app.push(Question(app, _("Give up this hole?"), cost, _("Give up"), _("Play on"), give_up))

        has_finished = self._round.play(self._hole, golfer).score
        return Button("give-up", _("Give up"), self._pass_on if has_finished else ask, tip=cost)
