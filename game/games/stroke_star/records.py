"""Creating the record of a race, making its sequel, and upgrading it from format 1."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from game.core import documents, house_rules
from game.core.errors import MalformedError
from game.core.records.record import Player, Record, Series, sheltered_seats
from game.core.words import _
from game.games.stroke_star.options import Options
from game.sky.library import skies
from game.sky.model import Sky, read_sky
from game.sky.ways import with_dots


def race_record(
    sky: Sky,
    players: Sequence[Player],
    options: Mapping[str, Any] | None = None,
    series: Series | None = None,
) -> Record:
    """Return the record of a new race. Raises if the sky has no room for everyone's dot."""
    record = Record(Record.FORMAT, "stroke-star", tuple(players), (), dict(options or {}), series)
    return _on(sky, _sheltering_children(record))


def ready(record: Record) -> Record:
    return _on(read_sky(record.sky, "sky"), _sheltering_children(record))


def sequel(record: Record) -> Record:
    """Complete the next race's record, in which everyone has moved up a seat. Shelter moves with them."""
    moved = [(seat - 1) % len(record.players) for seat in _sheltered(record)]
    return _on_the_next_sky(_sheltering(record, moved))


def _on_the_next_sky(record: Record) -> Record:
    """Return the record on its next sky, which goes to the back of the queue. Unknown skies are dropped."""
    if not record.later_skies:
        return record
    known = {offer.key: offer.sky for offer in skies.bundled()}
    if not (keys := [key for key in record.later_skies if key in known]):
        return record
    return _on(known[keys[0]], replace(record, later_skies=(*keys[1:], keys[0])))


def upgraded(record: Record) -> Record:
    """Return a format 1 record in today's format. Raises if it holds a race that format 1 did not have."""
    record = house_rules.upgraded(record, ("obstacles", "teams", "sheltered"))
    if record.sky is None:
        return record
    sky = read_sky(record.sky, "sky")
    if len(record.players) != 2:
        raise MalformedError("players: " + _("a race that is not for two needs format 2"))
    if len(sky.starts) > 2 or sky.kinds or sky.paints or sky.picture:
        raise MalformedError("format: " + _("a record on this sky needs format 2"))
    return replace(record, sky=sky.document())


def _sheltered(record: Record) -> tuple[int, ...]:
    return documents.convert(record.options, Options, "options").sheltered


def _sheltering(record: Record, seats: Collection[int]) -> Record:
    return replace(record, options=record.options | {"sheltered": sorted(seats)}) if seats else record


def _sheltering_children(record: Record) -> Record:
    """Shelter every young child who has a rival, unless the options already say who is sheltered."""
    if "sheltered" in record.options or len(record.players) == 1:
        return record
    return _sheltering(record, sheltered_seats(record.players))


def _on(sky: Sky, record: Record) -> Record:
    """Return the record on this sky, with a dot for each player."""
    sky = with_dots(sky, max(len(record.players), 2))
    return replace(record, format=Record.FORMAT, sky=sky.document())
