"""Work in a process of its own, for what would hold the interpreter's lock for too long."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Generator, Iterable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import Generic, TypeVar

T = TypeVar("T")

_SPAWN = multiprocessing.get_context("spawn")  # The one way that every system and a frozen build have.


class TooSlowError(Exception):
    """The next result did not come in time."""


class Child(Generic[T]):
    """A child process that ends when its parent does. `work` and its results must be picklable."""

    def __init__(self, work: Callable[[], Iterable[T]]) -> None:
        self._work = work
        self.process: BaseProcess | None = None
        self.stopped = False

    def results(self, seconds: float | None = None) -> Generator[T, None, None]:
        """Start the process and yield its results, which end early if it fails.

        This blocks, so use a thread.
        """
        with suppress(EOFError, OSError):
            ours, theirs = _SPAWN.Pipe()
            with ours, theirs:
                process = _SPAWN.Process(target=_serve, args=(theirs,), daemon=True)
                process.start()
                self.process = process
                try:
                    theirs.close()
                    if self.stopped:
                        return
                    # Send the work by pipe. As an argument, `start` would hang on a child that died before
                    # reading it.
                    ours.send(self._work)
                    ours.recv()  # The child's time limit runs from here, however long it took to load.
                    while ours.poll(seconds):
                        yield ours.recv()
                    raise TooSlowError
                finally:
                    process.kill()
                    process.join()

    def stop(self) -> None:
        """Kill the process without waiting. This is safe from any thread."""
        self.stopped = True
        if self.process:
            self.process.kill()


def _serve(parent: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the game to answer.
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # The game says what went wrong, in a player's words.
    Thread(target=_end_with_parent, daemon=True).start()
    work = parent.recv()
    parent.send(None)
    for result in work():
        parent.send(result)


def _end_with_parent() -> None:
    """Exit when the parent process ends, since a game that is killed cannot stop its children."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
