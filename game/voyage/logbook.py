"""A party's journey as it is played: its medals, its best runs, and the run that is under way."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from game.core.errors import RefusedError
from game.core.match import Match
from game.core.record import Player, Record, team_of
from game.games.stroke_star.engine import ENGINE
from game.games.stroke_star.rules import Race
from game.games.stroke_star.solo import flicks_made
from game.storage import files, journeys
from game.storage.home import Home
from game.storage.journeys import Journey, Visit
from game.voyage import stops
from game.voyage.chapters import Stop

HELP_AFTER = 2  # Failures, before a first stroke is offered.
_LET_OFF_AFTER = 3  # Failures, after which a task counts as done.


class Logbook:
    def __init__(self, home: Home, party: Sequence[Player]) -> None:
        self.home, self.party, self.traveller = home, party, team_of(party)
        self._folder = journeys.folder_of(party)
        self.journey: Journey = journeys.of(home, party)

    def change(self, **changes: Any) -> None:
        self.journey = replace(journeys.of(self.home, self.party), name=self.traveller.name, **changes)
        self.home.store(f"{self._folder}.json", self.journey)

    def under_way(self, stop: Stop, opening: Record) -> Record | None:
        """The run that was left on this stop, unless the stop has changed since."""
        begun = self.home.load(self._under_way, Record) if self.journey.at == stop.key else None
        if not begun or len(begun.players) != len(opening.players):
            return None
        record = replace(opening, log=begun.log, notes=begun.notes)
        try:
            match = Match(ENGINE, record)
        except RefusedError:
            return None
        return None if stops.is_over(stop.page, match) or record.log == opening.log else record

    def keep_going(self, stop: Stop, match: Match[Race]) -> None:
        self.home.load(self._under_way, Record)  # Another copy's run may be written over.
        self.home.store(self._under_way, match.record)
        if self.journey.at != stop.key:
            self.change(at=stop.key)

    def take_down(self, stop: Stop, match: Match[Race]) -> None:
        """A run that is over, or that was given up for another try."""
        page, before = stop.page, stop.visit(journeys.of(self.home, self.party))
        won = stops.earned(page, match)
        medals = tuple(medal for medal in stops.medals_of(page) if medal in (*won, *before.medals))
        failures = 0 if len(medals) > len(before.medals) else before.failures + 1
        flicks = before.flicks
        if won and not 0 < flicks <= flicks_made(match.state):
            flicks = max(flicks_made(match.state), 1)
            self.best(stop)
            self.home.store(self._best(stop), match.record)
        let_off = failures >= _LET_OFF_AFTER if page.task else match.over
        done = before.done or bool(won) or (not page.par and let_off)
        visit = Visit(done, medals, flicks, min(failures, _LET_OFF_AFTER))
        self.change(visits=journeys.of(self.home, self.party).visits | {stop.key: visit})
        self.put_away()

    def put_away(self) -> None:
        self.home.remove(self._under_way)

    def best(self, stop: Stop) -> Match[Race] | None:
        try:
            record = self.home.load(self._best(stop), Record)
            return Match(ENGINE, record) if record else None
        except RefusedError as error:
            self.home.reject(self._best(stop), error)
            return None

    @property
    def _under_way(self) -> str:
        return f"{self._folder}/under-way.json"

    def _best(self, stop: Stop) -> str:
        return f"{self._folder}/{files.version(stop.key.encode())}.json"
