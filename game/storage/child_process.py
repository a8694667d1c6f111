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
    """`work` and its results must be picklable. The process ends when this one does."""

    def __init__(self, work: Callable[[], Iterable[T]]) -> None:
        self._work = work
        self.process: BaseProcess | None = None
        self.stopped = False

    def results(self, seconds: float | None = None) -> Generator[T, None, None]:
        """Start it and wait for each result, so not on the frame's thread. They end early if it fails."""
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
                    # Not as an argument: `start` would wait for ever on a child that died before reading it.
                    ours.send(self._work)
                    ours.recv()  # Its time runs from here, however long it took to load.
                    while ours.poll(seconds):
                        yield ours.recv()
                    raise TooSlowError
                finally:
                    process.kill()
                    process.join()

    def stop(self) -> None:
        """From any thread, without waiting."""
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
    """A game that is killed cannot stop its children."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
