"""Writing files in order, beside the frame loop, and never over anything that this copy has not read."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from game.storage import files
from game.storage.names import unique_name


class _Write(NamedTuple):
    writer: "Writer"
    path: Path | None  # None stands for a retry of everything that is owed.
    work: Future[None]


_thread = ThreadPoolExecutor(1, "writer")
_queue: list[_Write] = []  # The writes that are under way or waiting, in order.


def flush() -> None:
    """Wait for every write that has been asked for."""
    while _queue:
        _queue.pop(0).work.result()


def _forget_finished() -> None:
    while _queue and _queue[0].work.done():
        _queue.pop(0).work.result()


class Writer:
    """A background file writer. A failed write stays owed. Call `flush` before reading the attributes.

    `on_failure` is called when writing begins to fail, and not again until it has worked in between.
    """

    def __init__(self, on_failure: Callable[[OSError], object], on_clash: Callable[[Path], object]) -> None:
        # The data still to be written to each path. None means that the file is to be removed.
        self.owed: dict[Path, bytes | None] = {}
        self.seen: dict[Path, str] = {}  # The version of each file that this copy last read or wrote.
        self.failure: OSError | None = None  # Why the last attempt left something owed, if it did.
        self._on_failure, self._on_clash = on_failure, on_clash

    def changed(self, path: Path) -> bool:
        """Whether the file has changed since this running copy last read or wrote it."""
        return files.version_at(path) != self.seen.get(path, "")

    def is_writing(self, path: Path) -> bool:
        """Whether the last write asked for to this file is this writer's, and has not finished."""
        latest = next((write for write in reversed(_queue) if write.path == path), None)
        return latest is not None and latest.writer is self and not latest.work.done()

    def settle(self, path: Path) -> None:
        """Wait until the attributes can be read for one file. Writes to other files are not waited for."""
        _forget_finished()
        if path in self.owed or any(write.path == path for write in _queue):
            flush()

    def write(self, path: Path, encode: Callable[[], bytes | None]) -> None:
        """Begin to write what `encode` returns, or to remove the file if that is None.

        This never waits. If the last write in the queue is to the same file and has not begun, this one
        takes its place, so a slow disk does not fall ever further behind.
        `encode` is called on the writer's thread. If it fails, a later write or `flush` raises its error.
        """

        def work() -> None:
            data = encode()
            self.owed.pop(path, None)  # Files are written in the order of their latest changes.
            self.owed[path] = data
            self.catch_up()

        _forget_finished()
        if _queue and _queue[-1][:2] == (self, path) and _queue[-1].work.cancel():
            _queue.pop()
        _queue.append(_Write(self, path, _thread.submit(work)))

    def give_up(self, path: Path) -> OSError | None:
        """Stop trying to write a file. Returns why it was not written, or None if it was."""
        failure = self.failure if self.owed.pop(path, None) else None
        if not self.owed:
            self.failure = None
        return failure

    def try_again(self) -> None:
        _forget_finished()
        if not _queue:
            _queue.append(_Write(self, None, _thread.submit(self.catch_up)))

    def catch_up(self) -> None:
        failure = None
        for path, data in list(self.owed.items()):
            if data is None and failure:
                continue  # The file to be removed may be the only copy of what could not be written.
            try:
                self._remove(path) if data is None else self._replace(path, data)
            except OSError as error:
                failure = error
            else:
                del self.owed[path]
        if failure and not self.failure:
            self._on_failure(failure)
        self.failure = failure

    def _replace(self, path: Path, data: bytes) -> None:
        if self.changed(path) and files.version_at(path) not in ("", files.version(data)):
            aside = path.with_name(f"{path.name}.other-{unique_name()}")
            files.move(path, aside)
            self._on_clash(aside)
        files.write_bytes(path, data)
        self.seen[path] = files.version(data)

    def _remove(self, path: Path) -> None:
        if not self.changed(path):
            files.remove(path)
        self.seen.pop(path, None)
