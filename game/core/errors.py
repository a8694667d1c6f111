"""The errors that refuse bad input. Each message is a sentence meant for a player."""

from collections.abc import Callable
from typing import TypeVar

T = TypeVar("T")


class RefusedError(Exception):
    """Input that cannot be accepted, as opposed to a bug."""


class MalformedError(RefusedError):
    """A file or a log entry that cannot be understood."""


class IllegalError(RefusedError):
    """An entry that is understood, and against the rules."""


class NewerFormatError(RefusedError):
    """A file written by a later release."""


def result_or_refusal(work: Callable[[], T]) -> T | RefusedError:
    """Return what `work` returns or the refusal that it raises, so that a job can hand back either."""
    try:
        return work()
    except RefusedError as error:
        return error
