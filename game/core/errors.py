"""The errors that refuse bad input. Each message is a sentence meant for a player."""


class RefusedError(Exception):
    """Input that cannot be accepted, as opposed to a bug."""


class MalformedError(RefusedError):
    """A file or a log entry that cannot be understood."""


class IllegalError(RefusedError):
    """An entry that is understood, and against the rules."""


class NewerFormatError(RefusedError):
    """A file written by a later release."""
