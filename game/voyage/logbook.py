"""A party's journey as it is played: its medals, its best runs, and the runs that are under way."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from msgspec.structs import replace

from game.core.errors import RefusedError
from game.core.play.match import Match
from game.core.records.record import Player, Record, team_of
from game.games.stroke_star.rules import Race
from game.games.stroke_star.solo import flicks_made
from game.storage.home import Home
from game.voyage import stops
from game.voyage.chapters import Stop
from game.voyage.journeys import journeys
from game.voyage.journeys.journeys import Journey, Visit
from game.voyage.journeys.runs import Runs

HELP_AFTER = 2  # A first stroke is offered after this many failures.
_LET_OFF_AFTER = 3  # A task counts as done after this many failures.


class Logbook:
    """Reads and updates one party's journey and runs."""

    def __init__(self, home: Home, party: Sequence[Player]) -> None:
        self.home, self.party, self.traveller = home, tuple(party), team_of(party)
        self.folder = journeys.folder_of(party)
        self.journey: Journey = journeys.of(home, party)

    def change(self, **changes: Any) -> None:
        """Change the journey as it is on disk, where another running copy may have added to it."""
        stored = journeys.of(self.home, self.party)
        self.journey = replace(stored, party=self.party, **changes)
        if self.journey != stored:
            journeys.keep(self.home, self.journey)

    def recover(self, among: Sequence[Stop]) -> None:
        """Give back whatever stored runs on these stops have earned and the journey does not show."""
        stored, found = set(self.home.names(self.folder)), {}
        for stop in among:
            runs, visit = self._runs(stop), stop.visit(self.journey)
            lacks_stardust = stop.page.par and "stardust" not in visit.medals
            if (runs.file("best") in stored and not visit.flicks) or (
                runs.file("stardust") in stored and lacks_stardust
            ):
                found[stop.key] = visit.joined(self._proven(stop))
        if found:
            self.change(visits=self.journey.visits | found)

    def under_way(self, stop: Stop) -> Record | None:
        """Return the run that was left on this stop, unless the stop has changed since."""
        begun = self._runs(stop).record("under-way")
        return begun and stops.resumed(
            stop.page, self.traveller, begun.log, begun.notes, begun.options.get("sheltered")
        )

    def keep_going(self, stop: Stop, match: Match[Race]) -> None:
        self._runs(stop).keep_going(match.record)

    def take_down(self, stop: Stop, match: Match[Race]) -> None:
        """Note a run that is over, or that was given up for another try."""
        page, journey, runs = stop.page, journeys.of(self.home, self.party), self._runs(stop)
        before, this_run = stop.visit(journey), _visit_for(stop, match)
        if this_run.medals:
            runs.offer(match)
        visit = before.joined(this_run).joined(self._proven(stop))
        failures = 0 if len(visit.medals) > len(before.medals) else min(before.failures + 1, _LET_OFF_AFTER)
        let_off = failures == _LET_OFF_AFTER if page.task else match.over
        visit = replace(visit, done=visit.done or (not page.par and let_off), failures=failures)
        self.change(visits=journey.visits | {stop.key: visit})
        runs.put_away()

    def best(self, stop: Stop) -> Match[Race] | None:
        """Return the best run, with the party under the names that it has now."""
        if best := self._runs(stop).match("best"):
            then, *rivals = best.players
            order = {member.person: place for place, member in enumerate(then.members)}
            party = sorted(self.party, key=lambda member: order.get(member.person, 0))
            best.record = replace(best.record, players=(stops.with_an_hb(team_of(party)), *rivals))
        return best

    def _proven(self, stop: Stop) -> Visit:
        """Return what the stored runs on a stop have earned."""
        runs, visit = self._runs(stop), Visit()
        for run in filter(None, (runs.match("best"), runs.match("stardust"))):
            with suppress(RefusedError):  # A task may have been set anew since the run.
                visit = visit.joined(_visit_for(stop, run))
        return visit

    def _runs(self, stop: Stop) -> Runs:
        return Runs.on(self.home, self.folder, stop.key)


def _visit_for(stop: Stop, run: Match[Race]) -> Visit:
    medals = tuple(stops.earned(stop.page, run))
    return Visit(True, medals, max(flicks_made(run.state), 1)) if medals else Visit()
