"""What `check` says about mistakes in files that were written by hand."""

import json

import pytest

from game.cli import main
from game.storage.bundled import MAPS
from tests.support.records import OPEN_SHEET
from tests.voyage.test_books import PAGE, book

THINGS = {"bands": [[[100, 30], [140, 30]]], "planets": [{"at": [150, 150], "radius": 8}]}


@pytest.fixture
def check(tmp_path, capsys):
    def run(document):
        (tmp_path / "file.json").write_text(json.dumps(document))
        return main(["check", str(tmp_path / "file.json")]), capsys.readouterr().err

    return run


def test_things_in_a_sky_of_format_1_are_said_to_need_format_2(check):
    status, said = check(OPEN_SHEET | THINGS | {"format": 1})
    assert status == 0
    assert all(f"{key}: this key needs format 2" in said for key in THINGS)
    assert check(OPEN_SHEET | THINGS | {"format": 2}) == (0, "")


@pytest.mark.parametrize(
    ("pages", "status", "place"),
    [
        ([PAGE | {"medals": 1}], 1, "pages[0].medals"),
        ([PAGE, PAGE | {"medals": 4}], 0, "pages[1].medals"),
        ([PAGE | {"route": ["hello"]}], 1, "pages[0].route"),
        ([PAGE, PAGE | {"route": ["stroke 900,900"]}], 1, "pages[1].route"),
    ],
)
def test_a_page_that_never_opens_and_a_route_that_cannot_be_played_are_named(check, pages, status, place):
    got, said = check(book(*pages))
    assert (got, f": {place}: " in said) == (status, True)


def test_medals_that_can_be_won_are_no_mistake(check):
    assert check(book(PAGE | {"medals": 6}, PAGE, PAGE | {"medals": 3})) == (0, "")
    assert check(json.loads(max(MAPS.glob("voyage/*.json")).read_bytes())) == (0, "")


@pytest.mark.parametrize(
    "changes", [{"tint": "red"}, {"paints": [{"area": OPEN_SHEET["outline"], "colour": "#abc"}]}]
)
def test_a_bad_colour_is_refused_in_plain_words(check, changes):
    status, said = check(OPEN_SHEET | {"format": 2} | changes)
    assert (status, "#RRGGBB" in said, "[0-9" in said) == (1, True, False)
