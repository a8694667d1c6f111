"""House rules are the options that the paper rules do not have. Format 1 did not know their keys."""

from collections.abc import Collection

from msgspec.structs import replace

from game.core.records.record import Record


def upgraded(record: Record, house_rules: Collection[str] = ()) -> Record:
    """Upgrade a record of format 1 to today's format, dropping the option keys that format 1 ignored."""
    options = {key: value for key, value in record.options.items() if key not in house_rules}
    return replace(record, format=Record.FORMAT, options=options)
