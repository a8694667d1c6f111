"""Writing files in order, beside the frame loop. A write that fails stays owed, and is tried again."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

from game.storage import files

Stamp = tuple[int, int, int] | None

_thread = ThreadPoolExecutor(1, "scribe")
_under_way: list[Future[None]] = []


def settle() -> None:
    """Wait for the write that is under way. There is never more than one, so a kill costs one at most."""
    while _under_way:
        _under_way.pop().result()


class Scribe:
    """Whoever reads `owed` must `settle` first."""

    def __init__(self, on_failure: Callable[[OSError], object]) -> None:
        self.owed: dict[Path, bytes | None] = {}  # None is a removal.
        self._on_failure = on_failure
        self._stamps: dict[Path, Stamp] = {}

    def write(self, path: Path, data: bytes | None) -> None:
        settle()
        self.owed.pop(path, None)
        self.owed[path] = data
        _under_way.append(_thread.submit(self.catch_up))

    def catch_up(self) -> None:
        failed = False
        for path, data in list(self.owed.items()):
            try:
                if data is not None:
                    files.write_bytes(path, data)
                elif failed:
                    continue  # It may be the only copy of what could not be written.
                else:
                    path.unlink(missing_ok=True)
            except OSError as error:
                failed = True
                self._on_failure(error)
            else:
                del self.owed[path]
                self._stamps[path] = _stamp(path)

    def note(self, path: Path) -> None:
        """The file is about to be read."""
        if self._stamps.get(path) is None:
            self._stamps[path] = _stamp(path)

    def contested(self, path: Path) -> bool:
        """Whether another program has changed or removed the file since this one met it."""
        settle()
        return self._stamps.get(path) is not None and self._stamps[path] != _stamp(path)


def _stamp(path: Path) -> Stamp:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_size, status.st_ino
