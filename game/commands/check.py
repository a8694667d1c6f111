"""`paper-stars check`: is this sky or record sound?"""

import json
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from game.catalog import game_called
from game.core import documents
from game.core.errors import RefusedError
from game.core.record import Record, Result, is_record
from game.storage import files, skies


def run(args: Namespace) -> None:
    try:
        document = files.read(args.file)
        words, summary = _check_record(document, args.file) if is_record(document) else _check_sky(args.file)
    except (OSError, RefusedError) as error:
        raise RefusedError(f"{args.file}: {files.cause(error)}") from None
    print(json.dumps(summary) if args.json else f"{args.file}: {words}")


def _check_record(document: Any, path: Path) -> tuple[str, dict[str, Any]]:
    record = documents.typed(document, Record)
    game = game_called(record.game)
    match = game.match(record)
    if record.result and not match.over:
        print(f"paper-stars: {path}: result: the log has not reached the end of the game", file=sys.stderr)
    for key in Result.__struct_fields__ if record.result and match.over else ():
        if (said := getattr(record.result, key)) != (true := getattr(match.result, key)):
            clash = f"{json.dumps(said)[:60]} contradicts the log, which gives {json.dumps(true)[:60]}"
            print(f"paper-stars: {path}: result.{key}: {clash}", file=sys.stderr)
    winners = " and ".join(match.players[seat].name for seat in match.state.winners)
    standing = (
        (f"won by {winners}" if winners else "drawn")
        if match.over
        else f"unfinished, {match.state.progress.english}"
    )
    summary = {"kind": "record", "game": game.id, "entries": len(record.log), **match.summary()}
    return f"a legal game of {game.title}, {standing}", summary


def _check_sky(path: Path) -> tuple[str, dict[str, Any]]:
    from game.sky.checks import require_playable

    sky = require_playable(skies.load(path))
    return f"a playable sky, {sky.name}", {"kind": "sky", "name": sky.name, "playable": True}
