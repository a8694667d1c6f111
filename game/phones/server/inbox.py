"""What the phones have done, on its way from the server's thread to the frames'."""

import threading
import time
from collections import deque
from collections.abc import Iterator
from dataclasses import replace

from game.phones.link import Gestured, Heard, Photographed
from game.phones.server import limits
from game.phones.server.clock import OLDEST
from game.ui.input.devices import Phone


class Inbox:
    """A queue for each phone. They are read in turn, so that a busy phone delays only itself."""

    def __init__(self) -> None:
        self._queues: dict[Phone, deque[tuple[Heard, float]]] = {}  # The next to be read is first.
        self._lock = threading.Lock()

    def put(self, heard: Heard, at: float = 0) -> None:
        """Add what a phone did. `at` is a gesture's time on `time.perf_counter`."""
        with self._lock:
            self._queues.setdefault(heard.phone, deque()).append((heard, at))

    @property
    def has_a_photo(self) -> bool:
        with self._lock:
            return any(
                isinstance(heard, Photographed) for each in self._queues.values() for heard, _at in each
            )

    def take(self) -> Iterator[Heard]:
        """Yield what is waiting, until the caller has spent a frame's share of time on it."""
        deadline = time.perf_counter() + limits.FRAME_SECONDS
        while self._queues:
            with self._lock:
                queue = self._queues.pop(phone := next(iter(self._queues)))
                heard, at = queue.popleft()
                if queue:
                    self._queues[phone] = queue
            if isinstance(heard, Gestured):
                heard = replace(heard, age=min(time.perf_counter() - at, OLDEST))
            yield heard
            if time.perf_counter() > deadline:
                return
