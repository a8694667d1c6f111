import json

import pytest

from game.cli import main
from game.sky.library import books
from game.storage.bundled import MAPS
from tests.support.records import EVERYTHING, OPEN_SHEET, showing
from tools.drive.robot import Robot
from tools.drive.tours.editor import play_to_the_end
from tools.drive.tours.voyage import one_flick

PAGE = {"sky": OPEN_SHEET, "par": 5}
RIVAL = {"name": "Pip"}


def book(*pages, **changes):
    return {"format": 2, "name": "Lyra", "pages": list(pages), **changes}


def written(folder, document):
    (folder / "book.json").write_text(json.dumps(document))
    return folder / "book.json"


def test_check_knows_a_book(tmp_path, capsys):
    assert main(["check", str(written(tmp_path, book(PAGE, {"sky": EVERYTHING, "par": 4}))), "--json"]) == 0
    assert json.loads(capsys.readouterr().out) == {"kind": "book", "name": "Lyra", "pages": 2}
    assert main(["check", str(min(MAPS.glob("voyage/*.json")))]) == 0


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        (book(), "pages: expected 'array' of length >= 1"),
        (book(*[PAGE] * 37), "pages: there are 37 and the limit is 36"),
        (book(PAGE, format=3), "format 3 needs a newer Paper Stars"),
        (book(PAGE, {"par": 3}), "pages[1]: missing the key 'sky'"),
        (book({"sky": OPEN_SHEET}), "pages[0]: expected a par, or a rival"),
        (book(PAGE | {"par": 0}), "pages[0].par"),
        (book(PAGE, 7), "pages[1]: expected 'object'"),
        (book({"sky": OPEN_SHEET | {"star": {"at": [1, 1]}}, "par": 3}), "pages[0].sky.star"),
        (
            book({"sky": OPEN_SHEET, "rival": RIVAL, "task": "cut"}),
            "pages[0]: the log does not lead up to the task",
        ),
        (book({"sky": OPEN_SHEET, "rival": RIVAL, "task": "cut", "log": ["x"]}), "pages[0]: log entry 1"),
    ],
)
def test_a_bad_book_is_refused_with_its_place_and_cause(tmp_path, capsys, robot, document, cause):
    assert main(["check", str(written(tmp_path, document))]) == 1
    assert cause in capsys.readouterr().err
    robot.drop(tmp_path / "book.json")
    if robot.find("play"):
        robot.app.notices.showing = ""
        robot.click("play")
    assert showing(robot) in ("Menu", "BookMap")
    assert robot.app.notices.showing


def test_a_book_is_made_in_the_editor_shared_and_played_in_another_home(launch, home, tmp_path):
    robot = launch()
    robot.click("sky-editor", "library", "books", "new-book")
    for sky in ("maps/whale", "maps/castle"):
        robot.click("add-a-sky", sky)
    robot.click("earlier", "set-the-par")
    table = robot.app.scene
    play_to_the_end(robot)
    robot.click("rename")
    robot.type("../Ours")
    robot.click("done", "share")
    [shared] = home.glob("exports/*.json")
    friend = Robot(tmp_path / "friend", (640, 360), frame_rate=20)
    friend.drop(shared)
    [made] = books.own(friend.app.home).values()
    assert (made.name, [page.sky.name for page in made.pages]) == ("../Ours", ["The Castle", "The Whale"])
    assert made.pages[0].par == len(table.match.record.log)
    friend.click("play")
    play_to_the_end(friend)
    assert "star" in friend.app.scene.match.summary()["reason"]
    friend.click("next")
    assert friend.app.scene.shown.sky.name == "The Whale"
    friend.close()


def test_a_round_of_golf_outlasts_a_quit(launch, tmp_path):
    robot, file = launch(), written(tmp_path, book(PAGE))
    robot.drop(file)
    robot.click("who-plays", "add-a-player", "done", "golf", "play", "give-up", "yes")
    one_flick(robot)
    robot = launch()
    robot.drop(file)
    robot.click("golf", "play")
    assert (robot.app.scene.person_to_play.name, len(robot.app.scene.match.record.log)) == ("Blue", 1)
    play_to_the_end(robot)
    played = robot.app.scene.round
    red, blue = played.golfers
    assert (played.up, played.scores(red), played.leaders) == (None, (10,), [blue])
    assert len(books.own(robot.app.home)) == 1
