"""Slow work done beside the frame loop. It suits work that is mostly in C, where the interpreter is free."""

import time
from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import contextmanager
from functools import cache, partial
from queue import SimpleQueue
from threading import Event, Thread, current_thread, main_thread
from typing import Any, Generic, TypeVar

Q = TypeVar("Q")
A = TypeVar("A")

_PARTING_SECONDS = 10
_LONGEST_WAIT = 0.1  # A job stops waiting after these seconds, as the frame may need a lock that it holds.
_LEAST_TURN = 0.004  # Seconds that a job may work after each frame, even if the next has begun.

_queue: SimpleQueue[tuple[Callable[[], Any], Future[Any]]] = SimpleQueue()
_running: set[Future[Any]] = set()
_between_frames = Event()
_between_frames.set()
_went_on_at = 0.0  # When the jobs' thread last stopped waiting for a frame.


def _run(work: Callable[[], A], future: Future[A]) -> None:
    if future.set_running_or_notify_cancel():
        try:
            future.set_result(work())
        except BaseException as error:
            future.set_exception(error)


def _serve() -> None:
    while True:
        job = _queue.get()
        give_way()
        _run(*job)
        del job  # It may hold a whole picture, and the next job may be long in coming.


@cache
def _start_thread() -> None:
    # A pool's thread would be waited for at exit, however long its job.
    Thread(target=_serve, name="job", daemon=True).start()


def begin(work: Callable[[], A]) -> Future[A]:
    """Queue work for the background thread.

    It is abandoned at exit, so it must not be work that has to finish.
    """
    future: Future[A] = Future()
    _running.add(future)
    future.add_done_callback(_running.discard)
    _start_thread()
    _queue.put((work, future))
    return future


@contextmanager
def held_back() -> Iterator[None]:
    """Have jobs wait while a frame is made, since they share one interpreter.

    A job waits before it starts, and wherever it calls `give_way`.
    """
    _between_frames.clear()
    try:
        yield
    finally:
        go_ahead()


def go_ahead() -> None:
    """Let jobs go on before a `held_back` block has ended."""
    _between_frames.set()


def give_way() -> None:
    """Pause the calling job until the frame that is being made is done. The frames' own thread goes on."""
    global _went_on_at
    if _between_frames.is_set() or current_thread() is main_thread():
        return
    if time.perf_counter() - _went_on_at > _LEAST_TURN:
        _between_frames.wait(_LONGEST_WAIT)
        _went_on_at = time.perf_counter()


class Job(Generic[Q, A]):
    """A background worker that answers only the latest question. A newer one replaces any that waits."""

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
        """Return a finished question and its answer, once, and start the next. Call this every frame."""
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


def stop() -> None:
    """Drop the work that has not begun, and give the rest a little while to finish.

    Python can crash or hang if it shuts down while this thread is inside a library, or importing one.
    """
    wait([future for future in _running.copy() if not future.cancel()], _PARTING_SECONDS)


def under_way() -> bool:
    return bool(_running)
