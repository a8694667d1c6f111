"""Telling the time on a phone's clock from the game's."""

from collections import deque

from game.core.plane import clamp

OLDEST = 0.4  # No gesture is believed to be older than this many seconds.
_SAMPLES = 120


class PageClock:
    """Estimates how far a page's clock is behind ours, from the quickest trip that pings made each way."""

    def __init__(self) -> None:
        self._out: deque[float] = deque(maxlen=_SAMPLES)
        self._back: deque[float] = deque(maxlen=_SAMPLES)

    def note(self, sent: float, answered: float, received: float) -> None:
        """Add a ping. `answered` is on the page's clock, and the others are on ours."""
        self._out.append(answered - sent)
        self._back.append(received - answered)

    def ours(self, theirs: float, now: float) -> float:
        """Return our time for one on the page's clock. It is neither in the future nor before `OLDEST`."""
        if not self._out:
            return now
        return clamp(theirs + (min(self._back) - min(self._out)) / 2, now - OLDEST, now)
