"""`paper-stars check`: is this sky, book or record sound?"""

import json
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from game.catalog import game_called
from game.core import documents
from game.core.errors import RefusedError
from game.core.record import Record, Result, is_record
from game.core.words import _, listed, ngettext
from game.storage import books, files, skies


def run(args: Namespace) -> None:
    try:
        document = files.read(args.file)
        if is_record(document):
            words, summary = _check_record(document, args.file)
        else:
            words, summary = _check_book(document) if books.is_book(document) else _check_sky(args.file)
    except (OSError, RefusedError) as error:
        raise RefusedError(f"{args.file}: {files.cause(error)}") from None
    print(json.dumps(summary) if args.json else f"{args.file}: {words}")


def _check_record(document: Any, path: Path) -> tuple[str, dict[str, Any]]:
    record = documents.typed(document, Record)
    game = game_called(record.game)
    match = game.match(record)
    if record.result and not match.over:
        print(
            f"paper-stars: {path}: result:", _("the log has not reached the end of the game"), file=sys.stderr
        )
    for key in Result.__struct_fields__ if record.result and match.over else ():
        if (said := getattr(record.result, key)) != (true := getattr(match.result, key)):
            clash = _(
                "{said} contradicts the log, which gives {true}",
                said=json.dumps(said)[:60],
                true=json.dumps(true)[:60],
            )
            print(f"paper-stars: {path}: result.{key}: {clash}", file=sys.stderr)
    if not match.over:
        words = _(
            "a legal game of {game}, unfinished, {progress}",
            game=game.title,
            progress=match.state.progress.words,
        )
    elif winners := [match.players[seat].name for seat in match.state.winners]:
        words = _("a legal game of {game}, won by {names}", game=game.title, names=listed(winners))
    elif len(match.players) == 1:
        words = _("a legal game of {game}, with no winner", game=game.title)
    else:
        words = _("a legal game of {game}, drawn", game=game.title)
    summary = {"kind": "record", "game": game.id, "entries": len(record.log), **match.summary()}
    return words, summary


def _check_book(document: Any) -> tuple[str, dict[str, Any]]:
    from game.voyage.stops import require_sound_book

    book = require_sound_book(books.read_book(document))
    count = len(book.pages)
    words = ngettext(
        "a playable book of {n} page, {name}", "a playable book of {n} pages, {name}", count, name=book.name
    )
    return words, {"kind": "book", "name": book.name, "pages": count}


def _check_sky(path: Path) -> tuple[str, dict[str, Any]]:
    from game.sky.checks import require_playable

    sky = require_playable(skies.load(path))
    return _("a playable sky, {name}", name=sky.name), {"kind": "sky", "name": sky.name, "playable": True}
