"""Running a heat against a clock: people's releases, the computers' plans, and the end of time."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random

from game.core.errors import IllegalError
from game.core.plane import Point
from game.core.play.host import Host
from game.core.play.match import Match
from game.core.play.moves import Gamble, Intent, Move, News, Played, Proposed
from game.core.records.record import Player, Record
from game.core.tasks import Task, advance, finish
from game.core.words import _
from game.flicking.flicks import Flicked, may_be_retried
from game.flicking.pencils import Aim
from game.games.shooting_stars import entries
from game.games.shooting_stars.chance import as_logged, hand_of, move_of, slide
from game.games.shooting_stars.computers import Computer, computer_for
from game.games.shooting_stars.rules import Heat

_FLICKS_A_FRAME = 4  # Even when eight people let go at once, each flick is made within two frames.
_SLIDES_AHEAD = 200  # How many milliseconds before its time a waiting release is worked out.
_LOOKS_BEFORE_GO = -2000


@dataclass
class _Plan:
    """A computer's next flick. It has luck of its own, so the pace of the frames does not change it."""

    dot: Point  # The plan is dropped if a cut moves the dot.
    looks_at: int
    flicks_at: int
    luck: Random
    work: Task[None] | None = None  # The work begins when the computer looks.
    aim: Aim | None = None
    flicked: Flicked | None = None  # The slide is worked out ahead, but only once the aim is settled.


class HeatHost(Host[Heat]):
    """Runs one heat. Its clock moves only when its owner calls `advance`, so a pause is no call at all."""

    def __init__(
        self,
        match: Match[Heat],
        luck: Random,
        computers: Mapping[int, Computer] | None = None,
        *,
        script: Record | None = None,
    ) -> None:
        """Host a heat. `computers` take these seats whatever the record says, and a `script` is replayed."""
        super().__init__(match, luck)
        bots = {seat: computer_for(player) for seat, player in enumerate(match.players) if player.bot}
        self._computers = {} if script else bots | dict(computers or {})
        self._script = script
        self.people = () if script else tuple(s for s in match.state.seats if s not in self._computers)
        self._clock = float(match.state.time)
        self._releases: dict[int, Aim] = {}  # The aims that wait for their pencils, the oldest first.
        self._slides: dict[int, Flicked] = {}  # What the waiting releases will do, worked out ahead.
        self._plans: dict[int, _Plan] = {}

    @property
    def heat(self) -> Heat:
        return self._match.state

    @property
    def players(self) -> tuple[Player, ...]:
        return self._match.players

    @property
    def now(self) -> int:
        """The time in milliseconds from "Go". It is negative during a countdown."""
        return math.floor(self._clock)

    @property
    def waiting_for(self) -> None:
        """A heat waits for nobody."""

    def count_down(self, seconds: float) -> None:
        """Put the clock back before "Go", if nobody has flicked yet. Computers use the time to think."""
        if not self._match.record.log:
            self._clock = -1000 * seconds

    def aim_of(self, seat: int) -> Aim | None:
        """Return the aim that a computer has settled on, or a person's release that waits for the pencil."""
        return self._plans[seat].aim if seat in self._plans else self._releases.get(seat)

    def send(self, *intents: Intent[Gamble]) -> None:
        """Take people's releases. One that comes early waits for the pencil, and a later one replaces it."""
        for intent in intents:
            if intent.seat not in self.people or not isinstance(intent.decision, Aim):
                raise IllegalError(_("Only a person’s own pencil can be flicked"))
            if not self.heat.over and intent.seat not in self.heat.home:
                self._releases[intent.seat] = intent.decision

    def withdraw(self, seat: int) -> None:
        """Forget a release that still waits for the pencil."""
        self._releases.pop(seat, None)

    def advance(self, seconds: float) -> None:
        """Move the clock on by one frame, and make the flicks that are due."""
        self._clock += 1000 * seconds
        if self._script:
            self._follow(self._script)
        elif not self.heat.over:
            # A frame has either people's flicks, one computer's, one slide, or one slice of thinking.
            if not (self._flick_for_people() or self._flick_for_a_computer() or self._slide_ahead()):
                advance(self._think())
            if self.now >= self.heat.deadline and not (self.heat.over or self._due_releases()):
                self._play(self.heat.seat or 0, Move(entries.END))

    def play_out(self) -> Task[None]:
        """Play to the end without frames: the clock leaps from each look or flick to the next."""
        if self.stand_in:
            self._computers |= {seat: computer_for(self._match.players[seat]) for seat in self.people}
        while not self.heat.over:
            yield from self._think()
            coming = [plan.flicks_at if plan.work else plan.looks_at for plan in self._plans.values()]
            self._clock = max(self._clock, min([*coming, self.heat.deadline]))
            if not self._flick_for_a_computer() and self.now >= self.heat.deadline:
                self._play(self.heat.seat or 0, Move(entries.END))
            yield

    def _start_afresh(self, news: News[Heat]) -> None:
        self._clock, self._releases, self._plans = self.heat.time, {}, {}
        super()._start_afresh(news)

    @property
    def _flick_time(self) -> int:
        """The time for a flick made now. The clock may have passed the deadline in the last frame."""
        return min(self.now, self.heat.deadline)

    def _due_releases(self) -> list[int]:
        return [seat for seat in self._releases if self.heat.ready_at(seat) <= self._flick_time]

    def _flick_for_people(self) -> bool:
        due = self._due_releases()[:_FLICKS_A_FRAME]
        for seat in due:
            aim, flicked = self._releases.pop(seat), self._slides.pop(seat, None)
            if not flicked or flicked.aim != aim or flicked.flick.stroke[0] != self.heat.paths[seat].dot:
                flicked = self._slide(seat, aim)
            if may_be_retried(flicked.flick, self.heat.position(seat, self.now).ground):
                for listener in self.listeners:
                    listener(Proposed(Move("", motion=seat)))
            else:
                self._play(seat, move_of(seat, self._flick_time, flicked), by_hand=True)
        return bool(due)

    def _slide_ahead(self) -> bool:
        """Work out one waiting release that is nearly due, so that a volley at "Go" is no long frame."""
        for seat, aim in self._releases.items():
            if seat not in self._slides and self.heat.ready_at(seat) <= self.now + _SLIDES_AHEAD:
                self._slides[seat] = self._slide(seat, aim)
                return True
        return False

    def _slide(self, seat: int, aim: Aim) -> Flicked:
        return finish(slide(self.heat, seat, self._match.players[seat], aim, self._luck))

    def _flick_for_a_computer(self) -> bool:
        for seat, plan in sorted(self._plans.items(), key=lambda each: each[1].flicks_at):
            if plan.flicked and plan.flicks_at <= self._flick_time:
                del self._plans[seat]
                self._play(seat, move_of(seat, self._flick_time, plan.flicked))
                return True
        return False

    def _follow(self, script: Record) -> None:
        for entry in script.log[len(self._match.record.log) :]:
            flick = entries.read(entry)
            if self.now < (flick.time if flick else self.heat.deadline):
                return
            seat = flick.seat if flick else self.heat.seat or 0
            self._play(seat, as_logged(self.heat, self._match.players[seat], Move(entry)))

    def _play(self, seat: int, move: Move, *, by_hand: bool = False) -> None:
        before = self.heat
        events = self._match.play(move.entry)
        self._save()
        if self.heat.over:
            self._releases, self._plans = {}, {}
        else:
            self._replan(seat)
        played = Played(seat, move, before, self.heat, events, by_hand)
        for listener in self.listeners:
            listener(played)

    # The computers

    def _think(self) -> Task[None]:
        """Work on the plan of every computer that has had its look, the most urgent first."""
        for seat in self.heat.racing:
            if seat in self._computers and seat not in self._plans:
                self._plan_a_start(seat)
        for seat, plan in sorted(self._plans.items(), key=lambda each: each[1].flicks_at):
            if plan.looks_at <= self.now:
                plan.work = plan.work or self._work_out(seat, plan)
                # `yield from` would close the work when this task is dropped at the end of its slice.
                for _step in plan.work:
                    yield

    def _work_out(self, seat: int, plan: _Plan) -> Task[None]:
        heat, player = self.heat, self._match.players[seat]
        position = heat.position(seat, plan.flicks_at)
        plan.aim = yield from self._computers[seat].aim(position, hand_of(player), plan.luck)
        plan.flicked = yield from slide(heat, seat, player, plan.aim, plan.luck)

    def _plan_a_start(self, seat: int) -> None:
        reaction = self._computers[seat].starting_time(self._luck)
        self._plan(seat, _LOOKS_BEFORE_GO, max(self.now, self.heat.ready_at(seat)) + reaction)

    def _replan(self, mover: int) -> None:
        """Plan the next flick of a computer that has just flicked, and make those that it cut look again."""
        heat, now = self.heat, self.now
        for seat, plan in list(self._plans.items()):
            if plan.dot != heat.paths[seat].dot:
                aiming = self._computers[seat].aiming_time(self._luck)
                self._plan(seat, max(now, plan.looks_at), max(plan.flicks_at, now + aiming))
        if mover in self._computers and mover not in heat.home:
            computer, ready = self._computers[mover], heat.ready_at(mover)
            aiming, thinking = computer.aiming_time(self._luck), computer.thinking_time(self._luck)
            # With a pencil that is sharp already, a computer hurries as a person would.
            decided = now + max(aiming, thinking if ready > now else thinking // 2)
            flicks_at = max(decided, ready + computer.hesitation(self._luck))
            self._plan(mover, flicks_at - aiming, flicks_at)

    def _plan(self, seat: int, looks_at: int, flicks_at: int) -> None:
        luck = Random(self._luck.getrandbits(64))
        self._plans[seat] = _Plan(self.heat.paths[seat].dot, looks_at, flicks_at, luck)


HOST = HeatHost
