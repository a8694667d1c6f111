"""Slow work done beside the frame loop. It suits work that is mostly in C, where the interpreter is free."""

import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from functools import partial
from threading import Event
from typing import Any, Generic, TypeVar

Q = TypeVar("Q")
A = TypeVar("A")

sys.setswitchinterval(0.0005)  # At the usual 5 ms, a frame could wait that long to begin.
_pool = ThreadPoolExecutor(1, "errand")
_running: set[Future[Any]] = set()
_between_frames = Event()
_between_frames.set()
_LONGEST_WAIT = 0.02  # In case the frame is itself waiting for a lock that the errand holds.


@contextmanager
def frame() -> Iterator[None]:
    """Meanwhile an errand's C runs on but its Python waits, so the frame has the interpreter to itself."""
    _between_frames.clear()
    try:
        yield
    finally:
        _between_frames.set()


def _give_way(*_: object) -> None:
    if not _between_frames.is_set() and not _between_frames.wait(_LONGEST_WAIT):
        _between_frames.set()


def _politely(work: Callable[[], A]) -> A:
    sys.setprofile(_give_way)  # The one hook that runs at every call of a thread.
    try:
        return work()
    finally:
        sys.setprofile(None)


def begin(work: Callable[[], A]) -> Future[A]:
    future = _pool.submit(_politely, work)
    _running.add(future)
    future.add_done_callback(_running.discard)
    return future


class Errand(Generic[Q, A]):
    """Answers the latest question, one at a time. Those that were overtaken while they waited are dropped."""

    def __init__(self, work: Callable[[Q], A]) -> None:
        self._work = work
        self._waiting: list[Q] = []
        self._begun: tuple[Q, Future[A]] | None = None

    @property
    def busy(self) -> bool:
        return bool(self._waiting or self._begun)

    def ask(self, question: Q) -> None:
        self._waiting = [question]

    def collect(self) -> tuple[Q, A] | None:
        """Call this every frame. It gives each question back once, with its answer."""
        done = None
        if self._begun and self._begun[1].done():
            (question, future), self._begun = self._begun, None
            done = question, future.result()
        if self._waiting and not self._begun:
            question = self._waiting.pop()
            self._begun = question, begin(partial(self._work, question))
        return done


def wait_for_all() -> None:
    wait(_running.copy())


def under_way() -> bool:
    return bool(_running)
