import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.core import documents
from game.core.errors import MalformedError, NewerFormatError
from game.core.records.record import Player, Record
from tests.support.records import race


def read(data):
    return documents.typed(documents.parse(data), Record)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_any_unicode_encoding_and_line_ending_reads_the_same(encoding):
    clean = documents.encode(race("pass", players=(Player("Zoë"), Player("李"))))
    assert read(clean.decode().replace("\n", "\r\n").encode(encoding)) == read(clean)


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "ends too soon"),
        (b'{"format": 1,\n "log": ["pass",]}', "line 2.*trailing comma"),
        (b'{"format": 1, "format": 1}', "'format' is given twice"),
        ('{"name": "Zoë"}'.encode("cp1252"), "save it as UTF-8"),
        (rb'{"name": "\ud800"}', "not Unicode"),
        (b"[" * 100_000, "nested too deeply"),
        (b"9" * 5000, "number too long"),
        (b"[]", "expected an object"),
        (b"{}", "format: expected the number 2"),
        (b'{"format": "2"}', "format: expected the number 2"),
        (b'{"format": 1}', "missing the key 'game'"),
        (
            b'{"format": 1, "game": "x", "log": [], "players": [{"name": 3}]}',
            r"players\[0\].name: expected 'str'",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_document_is_refused_with_its_cause(data, message):
    with pytest.raises(MalformedError, match=message):
        read(data)


def test_a_newer_format_is_told_apart_from_damage():
    with pytest.raises(NewerFormatError, match="format 3 needs a newer"):
        read(b'{"format": 3, "anything": "else"}')


@given(st.text())
def test_any_name_comes_back_as_it_was_written(name):
    record = race(players=(Player(name), Player("[\n 1,\n 2\n]")))
    assert read(documents.encode(record)) == record


def test_notes_come_back_under_their_entry_numbers():
    record = race("pass", "stroke 40,130", notes={2: "skipped 50,130 55,130"})
    assert read(documents.encode(record)) == record


def test_a_point_is_written_on_one_line():
    written = documents.encode({"outline": [(1.5, -2), (3, 4)]})
    assert b"[1.5, -2]," in written
    assert json.loads(written) == {"outline": [[1.5, -2], [3, 4]]}
