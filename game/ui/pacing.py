"""Keeping frames to a rate."""

import time


class Pacer:
    """A frame limiter. It waits only for the rest of a frame, so it costs nothing after a vsync."""

    def __init__(self) -> None:
        self._due = self._last = time.perf_counter()

    def tick(self, rate: float) -> float:
        """Wait until the next frame is due, and return the seconds since the last tick."""
        now = time.perf_counter()
        self._due = max(self._due + 1 / rate, now)
        time.sleep(self._due - now)
        since, self._last = self._last, time.perf_counter()
        return self._last - since
