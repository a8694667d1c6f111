"""Telling the time on a phone's clock from the game's."""

from collections import deque

from game.core.plane import clamp

OLDEST = 0.4  # No gesture is believed to be older than this many seconds.
_SAMPLES = 120
_COARSEST_TICK = 0.02  # Browsers blur their clocks by less than this many seconds.


class PageClock:
    """Estimates how far a page's clock is behind ours, from the quickest trip that pings made each way."""

    def __init__(self) -> None:
        self._out: deque[float] = deque(maxlen=_SAMPLES)
        self._back: deque[float] = deque(maxlen=_SAMPLES)

    def note(self, sent: float, answered: float, received: float) -> None:
        """Add a ping. `answered` is on the page's clock, and the others are on ours."""
        out, back = answered - sent, received - answered
        if self._out and min(out + min(self._back), min(self._out) + back) < -_COARSEST_TICK:
            # No round trip takes less than no time, so the page's clock has jumped, as after a sleep.
            self._out.clear()
            self._back.clear()
        self._out.append(out)
        self._back.append(back)

    def ours(self, theirs: float, now: float) -> float:
        """Return our time for one on the page's clock. It is neither in the future nor before `OLDEST`."""
        if not self._out:
            return now
        return clamp(theirs + (min(self._back) - min(self._out)) / 2, now - OLDEST, now)
