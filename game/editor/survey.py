"""Running the balance worker, so that its games cost the editor no frames."""

import atexit
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Event, Thread

import msgspec
from msgspec.structs import replace

from game.editor.tally import Played, Tally
from game.sky.model import TINTS, Sky


def course_of(sky: Sky) -> Sky:
    """The sky without anything that makes no difference to a race."""
    return replace(sky, name="", idea="", tint=TINTS[0], doodles=())


class Survey:
    def __init__(self, sky: Sky) -> None:
        self.course = course_of(sky)
        self.tally = Tally(self.course)
        self._news: SimpleQueue[Played] = SimpleQueue()
        self._stopping = Event()
        self._worker: subprocess.Popen[bytes] | None = None
        self.listener = Thread(target=self._listen, daemon=True)
        self.listener.start()
        atexit.register(self.stop)  # Or the worker would play on after the window has closed.

    @property
    def running(self) -> bool:
        return not self._stopping.is_set() and (self.listener.is_alive() or not self._news.empty())

    def update(self) -> bool:
        """Returns whether another game has come in."""
        if news := not self._news.empty():
            self.tally.add(self._news.get())
        return news

    def stop(self) -> None:
        atexit.unregister(self.stop)
        self._stopping.set()
        if self._worker:
            self._worker.kill()

    def _listen(self) -> None:
        # From the folder that holds this package, so that no other `game` is found first.
        command, folder = [sys.executable, "-m", "game.editor.worker"], Path(__file__).parents[2]
        pipe, silence = subprocess.PIPE, subprocess.DEVNULL
        with (
            suppress(OSError, msgspec.DecodeError),  # It could not start, or was stopped in mid-line.
            subprocess.Popen(command, cwd=folder, stdin=pipe, stdout=pipe, stderr=silence) as worker,
        ):
            self._worker = worker
            assert worker.stdin
            assert worker.stdout
            if self._stopping.is_set():
                worker.kill()
            worker.stdin.write(msgspec.json.encode(self.course))
            worker.stdin.close()
            for line in worker.stdout:
                self._news.put(msgspec.json.decode(line, type=Played))
