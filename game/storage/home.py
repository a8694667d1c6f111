"""The players' folder. Trouble with it becomes a warning, and never stops a game."""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.core import documents
from game.core.documents import D, Document
from game.core.errors import NewerFormatError, RefusedError
from game.core.records.record import RECORD_BYTES
from game.core.words import _, ngettext
from game.storage import files
from game.storage.names import is_stray, new_name, stem_for, unique_name
from game.storage.picture_store import with_pictures, without_pictures
from game.storage.writer import Writer, flush

# Where a document goes when its file has changed under it. Elsewhere there is room for only one of a name,
# so the writer sets the other aside.
_BRANCHES = {
    folder: folder for folder in ("saves", "records", "nights", "drafts", "skies", "books", "constellations")
} | {"nights/games": "saves"}
_STRAYS = "strays.json"


class Strays(Document, frozen=True):
    """The names of unrecognised files in the players' folder that have already been reported."""

    FORMAT = 1

    format: int = FORMAT
    names: frozenset[str] = frozenset()


class Home:
    """The players' folder, through which every document is read and written."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.warnings: list[str] = []  # The window shows these warnings and clears the list.
        self._writer = Writer(self._unwritable, self._clashed)
        self._warned: set[str] = set()
        self._newer: set[str] = set()

    @classmethod
    def default(cls) -> "Home":
        if chosen := os.environ.get("PAPER_STARS_HOME"):
            return cls(Path(chosen).expanduser())
        import platformdirs

        return cls(platformdirs.user_data_path("paper-stars", appauthor=False))

    @property
    def failing(self) -> bool:
        """Whether anything is kept only in memory, because it could not be written."""
        flush()
        return bool(self._writer.owed)

    def names(self, subfolder: str) -> list[str]:
        """Return the names of the documents in a subfolder, newest first."""
        flush()
        folder, found = self.folder / subfolder, set()
        with suppress(OSError):
            found = set(os.listdir(folder))  # noqa: PTH208 - thousands of Paths are slow
        for path, data in self._writer.owed.items():
            if path.parent == folder:
                found = found - {path.name} if data is None else found | {path.name}
        # A Mac leaves a hidden twin beside each file that it copies to another system's disk.
        found = {name for name in found if name.endswith(".json") and name[0] != "."}
        if strays := {name for name in found if is_stray(subfolder, name)}:
            self._mention({f"{subfolder}/{name}" for name in strays})
        return sorted((f"{subfolder}/{name}" for name in found - strays), reverse=True)

    def read(self, name: str, limit: int = RECORD_BYTES) -> Any:
        """Return a document as plain JSON, or raise an OSError or a RefusedError."""
        path = self.folder / name
        self._writer.settle(path)
        if path not in self._writer.owed:
            data = files.read_bytes(path, limit)
            self._writer.seen[path] = files.version(data)
            return documents.parse(with_pictures(data, [self.folder]))
        if owed := self._writer.owed[path]:
            return documents.parse(with_pictures(owed, [self.folder]))
        raise FileNotFoundError(name)

    def load(self, name: str, kind: type[D]) -> D | None:
        try:
            return documents.typed(self.read(name), kind)
        except (FileNotFoundError, NotADirectoryError):
            self._writer.seen.pop(self.folder / name, None)
        except (OSError, RefusedError) as error:
            self.reject(name, error)
        return None

    def is_writing(self, name: str) -> bool:
        return self._writer.is_writing(self.folder / name)

    def version(self, name: str) -> str:
        """Return the file's version as this running copy last read or wrote it."""
        flush()
        return self._writer.seen.get(self.folder / name, "")

    def reject(self, name: str, error: Exception) -> None:
        """Report a file that will not open, and see that nothing is written over it."""
        flush()
        path = self.folder / name
        self._writer.seen.pop(path, None)
        if isinstance(error, NewerFormatError):
            self._newer.add(name)
        elif not isinstance(error, OSError):
            with suppress(OSError):
                files.move(path, path.with_name(f"{path.name}.damaged-{unique_name()}"))
                self.warn(
                    _(
                        "{name} is damaged ({cause}). It was set aside in {folder}.",
                        name=name,
                        cause=error,
                        folder=path.parent,
                    )
                )
                return
        self.warn(
            _("{name} cannot be opened ({cause}). It was left as it is.", name=name, cause=files.cause(error))
        )

    def store(
        self,
        name: str,
        document: object,
        *,
        over: str | None = None,
        encode: Callable[[object], bytes] = documents.encode,
    ) -> str:
        """Begin to write a document. Return its name, which is a new one if the file changed since it was
        read.

        The document is encoded on the writer's thread, so nothing in it may be changed afterwards.
        `over` is the version that the document replaces, where that may not be the last one read.
        """

        def encoded() -> bytes:
            return without_pictures(encode(document), self.folder, files.write_bytes)

        path = self.folder / name
        # A file that is still being written is not waited for. The writer looks at it again before it writes.
        if over is not None or not self._writer.is_writing(path):
            self._writer.settle(path)
            if over is not None:
                self._writer.seen[path] = over
            name = self._free_name(name, encoded)
        if name in self._newer:
            self.warn(_belongs_to_a_newer(name))
        else:
            self._writer.write(self.folder / name, encoded)
        return name

    def store_now(self, name: str, document: object, *, over: str | None = None) -> str:
        """Write a document and return its name. If that fails, say so and return "", and do not retry."""
        name = self.store(name, document, over=over)
        flush()
        if name in self._newer:
            self._warn_again(_belongs_to_a_newer(name))
            return ""
        if failure := self._writer.give_up(self.folder / name):
            self._unwritable(failure)
            return ""
        return name

    def remove(self, name: str) -> None:
        self._writer.write(self.folder / name, lambda: None)

    def try_again(self) -> None:
        """Write whatever could not be written before."""
        if self._writer.owed:
            self._writer.try_again()

    def close(self) -> None:
        """Try once more to write whatever is owed, and wait for it. The folder stays usable."""
        flush()
        self._writer.catch_up()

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
        path = self.folder / "exports" / f"{stem_for(title)}{suffix}"
        try:
            files.write_bytes(path, data)
        except OSError as error:
            self._unwritable(error)
            return None
        return path

    def warn(self, message: str) -> None:
        """Tell the players of some trouble, only the first time that it is met."""
        if message not in self._warned:
            self._warned.add(message)
            self.warnings.append(message)

    def _free_name(self, name: str, encoded: Callable[[], bytes]) -> str:
        """Return the name, or a new one if its file holds somebody else's changes and both can be kept."""
        path = self.folder / name
        if branch := _BRANCHES.get(name.rpartition("/")[0]):
            with suppress(OSError):
                if self._writer.changed(path) and files.version_at(path) != files.version(encoded()):
                    self.warn(_("This was changed somewhere else in the meantime. Both versions are kept."))
                    return new_name(branch)
        return name

    def _warn_again(self, message: str) -> None:
        """Tell the players that something has failed, however often they have been told before."""
        if message not in self.warnings:
            self.warnings.append(message)

    def _move(self, name: str, to: str) -> bool:
        flush()
        source, target = self.folder / name, self.folder / to
        try:
            target.parent.mkdir(parents=True, exist_ok=True)
            if target.exists():
                files.move(target, target.with_name(f"{target.name}.other-{unique_name()}"))
            files.move(source, target)
        except OSError as error:
            self._unwritable(self._writer.failure or error)
            return False
        # Drop any pending write, or the next retry would bring the file back.
        if unwritten := self._writer.owed.pop(source, None):
            self._writer.seen[target] = self._writer.seen.pop(source, "")
            self._writer.write(target, lambda: unwritten)
        return True

    def _mention(self, strays: set[str]) -> None:
        told = (self.load(_STRAYS, Strays) or Strays()).names
        if new := sorted(strays - told):
            self.warn(
                ngettext(
                    "{name} is not under a name that Paper Stars gave it, so it is left out.",
                    "{n} files such as {name} are not under names that Paper Stars gave them, "
                    "so they are left out.",
                    len(new),
                    name=new[0],
                )
            )
            self.store(_STRAYS, Strays(names=told.union(new)))

    def _clashed(self, aside: Path) -> None:
        self.warn(
            _("Another program changed a file in the meantime. Its version is kept as {path}.", path=aside)
        )

    def _unwritable(self, error: OSError) -> None:
        self._warn_again(
            _(
                "Nothing can be saved in {folder} ({cause}). You can still play.",
                folder=self.folder,
                cause=files.cause(error),
            )
        )


def _belongs_to_a_newer(name: str) -> str:
    return _("{name} belongs to a newer Paper Stars, so changes to it are not saved.", name=name)
