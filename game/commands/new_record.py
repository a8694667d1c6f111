"""Turn the flags that `play` and `simulate` share into the record of a new game."""

from argparse import Namespace
from typing import Any

import msgspec

from game.core import documents
from game.core.errors import RefusedError
from game.core.records.cast import default_name
from game.core.records.record import LEVELS, Level, Player, Record
from game.core.words import _
from game.scenes.game_spec import Game
from game.sky.library import skies
from game.storage.home import Home


def new_record(game: Game, args: Namespace, home: Home, *, people: bool) -> Record:
    kinds: dict[str, Level | None] = {"human": None} if people else {}
    kinds |= {level: level for level in LEVELS}
    seats = [word.strip().lower() for word in args.players.split(",")]
    if unknown := [word for word in seats if word not in kinds]:
        raise RefusedError(
            _("--players: {word} is not one of {kinds}", word=repr(unknown[0]), kinds=", ".join(kinds))
        )
    if len(seats) not in game.seats:
        raise RefusedError(f"--players: {game.not_for(len(seats))}")
    players = tuple(Player(default_name(seat, kinds[word]), kinds[word]) for seat, word in enumerate(seats))
    if args.sky and not game.on_a_sky:
        raise RefusedError(_("--sky: {game} is not played on a sky", game=game.title))
    sky = skies.find(home, args.sky).sky.document() if game.on_a_sky else None
    record = Record(Record.FORMAT, game.id, players, (), _options(game, args.option), sky=sky)
    # Starting the match refuses options that do not suit the players.
    return game.match(game.engine().ready(record)).record


def _options(game: Game, pairs: list[str]) -> dict[str, Any]:
    kind, given = game.engine().options, dict[str, str | list[str]]()
    lists = {field.name for field in msgspec.structs.fields(kind) if isinstance(field.default, tuple)}
    for pair in pairs:
        key, equals, value = (word.strip() for word in pair.partition("="))
        if not kind.__struct_fields__:
            raise RefusedError(_("--option: {game} has no options", game=game.title))
        if not equals or key not in kind.__struct_fields__:
            keys = ", ".join(kind.__struct_fields__)
            raise RefusedError(
                _("--option: {pair} is not KEY=VALUE with one of {keys}", pair=repr(pair), keys=keys)
            )
        given[key] = value.strip("[]").replace(",", " ").split() if key in lists else value
    options: dict[str, Any] = msgspec.to_builtins(documents.convert(given, kind, "options", strict=False))
    return options
