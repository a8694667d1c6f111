"""Every key that the game stores, and every kind of file, has a sample for later releases to open.

When one of these fails, let the game write a file with the new key, and add it in a new folder of
tests/samples.
"""

import re
from fnmatch import filter as matching
from inspect import get_annotations
from pathlib import Path

import pytest
from msgspec import NODEFAULT, Struct, inspect, structs

from game.catalog import GAMES
from game.core import documents
from game.core.documents import Document
from game.core.records.record import Record
from game.sky.model import DOT_LETTERS, Sky
from game.storage import files
from game.voyage.journeys.runs import Kind, Runs
from tests.support.records import SAMPLES
from tests.support.samples import FILES, kind_of
from tools.drive.screens import every_screen

MANUAL = Path(__file__).parents[2] / "docs" / "files-and-commands.md"
NEVER_READ_BACK = {"exports/", "logs/"}


def leaves_under(kind):
    return set().union(*(leaves_under(each) or {each} for each in kind.__subclasses__()))


def stored_kinds():
    every_screen()  # Imports the whole game.
    return {kind for kind in leaves_under(Document) if kind.__module__.startswith("game.")}


def key_of(kind, name):
    """Return the class that declares a key, and its name, so that one sample serves every subclass."""
    return next(each for each in reversed(kind.__mro__) if name in get_annotations(each)), name


def declared_keys(node, found):
    """Add the (struct, key) pairs of a type from `msgspec.inspect`, and of the types in it, to `found`."""
    if isinstance(node, inspect.StructType):
        keys = {(node.cls, field.name) for field in node.fields}
        if keys <= found:
            return
        found |= keys
    for part in (
        structs.astuple(node) if isinstance(node, Struct) else node if isinstance(node, tuple) else ()
    ):
        declared_keys(part, found)


def structs_in(value):
    """Yield every struct in a loaded document, with the skies and options that a record keeps as JSON."""
    if isinstance(value, Record):
        yield documents.convert(value.options, GAMES[value.game].engine().options)
        for sky in filter(None, (value.sky, *(value.cup.skies if value.cup else ()))):
            yield from structs_in(documents.typed(sky, Sky))
    if isinstance(value, Struct):
        yield value
        value = structs.astuple(value)
    if isinstance(value, dict | tuple | list):
        for part in value.values() if isinstance(value, dict) else value:
            if not isinstance(part, float | str):
                yield from structs_in(part)


def keys_held_by(struct):
    """Yield the keys whose values would be missed if they were lost, because they are not the default."""
    for field in structs.fields(struct):
        default = field.default if field.default_factory is NODEFAULT else field.default_factory()
        if field.name == "format" or getattr(struct, field.name) != default:
            yield key_of(type(struct), field.name)


def spelt_out(keys):
    return "\n".join(sorted(f"{kind.__module__}.{kind.__name__}: {key}" for kind, key in keys))


@pytest.fixture(scope="module")
def sampled():
    loaded = [documents.typed(files.read(SAMPLES / file), kind_of(name)) for file, name in FILES.items()]
    return list(structs_in(loaded))


def test_every_kind_of_document_has_a_sample():
    assert stored_kinds() == set(map(kind_of, FILES.values()))


def test_every_format_that_is_read_has_a_sample(sampled):
    read = {(kind, format) for kind in stored_kinds() for format in (*kind.EARLIER_FORMATS, kind.FORMAT)}
    missing = read - {(type(each), each.format) for each in sampled if isinstance(each, Document)}
    assert not missing, spelt_out(missing)


def test_every_stored_key_has_a_sample_in_which_it_is_not_the_default(sampled):
    declared = set()
    options = (game.engine().options for game in GAMES.values())
    declared_keys(inspect.multi_type_info([*stored_kinds(), *options]), declared)
    assert (Sky, "starts") in declared
    missing = {key_of(*key) for key in declared}.difference(*map(keys_held_by, sampled))
    assert not missing, spelt_out(missing)


def test_every_path_in_the_manual_has_a_sample():
    table = MANUAL.read_text("utf-8").partition("## The players' folder")[2]
    paths = {path for cell in re.findall(r"^\| (`.*?) \|", table, re.M) for path in cell.split("`")[1::2]}
    assert {path.name + "/" * path.is_dir() for path in SAMPLES.glob("*/*")} | NEVER_READ_BACK == paths


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_a_sample_of_its_setup_and_of_a_finished_and_an_unfinished_game(sampled, game):
    assert f"setups/{game}.json" in FILES.values()
    assert {bool(each.result) for each in sampled if isinstance(each, Record) and each.game == game} == {
        True,
        False,
    }


@pytest.mark.parametrize("kind", Kind.__args__)
def test_every_kind_of_run_has_a_sample(kind):
    assert matching(FILES.values(), Runs(None, "journeys/party-*/" + "?" * 16).file(kind))


def test_a_sky_with_the_most_dots_has_a_sample():
    skies = (files.read(SAMPLES / file) for file, name in FILES.items() if kind_of(name) is Sky)
    assert len(DOT_LETTERS) in {len(sky["starts"]) for sky in skies}
