"""Keeping frames to a rate."""

import time


class Pacer:
    """It waits only for what is left of a frame, so it costs nothing where vsync has waited already."""

    def __init__(self) -> None:
        self._due = self._last = time.perf_counter()

    def tick(self, rate: float) -> float:
        """Returns the seconds since the last tick."""
        now = time.perf_counter()
        self._due = max(self._due + 1 / rate, now)
        time.sleep(self._due - now)
        since, self._last = self._last, time.perf_counter()
        return self._last - since
