"""Work in Python that is spread over frames. A thread would hold the interpreter's lock for whole frames."""

import time
from collections.abc import Generator
from typing import TypeVar

T = TypeVar("T")
_SLICE_SECONDS = 0.002

Task = Generator[None, None, T]
"""Work that yields every few milliseconds, so that a frame can be drawn in between."""


def at_once(result: T) -> Task[T]:
    yield from ()
    return result


def finish(task: Task[T]) -> T:
    while True:
        try:
            next(task)
        except StopIteration as done:
            result: T = done.value
            return result


def advance(task: Task[T]) -> T | None:
    """Work for a small part of a frame. Returns the result once there is one."""
    deadline = time.perf_counter() + _SLICE_SECONDS
    try:
        next(task)
        while time.perf_counter() < deadline:
            next(task)
    except StopIteration as done:
        result: T = done.value
        return result
    return None
