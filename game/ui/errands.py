"""Slow work done beside the frame loop. It suits work that is mostly in C, where the interpreter is free."""

import sys
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import Any, Generic, TypeVar

Q = TypeVar("Q")
A = TypeVar("A")

# At the usual 5 ms, each time that a frame lets go of the interpreter could cost it that long.
sys.setswitchinterval(0.0002)
_pool = ThreadPoolExecutor(2, "errand")
_running: set[Future[Any]] = set()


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
            future = _pool.submit(self._work, question)
            _running.add(future)
            future.add_done_callback(_running.discard)
            self._begun = question, future
        return done


def wait_for_all() -> None:
    wait(_running.copy())


def under_way() -> bool:
    return bool(_running)
