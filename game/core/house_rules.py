"""Options that the paper rules do not have. A record that uses one is of format 2."""

from collections.abc import Mapping
from typing import Any, TypeVar

from msgspec.structs import replace

from game.core import documents
from game.core.record import Record

T = TypeVar("T")


def options(record: Record, kind: type[T], on_paper: Mapping[str, Any]) -> T:
    """`on_paper` has each house rule's value when it is off. Format 1 did not know those keys."""
    given = record.options | dict(on_paper) if record.format == 1 else record.options
    return documents.convert(given, kind, "options")


def declared(on_paper: Mapping[str, Any], record: Record) -> Record:
    """In the oldest format that can hold the game."""
    kept = {key: value for key, value in record.options.items() if (key, value) not in on_paper.items()}
    return replace(record, format=1 if kept.keys().isdisjoint(on_paper) else 2, options=kept)
