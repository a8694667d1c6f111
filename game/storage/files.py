"""Reading a document from disk, and writing one so that it is never left half done."""

import os
import re
from pathlib import Path
from threading import get_ident
from typing import Any

from game.core import documents
from game.core.errors import MalformedError
from game.core.record import RECORD_BYTES


def read(path: Path, limit: int = RECORD_BYTES) -> Any:
    return documents.parse(read_bytes(path, limit))


def read_bytes(path: Path, limit: int) -> bytes:
    with path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise MalformedError(f"larger than the limit of {limit // 2**20} MB")
    return data


def write(path: Path, document: object) -> None:
    write_bytes(path, documents.encode(document))


def write_bytes(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{os.getpid()}-{get_ident()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def stem_for(name: str) -> str:
    """A file name that any system allows and no other file has, in which the name can be recognised."""
    words = re.findall(r"[^\W_]+", name.casefold())
    return f"{'-'.join(words)[:40] or 'sky'}-{os.urandom(3).hex()}"


def cause(error: Exception) -> str:
    """Why a file could not be used, without the path that an OSError repeats."""
    return (error.strerror if isinstance(error, OSError) else None) or str(error)
