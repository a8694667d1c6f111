"""Who is where in a heat, as it is shown and told."""

from collections.abc import Sequence

from game.core.records.record import Player
from game.core.words import _
from game.games.shooting_stars.chance import hand_of
from game.games.shooting_stars.rules import Heat
from game.games.shooting_stars.view.arena.commentary import Commentary, Weight

_ONE_FLICK = 0.8  # The share of a pencil's reach within which the star is one flick away.
_MEASURED_AFTER = 0.12  # A dot's way is found this many seconds after it moves, when the frames have eased.


class RunningOrder:
    """The live places. Finding a dot's way to the star is slow, so each frame finds at most one."""

    def __init__(self, heat: Heat, players: Sequence[Player], commentary: Commentary) -> None:
        self._heat, self._players, self._commentary = heat, players, commentary
        places = heat.places  # The first call surveys the sky, which is too slow for a frame of play.
        self.places = places if any(heat.drawn_at) else ()  # No place is shown before the first flick.
        self._near: set[int] = set()  # The seats that were last seen within one flick of the star.
        self._clock = 0.0
        self._unmeasured: list[tuple[float, int]] = []  # The seats that have moved, each after its due time.
        self._needs_review = False

    @property
    def leader(self) -> int | None:
        return self.places.index(1) if self.places.count(1) == 1 and len(self.places) > 1 else None

    def is_near(self, seat: int) -> bool:
        return self._heat.way_of(seat) < _ONE_FLICK * hand_of(self._players[seat]).reach(1)

    def follow(self, heat: Heat) -> None:
        """Take note of a new state. The places wait for `review`, so that they never run ahead of a slide."""
        moved = (seat for seat in heat.racing if heat.paths[seat].dot != self._heat.paths[seat].dot)
        self._unmeasured += [(self._clock + _MEASURED_AFTER, seat) for seat in moved]
        self._heat = heat

    def review(self) -> None:
        """Have the places brought up to date, as soon as every way is known."""
        self._needs_review = True

    def set_back(self, seat: int) -> None:
        """Withdraw any claim that a seat is near the star, because it has just been cut."""
        self._near.discard(seat)

    def update(self, seconds: float, *, may_measure: bool) -> bool:
        """Advance, and return whether a way was measured."""
        self._clock += seconds
        if may_measure and self._unmeasured and self._unmeasured[0][0] <= self._clock:
            self._heat.way_of(self._unmeasured.pop(0)[1])
            return True
        if self._needs_review and not self._unmeasured:
            self._needs_review, before, self.places = False, self.leader, self._heat.places
            if not (self._heat.home or self._heat.over):
                self._comment(before)
        return False

    def _comment(self, last_leader: int | None) -> None:
        if (leader := self.leader) is not None and leader != last_leader and self._heat.drawn_at[leader]:
            words = _("{name} takes the lead!", name=self._players[leader].name)
            self._commentary.say(words, Weight.LEAD, lambda: self.leader == leader)
        near = set(filter(self.is_near, self._heat.racing))
        fresh, self._near = near - self._near, near
        if fresh:
            seat = min(fresh, key=self._heat.way_of)
            words = _("{name} is one flick from the star!", name=self._players[seat].name)
            self._commentary.say(words, Weight.NEAR, lambda: seat in self._near)
