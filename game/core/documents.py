"""Versioned JSON documents: bytes to typed structs and back, with errors that name the place."""

import json
import re
from collections import Counter
from typing import Any, TypeVar

import msgspec

from game.core.errors import MalformedError, NewerFormatError

FORMAT = 1
T = TypeVar("T")
_ON_ONE_LINE = ((rb"\[\n +(?=[-\d])", b"["), (rb",\n +(?=[-\d])", b", "), (rb"\n(?<=\d\n) *\]", b"]"))


def parse(data: bytes) -> Any:
    try:
        document = json.loads(data, object_pairs_hook=_unambiguous)
        msgspec.json.encode(document)  # What cannot be saved again must not be opened.
    except json.JSONDecodeError as error:
        raise MalformedError(f"line {error.lineno}, column {error.colno}: {_fault(error)}") from None
    except UnicodeError:
        raise MalformedError("this is not Unicode text; save it as UTF-8") from None
    except (RecursionError, ValueError):
        raise MalformedError("it holds a number too long or lists nested too deeply to read") from None
    return document


def typed(document: Any, kind: type[T], place: str = "") -> T:
    """A whole document as a `kind`, if its format version is one that this release reads."""
    if not isinstance(document, dict):
        raise MalformedError(_at(place, "expected an object in { }"))
    version, key = document.get("format"), f"{place}.format".lstrip(".")
    if isinstance(version, int) and version > FORMAT:
        raise NewerFormatError(_at(key, f"format {version} needs a newer Paper Stars"))
    if version != FORMAT or version is True:
        raise MalformedError(_at(key, f"expected the number {FORMAT}, got {json.dumps(version)[:20]}"))
    return convert({**document, "format": FORMAT}, kind, place)


def convert(value: Any, kind: type[T], place: str = "", *, strict: bool = True) -> T:
    try:
        return msgspec.convert(value, kind, strict=strict, str_keys=True)
    except msgspec.ValidationError as error:
        cause, _, path = str(error).partition(" - at `$")
        key = (place + path.rstrip("`")).lstrip(".")
        cause = cause.replace("Object missing required field", "missing the key").replace("`", "'")
        raise MalformedError(_at(key, cause[0].lower() + cause[1:])) from None


def encode(document: object) -> bytes:
    """Indented JSON with each point on one line, so that it reads and diffs well."""
    text = msgspec.json.format(msgspec.json.encode(document), indent=2)
    for between_numbers, joined in _ON_ONE_LINE:
        text = re.sub(between_numbers, joined, text)
    return text + b"\n"


def _at(place: str, cause: str) -> str:
    return f"{place}: {cause}" if place else cause


def _unambiguous(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    document = dict(pairs)
    if len(document) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise MalformedError(f"the key {key!r} is given twice")
    return document


def _fault(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].lstrip()
    if not after:
        return "not valid JSON (the file ends too soon)"
    if before.endswith(",") and after.startswith(("]", "}")):
        return "not valid JSON (a trailing comma)"
    return f"not valid JSON ({error.msg.lower()}, found {after[:12]!r})"
