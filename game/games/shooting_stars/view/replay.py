"""Watching a heat again, in real time."""

import math
from bisect import bisect_right

from game.core.play.match import up_to
from game.core.records.record import Record
from game.core.words import _
from game.games.shooting_stars import entries
from game.games.shooting_stars.host import HeatHost
from game.scenes.game_spec import Game
from game.scenes.mode import Epilogue
from game.scenes.modes.replay import ReplayMode
from game.scenes.results.screen import Verdict
from game.ui.app import App


class HeatReplay(ReplayMode):
    """A replay whose steps are the seconds of a heat. The table runs its clock while it is `playing`."""

    host: HeatHost

    def __init__(self, app: App, game: Game, record: Record) -> None:
        super().__init__(app, game, record, HeatHost(game.match(up_to(record, 0)), app.luck, script=record))
        deadline = self.reel.whole.state.deadline
        self._times = [flick.time if (flick := entries.read(entry)) else deadline for entry in record.log]
        self.length = math.ceil(max(self._times, default=0) / 1000)

    @property
    def place(self) -> str:
        return _("{number} of {count} s", number=self.count, count=self.length)

    def update(self, seconds: float, *, idle: bool) -> bool:
        ended = self._entries_shown == len(self._times)
        self.count = self.length if ended else min(self.host.now // 1000, max(self.length - 1, 0))
        self.playing &= not (ended and idle)
        self.holding = not self.playing
        return self.playing

    def seek(self, count: int) -> None:
        self.playing, self.count = False, max(0, min(count, self.length))
        self.host.jump(*self.reel.at(bisect_right(self._times, 1000 * self.count) if self.count else 0))
        if self.count:
            self.host.advance(
                self.count - self.host.now / 1000 + 1e-6
            )  # A hair more, so no millisecond is lost.

    @property
    def _entries_shown(self) -> int:
        return len(self.host.match.record.log)

    def step_on(self) -> None:
        self.seek(self.count + 1)

    def conclude(self, verdict: Verdict, epilogue: Epilogue) -> None:
        """Stay on the finished heat, until the viewer closes it."""
