"""Whatever is in a file, reading it gives a result or a refusal."""

import json
from contextlib import suppress
from copy import deepcopy

from hypothesis import given, settings
from hypothesis import strategies as st

from game.catalog import game_called
from game.core import documents
from game.core.errors import RefusedError
from game.core.records.record import Record
from game.core.tasks import finish
from game.editor.printing import pdf
from game.editor.review import review
from game.games.stroke_star.par import played_par
from game.sky.checks import require_playable
from game.sky.library import books
from game.sky.model import read_sky
from game.voyage.book_faults import route_fault
from game.voyage.stops import require_sound_book
from tests.support.records import EVERYTHING, EXAMPLES, OPEN_SHEET, SAMPLES

RECORDS = [
    json.loads(path.read_bytes()) for path in sorted(EXAMPLES.glob("*.json")) if "sky-" not in path.name
]
RECORDS = [
    record | {"log": record["log"][:40], "series": {"best_of": 3}, "notes": {"1": "x"}} for record in RECORDS
]
BOOK = json.loads((SAMPLES / "format-2/books/lyra-0a1b2c.json").read_bytes())
BOOKS = [BOOK, BOOK | {"pages": [page | {"sky": EVERYTHING} for page in BOOK["pages"]]}]
WORDS = sorted({word for record in RECORDS for entry in record["log"] for word in entry.split()})

numbers = (
    st.integers() | st.floats() | st.integers(-5, 300) | st.sampled_from([0, 1e-320, 1000, -1000, 1e308])
)
spots = st.tuples(*[st.integers(0, 30).map(lambda n: n * 10) | st.floats(-1000, 1000)] * 2)
lines = st.lists(spots, max_size=6)
areas = st.lists(spots, min_size=3, max_size=5)
THINGS = {
    key: st.lists(thing, min_size=1, max_size=2)
    for key, thing in {
        "bands": st.tuples(spots, spots),
        "wax": areas,
        "winds": st.fixed_dictionaries({"area": areas, "towards": st.floats(-360, 360)}),
        "planets": st.fixed_dictionaries({"at": spots, "radius": st.floats(0, 40)}),
        "blots": areas,
        "wormholes": st.tuples(spots, spots),
        "stardust": spots,
    }.items()
}
entries = st.lists(
    st.sampled_from(WORDS) | st.text(max_size=4) | spots.map("{0[0]},{0[1]}".format), max_size=7
).map(" ".join)
values = st.recursive(
    st.none() | st.booleans() | numbers | st.text(max_size=8) | entries | lines,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2),
    max_leaves=5,
)


@st.composite
def spoiled(draw, documents):
    """A sound document with a few values, at any depth, replaced or removed."""
    document = deepcopy(draw(st.sampled_from(documents)))
    for _ in range(draw(st.integers(1, 3))):
        holder = document
        while holder:
            key = draw(st.sampled_from(list(holder) if isinstance(holder, dict) else range(len(holder))))
            if isinstance(holder[key], dict | list) and holder[key] and draw(st.integers(0, 3)):
                holder = holder[key]
            elif draw(st.integers(0, 4)):
                holder[key] = draw(entries if isinstance(holder[key], str) else values)
                break
            else:
                del holder[key]
                break
    return json.dumps(document).encode()


def outcome(read, data):
    try:
        return read(documents.parse(data))
    except RefusedError as refusal:
        words = str(refusal)
    assert 0 < len(words) < 400
    return None


def as_sky(document):
    sky = read_sky(document)
    assert read_sky(documents.parse(documents.encode(sky))) == sky
    return require_playable(sky)


def as_record(document):
    record = documents.typed(document, Record)
    match = game_called(record.game).match(record)
    assert documents.typed(documents.parse(documents.encode(record)), Record).log == record.log
    return json.dumps(match.summary(), allow_nan=False)


def as_book(document):
    book = books.read_book(document)
    assert books.read_book(documents.parse(books.encode(book))) == book
    return [route_fault(page) for page in require_sound_book(book).pages]


def test_the_files_are_sound_before_they_are_spoiled():
    assert [as_sky(sky).name for sky in (OPEN_SHEET, EVERYTHING)] == [OPEN_SHEET["name"], EVERYTHING["name"]]
    assert [as_book(book) for book in BOOKS] == [["", ""], ["", ""]]


@settings(max_examples=200)
@given(spoiled(BOOKS))
def test_any_book_file(data):
    outcome(as_book, data)


@settings(max_examples=400)
@given(spoiled([OPEN_SHEET, EVERYTHING]) | st.binary(max_size=40))
def test_any_sky_file(data):
    outcome(as_sky, data)


@settings(max_examples=500)
@given(spoiled(RECORDS) | st.binary(max_size=40))
def test_any_record_file(data):
    outcome(as_record, data)


@settings(max_examples=200)
@given(
    st.fixed_dictionaries(
        {},
        optional={"outline": lines, "starts": st.tuples(spots, spots)}
        | dict.fromkeys(("islands", "walls", "doodles"), st.lists(lines, max_size=3)),
    )
)
def test_any_geometry_is_judged_alike_by_the_game_and_the_editor(changes):
    judge_alike(OPEN_SHEET | changes)


@given(st.sampled_from(sorted(THINGS)).flatmap(lambda key: st.fixed_dictionaries({key: THINGS[key]})))
def test_any_things_are_judged_alike_by_the_game_and_the_editor(changes):
    judge_alike(EVERYTHING | changes)


def judge_alike(document):
    with suppress(RefusedError):
        sky = read_sky(json.loads(json.dumps(document)))
        playable = outcome(as_sky, documents.encode(sky))
        assert bool(review(sky).faults) != bool(playable)
        assert pdf.leaves(sky, "a4")
        assert not playable or finish(played_par(sky, 2)) in (None, *range(1, 41))


@given(values)
def test_tidy_json_is_the_same_json(value):
    with suppress(ValueError):
        plain = json.loads(json.dumps(value, allow_nan=False))
        assert json.loads(documents.encode(plain)) == plain
