"""Setting a page's par, and importing a book."""

import json

import pytest

from game.cli import main
from game.core.records.record import RECORD_BYTES
from game.core.tasks import finish
from game.games.stroke_star import par
from game.sky.library import books
from game.sky.model import read_sky
from game.voyage.view.books.binder import Binder
from tests.support.records import OPEN_SHEET, showing
from tests.voyage.test_books import PAGE, book, written
from tools.drive.tours.editor import play_to_the_end


def shelved(robot):
    return [(own.name, own.pages[0].par) for own in books.own(robot.app.home).values()]


def bind(robot, document):
    own = books.read_book(document)
    robot.app.push(Binder(robot.app, books.keep(robot.app.home, own), own))


@pytest.mark.parametrize(("answer", "raised"), [("no", False), ("yes", True)])
def test_a_bad_run_raises_the_par_only_when_asked_to(robot, answer, raised):
    bind(robot, book(PAGE | {"par": 1}))
    robot.click("set-the-par")
    table = robot.app.scene
    play_to_the_end(robot)
    assert shelved(robot) == [("Lyra", 1)]
    robot.click(answer)
    assert shelved(robot) == [("Lyra", len(table.match.record.log) if raised else 1)]


def test_runs_that_were_given_up_set_no_par(monkeypatch):
    monkeypatch.setattr(par, "_MOST_FLICKS", 2)
    assert finish(par.played_par(read_sky(OPEN_SHEET), 2)) is None


def test_a_sky_that_the_computer_gives_up_on_gets_the_players_own_par(robot, monkeypatch):
    monkeypatch.setattr(par, "_MOST_FLICKS", 2)
    monkeypatch.setattr(par, "known_par", lambda sky: None)
    robot.app.push(Binder(robot.app, "", None))
    robot.click("add-a-sky", "maps/whale", "yes")
    table = robot.app.scene
    assert shelved(robot) == []
    play_to_the_end(robot)
    assert shelved(robot) == [("Our book", len(table.match.record.log))]


@pytest.mark.parametrize(
    ("answer", "shelf"),
    [("no", [("Lyra", 3)]), ("yes", [("Lyra", 5)]), ("rather", [("Lyra", 3), ("Lyra 2", 5)])],
)
def test_importing_an_earlier_export_asks_to_replace_or_keep_both(robot, home, tmp_path, answer, shelf):
    file = books.keep(robot.app.home, books.read_book(book(PAGE | {"par": 3})))
    robot.drop(written(tmp_path, book(PAGE)))
    robot.click(answer)
    assert shelved(robot) == shelf
    assert file in books.own(robot.app.home)
    assert (home / "deleted" / file).exists() == (answer == "yes")


@pytest.mark.parametrize(("spare", "fits"), [(0, True), (-1, False)])
def test_check_and_the_game_measure_a_book_by_its_file(robot, tmp_path, spare, fits):
    doodle = [[x, x % 7] for x in range(250)]
    page = {"sky": OPEN_SHEET | {"doodles": [doodle]}, "par": 5}
    room = RECORD_BYTES - spare - len(json.dumps(book(page, idea=""), separators=(",", ":")))
    file = tmp_path / "book.json"
    file.write_text(json.dumps(book(page, idea="x" * room), separators=(",", ":")))
    assert (main(["check", str(file)]) == 0) == fits
    robot.app.navigator.open_file(file)
    assert (showing(robot) == "BookMap", len(shelved(robot))) == (fits, fits)
