"""The record that a race begins with."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from game.core.record import Player, Record, Series
from game.games.stroke_star.rounds import USUAL_OBSTACLES
from game.games.stroke_star.rules import LATER_OPTIONS
from game.sky.model import Sky, read_sky
from game.sky.ways import with_dots
from game.storage import skies


def race_record(
    sky: Sky,
    players: Sequence[Player],
    options: Mapping[str, Any] | None = None,
    series: Series | None = None,
) -> Record:
    """Raises if the sky has no room for everyone's dot."""
    return _on(sky, Record(Record.FORMAT, "stroke-star", tuple(players), (), dict(options or {}), series))


def ready(record: Record) -> Record:
    return _on(read_sky(record.sky, "sky"), record)


def on_the_next_sky(record: Record) -> Record:
    """The first later sky, which then goes to the back. Any that this release lacks is dropped."""
    if not record.later_skies:
        return record
    known = {offer.key: offer.sky for offer in skies.bundled()}
    if not (keys := [key for key in record.later_skies if key in known]):
        return record
    return _on(known[keys[0]], replace(record, later_skies=(*keys[1:], keys[0])))


def _on(sky: Sky, record: Record) -> Record:
    """With a dot for each player, and in the oldest format that can hold the game."""
    players = len(record.players)
    sky, usual = with_dots(sky, max(players, 2)), {"obstacles": USUAL_OBSTACLES[players], "teams": False}
    options = {key: value for key, value in record.options.items() if (key, value) not in usual.items()}
    paper = players == 2 and sky.format == 1 and options.keys().isdisjoint(LATER_OPTIONS)
    return replace(record, format=1 if paper else 2, options=options, sky=sky.document())
