"""Reading a document from disk, and writing one so that it is never left half done."""

import hashlib
import os
import time
from collections.abc import Callable
from pathlib import Path
from threading import get_ident
from typing import Any, TypeVar

from game.core import documents
from game.core.errors import MalformedError
from game.core.records.record import RECORD_BYTES
from game.core.words import _
from game.storage.picture_store import with_pictures

T = TypeVar("T")
_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4)


def read(path: Path, limit: int = RECORD_BYTES) -> Any:
    return documents.parse(read_whole(path, limit))


def read_whole(path: Path, limit: int) -> bytes:
    """Return a document's bytes. If it lies in a players' folder, the pictures that it names are put in."""
    return with_pictures(read_bytes(path, limit), path.absolute().parents[1:4])


def read_bytes(path: Path, limit: int) -> bytes:
    data = _start_of(path, limit + 1)
    if len(data) > limit:
        raise MalformedError(_("larger than the limit of {limit} MB", limit=limit // 2**20))
    return data


def version(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def version_at(path: Path) -> str:
    """Return the version of the file's present contents, or "" if there is no file."""
    try:
        return version(_start_of(path, RECORD_BYTES + 1))
    except (FileNotFoundError, NotADirectoryError):
        return ""


def write(path: Path, document: object) -> None:
    write_bytes(path, documents.encode(document))


def write_bytes(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{os.getpid()}-{get_ident()}.tmp")
    try:
        with temporary.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        move(temporary, path)
    finally:
        remove(temporary)


def move(path: Path, to: Path) -> None:
    _with_retries(lambda: path.replace(to))


def remove(path: Path) -> None:
    _with_retries(lambda: path.unlink(missing_ok=True))


def cause(error: Exception) -> str:
    """Return why a file could not be used, without the path that an OSError repeats."""
    return (error.strerror if isinstance(error, OSError) else None) or str(error)


def _start_of(path: Path, count: int) -> bytes:
    with _with_retries(lambda: path.open("rb")) as file:
        return file.read(min(count, os.fstat(file.fileno()).st_size or count))


def _with_retries(attempt: Callable[[], T]) -> T:
    """Call `attempt`, with retries. On Windows a scanner or a sync service briefly locks a changed file."""
    for pause in _PAUSES:
        try:
            return attempt()
        except PermissionError:
            time.sleep(pause)
    return attempt()
