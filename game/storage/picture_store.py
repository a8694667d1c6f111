"""Keeping each picture once in the players' folder, under the hash of its contents.

In memory and in a shared file, an `image` key holds a whole picture as a data URL. In the players' folder it
holds the name of the picture's file. The two are swapped in the JSON's bytes, for every kind of document.
"""

import base64
import binascii
import hashlib
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

from game.core.images import INLINE, PICTURE_BYTES, STORED_NAME

_MOST_PICTURES = 100  # The longest cup has this many skies.
_REFERENCE = re.compile(rf'("image": ?")({STORED_NAME})"'.encode())
_WHOLE = re.compile(rf'("image": ?"){INLINE}([^"]*)"'.encode())


def without_pictures(data: bytes, folder: Path, write: Callable[[Path, bytes], object]) -> bytes:
    """Store a document's pictures in a players' folder, and return the document with their names instead.

    A picture that cannot be stored stays in the document. One whose file is damaged is stored afresh.
    """

    def stored(found: re.Match[bytes]) -> bytes:
        try:
            picture = base64.b64decode(found[2], validate=True)
            if len(picture) > PICTURE_BYTES:
                return found[0]
            if _read(folder, name := _name_of(picture)) is None:
                write(folder / name, picture)
        except (binascii.Error, OSError):
            return found[0]
        return found[1] + name.encode() + b'"'

    return _WHOLE.sub(stored, data, _MOST_PICTURES)


def with_pictures(data: bytes, folders: Sequence[Path]) -> bytes:
    """Return a document with its pictures whole. One that is in none of the folders keeps its name."""

    def whole(found: re.Match[bytes]) -> bytes:
        for folder in folders:
            if picture := _read(folder, found[2].decode()):
                return found[1] + INLINE.encode() + base64.b64encode(picture) + b'"'
        return found[0]

    return _REFERENCE.sub(whole, data, _MOST_PICTURES)


def _name_of(picture: bytes) -> str:
    return f"pictures/{hashlib.sha256(picture).hexdigest()[:32]}.webp"


def _read(folder: Path, name: str) -> bytes | None:
    """Return a stored picture, or None if it is missing or damaged."""
    with suppress(OSError), (folder / name).open("rb") as file:
        if _name_of(picture := file.read(PICTURE_BYTES)) == name:
            return picture
    return None
