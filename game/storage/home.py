"""The players' folder. Trouble with it becomes a warning, and never stops a game."""

import os
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import TypeVar

from game.core import documents
from game.core.errors import NewerFormatError, RefusedError
from game.storage import files
from game.storage.scribe import Scribe, settle

T = TypeVar("T")


def unique_name() -> str:
    """A file name that sorts by age, and that a second running copy will not pick too."""
    return f"{datetime.now():%Y%m%d-%H%M%S-%f}-{os.urandom(2).hex()}"


class Home:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.warnings: list[str] = []  # For the window to show and clear.
        self._scribe = Scribe(self._unwritable)
        self._warned: set[str] = set()
        self._untouchable: set[Path] = set()

    @classmethod
    def default(cls) -> "Home":
        if chosen := os.environ.get("PAPER_STARS_HOME"):
            return cls(Path(chosen).expanduser())
        import platformdirs

        return cls(platformdirs.user_data_path("paper-stars", appauthor=False))

    @property
    def failing(self) -> bool:
        """Whether anything is kept only in memory, because it could not be written."""
        settle()
        return bool(self._scribe.owed)

    def names(self, subfolder: str) -> list[str]:
        """The documents in a subfolder, newest name first."""
        settle()
        folder, found = self.folder / subfolder, set()
        with suppress(OSError):
            found = set(os.listdir(folder))  # noqa: PTH208 - thousands of Paths are slow
        for path, data in self._scribe.owed.items():
            if path.parent == folder:
                found = found - {path.name} if data is None else found | {path.name}
        # A Mac leaves a hidden twin beside each file that it copies to another system's disk.
        return sorted(
            (f"{subfolder}/{name}" for name in found if name.endswith(".json") and name[0] != "."),
            reverse=True,
        )

    def load(self, name: str, kind: type[T]) -> T | None:
        settle()
        path = self.folder / name
        try:
            if path in self._scribe.owed:
                owed = self._scribe.owed[path]
                return documents.typed(documents.parse(owed), kind) if owed else None
            self._scribe.note(path)
            return documents.typed(files.read(path), kind)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (OSError, RefusedError) as error:
            self.reject(name, error)
        return None

    def reject(self, name: str, error: Exception) -> None:
        """Report a file that will not open, and see that nothing is written over it."""
        settle()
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

    def store(
        self, name: str, document: object, encode: Callable[[object], bytes] = documents.encode
    ) -> None:
        """Begin to write it. If that fails it is kept in memory, and written as soon as anything can be."""
        if self.folder / name not in self._untouchable:
            self._scribe.write(self.folder / name, encode(document))

    def store_now(self, name: str, data: bytes) -> bool:
        """For when the players are to be told whether it worked."""
        settle()
        try:
            files.write_bytes(self.folder / name, data)
        except OSError as error:
            self._unwritable(error)
            return False
        return True

    def remove(self, name: str) -> None:
        if not (self.folder / name in self._untouchable or self.contested(name)):
            self._scribe.write(self.folder / name, None)

    def contested(self, name: str) -> bool:
        """Whether a second running copy has the file too, so that storing it would undo that copy's work."""
        return self._scribe.contested(self.folder / name)

    def close(self) -> None:
        """A last try for whatever is still owed."""
        settle()
        self._scribe.catch_up()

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
        name = f"exports/{files.stem_for(title)}{suffix}"
        return self.folder / name if self.store_now(name, data) else None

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
        self.warn(f"Nothing can be saved in {self.folder} ({files.cause(error)}). You can still play.")
