"""The players' folder. Trouble with it becomes a warning, and never stops a game."""

import os
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from game.core import documents
from game.core.errors import NewerFormatError, RefusedError
from game.storage import files

T = TypeVar("T")

_scribe = ThreadPoolExecutor(1, "scribe")
_writing: list[Future[bool]] = []


def settle() -> None:
    """Wait for the write that is under way. There is never more than one."""
    while _writing:
        _writing.pop().result()


def unique_name() -> str:
    """A file name that sorts by age, and that a second running copy will not pick too."""
    return f"{datetime.now():%Y%m%d-%H%M%S-%f}-{os.urandom(2).hex()}"


class Home:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.warnings: list[str] = []  # For the window to show and clear.
        self.failing = False  # Whether the last write went wrong.
        self._warned: set[str] = set()
        self._untouchable: set[Path] = set()

    @classmethod
    def default(cls) -> "Home":
        if chosen := os.environ.get("PAPER_STARS_HOME"):
            return cls(Path(chosen).expanduser())
        import platformdirs

        return cls(platformdirs.user_data_path("paper-stars", appauthor=False))

    def names(self, subfolder: str) -> list[str]:
        """The documents in a subfolder, newest name first."""
        settle()
        try:
            found = os.listdir(self.folder / subfolder)  # noqa: PTH208 - thousands of Paths are slow
        except OSError:
            return []
        # A Mac leaves a hidden twin beside each file that it copies to another system's disk.
        return sorted(
            (f"{subfolder}/{name}" for name in found if name.endswith(".json") and name[0] != "."),
            reverse=True,
        )

    def load(self, name: str, kind: type[T]) -> T | None:
        settle()
        path = self.folder / name
        try:
            return documents.typed(files.read(path), kind)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, RefusedError) as error:
            self.reject(name, error)
        return None

    def reject(self, name: str, error: Exception) -> None:
        """Report a file that will not open, and see that nothing is written over it."""
        path = self.folder / name
        if not isinstance(error, OSError | NewerFormatError):
            aside = path.with_name(f"{path.name}.damaged-{unique_name()}")
            try:
                path.rename(aside)
            except OSError:
                pass
            else:
                self.warn(f"{name} is damaged ({error}). It was set aside in {aside.parent}.")
                return
        self._untouchable.add(path)
        self.warn(f"{name} cannot be opened ({files.cause(error)}). It was left as it is.")

    def store(self, name: str, document: object) -> bool:
        settle()
        return self._write(name, documents.encode(document))

    def store_soon(self, name: str, document: object) -> None:
        """Begin to store a document, without keeping the frame waiting for the disk."""
        settle()
        _writing.append(_scribe.submit(self._write, name, documents.encode(document)))

    def _write(self, name: str, data: bytes) -> bool:
        path = self.folder / name
        if path in self._untouchable:
            return False
        try:
            files.write_bytes(path, data)
        except OSError as error:
            self._unwritable(error)
            return False
        self.failing = False
        return True

    def remove(self, name: str) -> None:
        settle()
        try:
            (self.folder / name).unlink(missing_ok=True)
        except OSError as error:
            self._unwritable(error)

    def bin(self, name: str) -> bool:
        """Delete a file, such that `unbin` can bring it back."""
        return self._move(name, f"deleted/{name}")

    def unbin(self, name: str) -> bool:
        return self._move(f"deleted/{name}", name)

    def subfolder(self, name: str) -> Path:
        with suppress(OSError):
            (self.folder / name).mkdir(parents=True, exist_ok=True)
        return self.folder / name

    def export(self, title: str, suffix: str, data: bytes) -> Path | None:
        path = self.folder / "exports" / f"{files.stem_for(title)}{suffix}"
        try:
            files.write_bytes(path, data)
        except OSError as error:
            self._unwritable(error)
            return None
        return path

    def _move(self, name: str, new_name: str) -> bool:
        settle()
        try:
            (self.folder / new_name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).replace(self.folder / new_name)
        except OSError as error:
            self._unwritable(error)
            return False
        return True

    def warn(self, message: str) -> None:
        if message not in self._warned:
            self._warned.add(message)
            self.warnings.append(message)

    def _unwritable(self, error: OSError) -> None:
        self.failing = True
        self.warn(f"Nothing can be saved in {self.folder} ({files.cause(error)}). You can still play.")
