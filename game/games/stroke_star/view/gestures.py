"""From the pointer to an aim. Distances are design units and times seconds, so no screen is favoured."""

import math
from collections import deque
from typing import Literal

from game.core.plane import Point, ahead, bearing, clamp
from game.flicking.pencils import Aim
from game.ui.input.events import Pulled
from game.ui.input.pointer_speed import Trail

RED_ZONE = 1.15  # The gauge runs on past full pressure; holding it beyond here strains the pencil.
GAUGE_END = 1.4
FULL_PULL = 270.0
SLACK = 14.0  # A shorter pull is a click, or a change of mind.
_FULL_SPEED = 3000.0
_SLOWEST = 150.0

Strain = Literal["sound", "creaking", "cracked", "broken"]
CRACKS_AFTER = 1.8
BREAKS_AFTER = 4.0

_EDGE = -0.5
_REMEMBERED = 1.0  # For how many seconds the sway is remembered. A phone's message is never that old.


class Sway:
    """The swaying line of a timed flick. It starts at the cone's edge, so haste gains nothing."""

    def __init__(self) -> None:
        self.phase = _EDGE
        self._shown: deque[tuple[float, float]] = deque()  # The time and the phase of each recent frame.

    def advance(self, sweeps: float, now: float) -> bool:
        """Move the line on, and return whether it crossed the middle."""
        before = self.phase
        self._show(before + sweeps, now)
        return math.floor(before) != math.floor(self.phase)

    def rest(self, now: float) -> None:
        """Put the line back at the edge."""
        self._show(_EDGE, now)

    def phase_at(self, time: float) -> float:
        """Return the phase of the frame that was on the screen at a recent time."""
        return next((phase for since, phase in reversed(self._shown) if since <= time), _EDGE)

    def _show(self, phase: float, now: float) -> None:
        self.phase = phase
        self._shown.append((now, phase))
        while len(self._shown) > 1 and self._shown[1][0] < now - _REMEMBERED:
            self._shown.popleft()


class Grip:
    """The pencil from the press of the button to its release. A `sturdy` one cannot be strained."""

    def __init__(self, at: Point, time: float, *, true_flick: bool, sturdy: bool = False) -> None:
        self._hardest = 1 if sturdy else GAUGE_END
        self.anchor, self.true_flick = at, true_flick
        self.strained_for = 0.0
        self._trail = Trail(at, time)

    @property
    def pointer(self) -> Point:
        return self._trail.at

    def move(self, at: Point, time: float) -> None:
        self._trail.move(at, time)

    def pull(self, finger: Pulled) -> None:
        span = SLACK + FULL_PULL * finger.strength if finger.strength else 0
        self.move(ahead(self.anchor, bearing((0, 0), finger.by), span), finger.time)

    def hold(self, seconds: float, now: float) -> None:
        """Advance by one frame. Easing off mends the strain twice as fast as it built up."""
        self._trail.rest(seconds, now)
        self.strained_for = max(self.strained_for + (seconds if self.in_the_red else -2 * seconds), 0)

    @property
    def gauge(self) -> float:
        """The gauge's reading, where 1 is full pressure."""
        span = math.dist(*self._span())
        if self.true_flick:
            return clamp((span - _SLOWEST) / _FULL_SPEED, 0, self._hardest)
        return clamp((span - SLACK) / FULL_PULL, 0, self._hardest)

    @property
    def aim(self) -> Aim | None:
        return Aim(bearing(*self._span()), min(self.gauge, 1)) if self.gauge else None

    @property
    def in_the_red(self) -> bool:
        return self.gauge > RED_ZONE

    @property
    def strain(self) -> Strain:
        if not self.in_the_red:
            return "sound"
        if self.strained_for >= BREAKS_AFTER:
            return "broken"
        return "cracked" if self.strained_for >= CRACKS_AFTER else "creaking"

    def _span(self) -> tuple[Point, Point]:
        """Return two points whose bearing is the aim, and whose distance is the strength."""
        return ((0, 0), self._trail.velocity) if self.true_flick else (self.pointer, self.anchor)
