"""`paper-stars check`: is this sky, book or record sound?"""

import json
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from game.catalog import game_called
from game.core import documents
from game.core.errors import IllegalError, RefusedError
from game.core.records.record import Record, Result, is_record
from game.core.words import _, listed, ngettext
from game.sky.library import books, skies
from game.sky.model import Sky, unused_keys
from game.sky.picture import pixels_of
from game.storage import files


def run(args: Namespace) -> None:
    try:
        document = files.read(args.file)
        if is_record(document):
            words, summary = _check_record(document, args.file)
        else:
            check = _check_book if books.is_book(document) else _check_sky
            words, summary = check(document, args.file)
    except (OSError, RefusedError) as error:
        raise RefusedError(f"{args.file}: {files.cause(error)}") from None
    print(json.dumps(summary) if args.json else f"{args.file}: {words}")


def _check_record(document: Any, path: Path) -> tuple[str, dict[str, Any]]:
    record = documents.typed(document, Record)
    game = game_called(record.game)
    match = game.match(record)
    _warn_of_unused_keys(record.sky, path, "sky.")
    if record.result and not match.over:
        _warn(path, "result", _("the log has not reached the end of the game"))
    for key in Result.__struct_fields__ if record.result and match.over else ():
        if (said := getattr(record.result, key)) != (true := getattr(match.result, key)):
            clash = _(
                "{said} contradicts the log, which gives {true}",
                said=json.dumps(said)[:60],
                true=json.dumps(true)[:60],
            )
            _warn(path, f"result.{key}", clash)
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


def _check_book(document: Any, path: Path) -> tuple[str, dict[str, Any]]:
    from game.voyage.book_faults import never_opening, route_fault
    from game.voyage.stops import require_sound_book

    book = require_sound_book(books.read_book(document))
    count, shut = len(book.pages), never_opening(book.pages)
    if len(shut) == count:
        raise IllegalError("pages[0].medals: " + _("every page needs medals, so none can be the first"))
    for number, page in enumerate(book.pages):
        if fault := route_fault(page):
            raise IllegalError(f"pages[{number}].route: {fault}")
    for number, written in enumerate(document["pages"]):
        _warn_of_unused_keys(written["sky"], path, f"pages[{number}].sky.")
        _warn_of_a_lost_picture(book.pages[number].sky, path, f"pages[{number}].sky.")
        # The Voyage is exempt, since its earlier chapters give medals too.
        if number in shut and book not in books.voyage():
            _warn(path, f"pages[{number}].medals", _("the other pages do not give this many medals"))
    words = ngettext(
        "a playable book of {n} page, {name}", "a playable book of {n} pages, {name}", count, name=book.name
    )
    return words, {"kind": "book", "name": book.name, "pages": count}


def _check_sky(document: Any, path: Path) -> tuple[str, dict[str, Any]]:
    from game.sky.checks import require_playable

    sky = require_playable(skies.load(path))
    _warn_of_unused_keys(document, path)
    _warn_of_a_lost_picture(sky, path)
    return _("a playable sky, {name}", name=sky.name), {"kind": "sky", "name": sky.name, "playable": True}


def _warn_of_unused_keys(sky: Any, path: Path, prefix: str = "") -> None:
    for key in unused_keys(sky):
        _warn(path, prefix + key, _("this key needs format 2, and is ignored in format 1"))


def _warn_of_a_lost_picture(sky: Sky, path: Path, prefix: str = "") -> None:
    if sky.picture and not pixels_of(sky.picture):
        _warn(path, f"{prefix}picture", _("it is missing or damaged, so the sky is drawn without it"))


def _warn(path: Path, place: str, cause: str) -> None:
    print(f"paper-stars: {path}: {place}: {cause}", file=sys.stderr)
