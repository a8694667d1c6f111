"""The four ways to flick. Each turns the events of one device into an aim, and says when it is let go."""

import math
from collections.abc import Callable

from game.core.plane import Point, ahead, bearing, clamp
from game.core.tasks import Task, advance
from game.flicking import one_key
from game.flicking.pencils import Aim, HeldPencil
from game.flicking.position import Position
from game.ui.input.devices import Pad
from game.ui.input.events import ENTER, Cancel, Event, Key, LetGo, Lift, PointerMove, Press, Pulled, Release
from game.ui.input.pads import Pads
from game.ui.layout import STAGE

FULL_PULL = 220.0  # The length of the mouse's pull at full pressure, in design units.
SLACK = 14.0  # A shorter pull is a click, or a change of mind.
_SHORTEST_FULL_PULL = 70.0
_SPRING_SECONDS = 0.12  # How long an aim outlasts its stick, since thumbs often let go just before A.
_RESTING_PRESSURE = 0.4  # The length of the line that a swinging aim shows.


class Gesture:
    """One person's way of aiming. A new kind of device needs a subclass, and a case in `Aimers`."""

    @property
    def aim(self) -> Aim | None:
        """The aim as it stands, or None while the player is not aiming."""
        raise NotImplementedError

    @property
    def engaged(self) -> bool:
        """Whether the player is working on an aim, which then shows instead of a release that waits."""
        return self.aim is not None

    def handle(self, event: Event) -> Aim | None:
        """Follow an event of this gesture's device, and return the aim if the event let go of it."""
        raise NotImplementedError

    def update(self, seconds: float) -> None:
        """Advance by one frame."""

    def think(self) -> bool:
        """Do a slice of any slow work that the aim waits for, and return whether there was some."""
        return False


class MousePull(Gesture):
    """Press anywhere, pull back and let go."""

    def __init__(self) -> None:
        self._anchor: Point | None = None
        self._pointer: Point = (0, 0)

    @property
    def aim(self) -> Aim | None:
        if not self._anchor or (pull := math.dist(self._anchor, self._pointer) - SLACK) <= 0:
            return None
        # Near the edge of the screen a shorter pull is enough, since the pointer can go no further.
        far = self._anchor, _beyond(self._anchor, self._pointer, FULL_PULL + SLACK)
        room = math.dist(*inside) - SLACK if (inside := STAGE.clipline(*far)) else FULL_PULL
        full = clamp(room, _SHORTEST_FULL_PULL, FULL_PULL)
        return Aim(bearing(self._pointer, self._anchor), clamp(pull / full))

    def handle(self, event: Event) -> Aim | None:
        match event:
            case Press(at):
                self._anchor = self._pointer = at
            case PointerMove(at):
                self._pointer = at
            case Release(at):
                self._pointer = at
                aim, self._anchor = self.aim, None
                return aim
            case Cancel():
                self._anchor = None
        return None


def _beyond(start: Point, towards: Point, distance: float) -> Point:
    return ahead(start, bearing(start, towards), distance)


class FingerPull(Gesture):
    """Pull a finger back on a phone, and let go."""

    def __init__(self) -> None:
        self._pull: Pulled | None = None

    @property
    def touching(self) -> bool:
        return self._pull is not None

    @property
    def aim(self) -> Aim | None:
        pull = self._pull
        return Aim(bearing(pull.by, (0, 0)), clamp(pull.strength)) if pull and pull.strength else None

    def handle(self, event: Event) -> Aim | None:
        match event:
            case LetGo():
                self._pull = event
                aim, self._pull = self.aim, None
                return aim
            case Pulled():
                self._pull = event
            case Cancel():
                self._pull = None
        return None


class StickPull(Gesture):
    """Pull the stick back, and press A."""

    def __init__(self, pads: Pads, pad: Pad) -> None:
        self._pads, self._pad = pads, pad
        self._last: Aim | None = None
        self._slack_for = 0.0

    @property
    def aim(self) -> Aim | None:
        x, y = self._pads.tilt(self._pad)
        if x or y:
            return Aim(math.atan2(-y, -x), clamp(math.hypot(x, y)))
        return self._last if self._slack_for < _SPRING_SECONDS else None

    def handle(self, event: Event) -> Aim | None:
        return self.aim if isinstance(event, Key) and event.key == ENTER else None

    def update(self, seconds: float) -> None:
        if any(self._pads.tilt(self._pad)):
            self._last, self._slack_for = self.aim, 0.0
        else:
            self._slack_for += seconds


class KeySwing(Gesture):
    """Press to stop the swinging aim, hold for pressure, and let go."""

    def __init__(self, dot: Callable[[], Point], position: Callable[[], Position], hand: HeldPencil) -> None:
        self._dot, self._position, self._hand = dot, position, hand
        self._surveyed: Point | None = None  # The dot for which the way ahead was last asked.
        self._survey: Task[float] | None = None
        self._ahead: float | None = None
        self._swung_for = 0.0
        self._held_for: float | None = None

    @property
    def aim(self) -> Aim | None:
        if self._ahead is None:
            return None
        pressure = _RESTING_PRESSURE if self._held_for is None else one_key.pressure_at(self._held_for)
        return Aim(self._ahead + one_key.swing_at(self._swung_for), pressure)

    @property
    def engaged(self) -> bool:
        return self._held_for is not None

    def handle(self, event: Event) -> Aim | None:
        match event:
            case Key(repeats=0):
                self._held_for = 0.0
            case Lift() if self._held_for is not None:
                aim, self._held_for = self.aim, None
                return aim
            case Cancel():
                self._held_for = None
        return None

    def update(self, seconds: float) -> None:
        if self._held_for is None:
            self._swung_for += seconds
        else:
            self._held_for += seconds
        if self._dot() != self._surveyed:
            self._surveyed, self._survey = self._dot(), one_key.way_ahead(self._position(), self._hand)

    def think(self) -> bool:
        if not self._survey:
            return False
        if (heading := advance(self._survey)) is not None:
            self._ahead, self._survey = heading, None
            if self._held_for is None:
                self._swung_for = 0.0
        return True
