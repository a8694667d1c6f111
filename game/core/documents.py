"""Versioned JSON documents: bytes to typed structs and back, with errors that name the place."""

import json
import re
from collections import Counter
from typing import Any, ClassVar, TypeVar

import msgspec

from game.core.errors import MalformedError, NewerFormatError
from game.core.words import _

T = TypeVar("T")
COLOUR = r"^#[0-9a-fA-F]{6}\Z"
_DEEPEST_INDENT = 16


class Document(msgspec.Struct, frozen=True):
    """A kind of file. Each has a `format` key, and a version of its own."""

    FORMAT: ClassVar[int]  # The version that this release writes.
    EARLIER_FORMATS: ClassVar[tuple[int, ...]] = ()  # The older versions that it also reads.


D = TypeVar("D", bound=Document)


def parse(data: bytes) -> Any:
    try:
        document = json.loads(data, object_pairs_hook=_unambiguous)
        msgspec.json.encode(document)  # What cannot be saved again must not be opened.
    except json.JSONDecodeError as error:
        place = _("line {line}, column {column}", line=error.lineno, column=error.colno)
        raise MalformedError(_at(place, _fault(error))) from None
    except UnicodeError:
        raise MalformedError(_("this is not Unicode text; save it as UTF-8")) from None
    except (RecursionError, ValueError):
        raise MalformedError(_("it holds a number too long or lists nested too deeply to read")) from None
    return document


def typed(document: Any, kind: type[D], place: str = "") -> D:
    """Convert a parsed document to `kind`, if this release reads its format version."""
    if not isinstance(document, dict):
        raise MalformedError(_at(place, _("expected an object in {{ }}")))
    version, key = document.get("format"), f"{place}.format".lstrip(".")
    known = (*kind.EARLIER_FORMATS, kind.FORMAT)
    if isinstance(version, int) and version > kind.FORMAT:
        raise NewerFormatError(_at(key, _("format {version} needs a newer Paper Stars", version=version)))
    if version not in known or version is True:
        got = json.dumps(version)[:20]
        meant = next((each for each in known if str(each) == version), kind.FORMAT)
        raise MalformedError(_at(key, _("expected the number {version}, got {got}", version=meant, got=got)))
    return convert({**document, "format": known[known.index(version)]}, kind, place)


def convert(value: Any, kind: type[T], place: str = "", *, strict: bool = True) -> T:
    try:
        return msgspec.convert(value, kind, strict=strict, str_keys=True)
    except msgspec.ValidationError as error:
        cause, _separator, path = str(error).partition(" - at `$")
        key = (place + path.rstrip("`")).lstrip(".")
        raise MalformedError(_at(key, _translated_error(cause.replace("`", "'")))) from None


def encode(document: object) -> bytes:
    """Return indented JSON with each point on one line, so that it reads and diffs well."""
    return _indented(msgspec.to_builtins(document, str_keys=True, enc_hook=plain_text), b"\n") + b"\n"


def compact(document: object) -> bytes:
    """Return a document as JSON with no spaces, which is quicker and smaller than what `encode` returns."""
    return msgspec.json.encode(document, enc_hook=plain_text)


def plain_text(value: str) -> str:
    """Return a plain str for marked text such as `words.Verbatim`. msgspec encodes no subclass of str."""
    return str.__str__(value)


def _indented(value: Any, newline: bytes) -> bytes:
    inner = newline + b"  "
    if not value or not isinstance(value, dict | list | tuple) or len(newline) > _DEEPEST_INDENT:
        return msgspec.json.encode(value)
    if isinstance(value, dict):
        pairs = (msgspec.json.encode(key) + b": " + _indented(item, inner) for key, item in value.items())
        return b"{" + inner + (b"," + inner).join(pairs) + newline + b"}"
    flat = msgspec.json.encode(value)
    # A line of points and a log are long, so they are laid out whole and not item by item.
    if b'"' not in flat and not isinstance(value[0], list | tuple):
        return flat.replace(b",", b", ")
    if b'"' not in flat and not flat.startswith(b"[[["):
        items = flat[1:-1].replace(b",", b", ").replace(b"], ", b"]," + inner)
    elif isinstance(value[0], str):
        return msgspec.json.format(flat, indent=2).replace(b"\n", newline)
    else:
        items = (b"," + inner).join(_indented(item, inner) for item in value)
    return b"[" + inner + items + newline + b"]"


def _translated_error(cause: str) -> str:
    """Translate one of msgspec's English errors. An unrecognised one is returned as it is."""
    if found := re.fullmatch(r"Object missing required field (.+)", cause):
        return _("missing the key {key}", key=found[1])
    if found := re.fullmatch(r"Expected ('[^']+'), got ('[^']+')", cause):
        return _("expected {kind}, got {got}", kind=found[1], got=found[2])
    if repr(COLOUR) in cause:
        return _("expected a colour as #RRGGBB, such as #6AA0DC")
    return cause[0].lower() + cause[1:]


def _at(place: str, cause: str) -> str:
    return f"{place}: {cause}" if place else cause


def _unambiguous(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    document = dict(pairs)
    if len(document) < len(pairs):
        [(key, _times)] = Counter(pair[0] for pair in pairs).most_common(1)
        raise MalformedError(_("the key {key} is given twice", key=repr(key)))
    return document


def _fault(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].lstrip()
    if not after:
        return _("not valid JSON (the file ends too soon)")
    if "trailing comma" in error.msg or (before.endswith(",") and after.startswith(("]", "}"))):
        return _("not valid JSON (a trailing comma)")
    return _("not valid JSON ({cause}, found {text})", cause=error.msg.lower(), text=repr(after[:12]))
