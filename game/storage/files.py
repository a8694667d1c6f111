"""Reading a document from disk, and writing one so that it is never left half done."""

import os
from pathlib import Path
from typing import Any

from game.core import documents
from game.core.errors import MalformedError
from game.core.record import RECORD_BYTES


def read(path: Path, limit: int = RECORD_BYTES) -> Any:
    with path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise MalformedError(f"larger than the limit of {limit // 2**20} MB")
    return documents.parse(data)


def write(path: Path, document: object) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        with draft.open("wb") as file:
            file.write(documents.encode(document))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def cause(error: Exception) -> str:
    """Why a file could not be used, without the path that an OSError repeats."""
    return (error.strerror if isinstance(error, OSError) else None) or str(error)
