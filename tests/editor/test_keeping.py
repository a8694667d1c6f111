import json

import pygame
import pytest
from msgspec.structs import replace

from game.editor.edits import is_blank
from game.editor.sky_file import SkyFile
from game.sky.checks import require_playable
from game.sky.generate import seeds
from game.sky.library import constellations, skies
from game.sky.library.constellations import Constellation
from game.sky.ways import with_dots
from game.storage.bundled import MAPS
from game.storage.home import Home
from tests.support.records import OPEN_SHEET, race, showing, sit_down
from tools.drive.tours.editor import draw, editor_of, loop

BIG, SMALL = loop((148, 105), 80, 1.5), loop((150, 105), 18)


def names(robot):
    return [offer.sky.name for offer in skies.own(robot.app.home)]


def test_the_draft_comes_back_after_a_kill_until_it_is_saved(robot, editor, launch, home):
    draw(robot, BIG)
    again = launch()
    again.click("sky-editor")
    assert editor_of(again).file.sky == editor.file.sky
    again.click("leave", "rather", "done")
    assert (showing(again), names(again), list(home.glob("drafts/*"))) == ("Menu", ["My sky"], [])


def test_a_draft_outlives_editing_another_sky(robot, editor, launch):
    draw(robot, BIG)
    again = launch()
    again.click("stroke-star", "edit", "library", "drafts/", "edit")
    assert editor_of(again).file.sky == editor.file.sky


def test_leaving_asks_after_edit_edit_undo_but_not_once_all_is_undone(robot, editor):
    draw(robot, BIG)
    draw(robot, SMALL)
    robot.click("undo", "leave")
    assert showing(robot) == "Question"
    robot.click("no", "undo", "leave")
    assert showing(robot) == "Menu"


def test_leaving_asks_after_undoing_past_a_save(robot, editor):
    draw(robot, BIG)
    robot.click("save", "done", "undo")
    robot.key(pygame.K_ESCAPE)
    assert showing(robot) == "Question"


def test_closing_the_window_asks_too_and_throwing_away_forgets_the_draft(robot, editor, launch):
    draw(robot, BIG)
    robot.post(pygame.WINDOWCLOSE)
    robot.post(pygame.QUIT)
    robot.step()
    assert robot.app.running
    robot.click("yes")
    assert not robot.app.running
    again = launch()
    again.click("sky-editor")
    assert is_blank(editor_of(again).file.sky)


def test_a_save_that_fails_does_not_leave(robot, editor, home):
    draw(robot, BIG)
    (home / "skies").write_text("a file where the folder should be")
    robot.click("leave", "rather", "done")
    assert (robot.app.scene, editor.file.unsaved, len(list(home.glob("drafts/*")))) == (editor, True, 1)


@pytest.mark.parametrize("name", ["../x", "CON", "🌙✨", "a/b\\c:*?", ".", "x" * 500, "𐐀" * 99, "Ünï"])
def test_any_name_is_safe_twice_over(home, name):
    sky = replace(seeds.blank(), name=name)
    keys = {skies.keep(Home(home), sky) for _ in range(2)}
    assert [offer.sky for offer in skies.own(Home(home))] == [sky, sky]
    assert {path.relative_to(home).as_posix() for path in home.parent.rglob("*.json")} == {
        f"{key}.json" for key in keys
    }
    assert all(word.isalnum() for key in keys for word in key.removeprefix("skies/").split("-"))


def test_a_saved_sky_has_a_point_on_each_line_and_keeps_keys_added_by_hand(home):
    key = skies.keep(Home(home), seeds.blank())
    path = home / f"{key}.json"
    path.write_text(json.dumps(json.loads(path.read_text()) | {"author": "Ada"}))
    again = Home(home)
    skies.keep(again, skies.own(again)[0].sky, key)
    assert "    [8.0, 8.0],\n    [289.0, 8.0],\n" in path.read_text()
    assert json.loads(path.read_text())["author"] == "Ada"


def test_saving_never_writes_over_a_file_that_has_become_unreadable(home):
    key = skies.keep(Home(home), seeds.blank())
    (home / f"{key}.json").write_text('{"format": 3}')
    assert skies.keep(Home(home), seeds.blank(), key) not in (key, "")
    assert (home / f"{key}.json").read_text() == '{"format": 3}'


def test_the_library_renames_duplicates_deletes_and_undoes_that(robot, editor, home, monkeypatch):
    draw(robot, BIG)
    robot.click("save", "done", "library", "skies/", "rename")
    robot.type("Pond")
    robot.click("done", "duplicate")
    assert (names(robot), editor.file.sky.name, editor.file.unsaved) == (["Pond", "Pond copy"], "Pond", False)
    robot.click("delete")
    assert names(robot) == ["Pond"]
    robot.click("undo-delete")
    assert names(robot) == ["Pond", "Pond copy"]
    opened = []
    monkeypatch.setattr("game.storage.places.show", opened.append)
    robot.click("open-the-folder")
    assert opened == [(home / "skies").resolve()]


def test_save_as_leaves_the_first_file_alone(robot, editor):
    draw(robot, BIG)
    robot.click("save", "done")
    draw(robot, SMALL)
    robot.click("save-as")
    robot.type("Second")
    robot.click("done")
    assert [len(offer.sky.islands) for offer in skies.own(robot.app.home)] == [0, 1]


def test_a_bundled_sky_is_never_changed(robot):
    before = (MAPS / "whale.json").read_bytes()
    robot.click("stroke-star", "edit", "doodle")
    draw(robot, SMALL)
    robot.click("save")
    assert (names(robot), (MAPS / "whale.json").read_bytes()) == (["The Whale copy"], before)


def test_a_template_is_traced_into_the_editor(robot, editor):
    robot.click("library", "shelf:templates", "templates/duck", "trace-it-for-me")
    robot.until(lambda: robot.app.scene is editor)
    assert (require_playable(editor.file.sky).name, editor.file.unsaved) == ("The Duck copy", True)


def test_a_sky_is_made_from_a_constellation(robot):
    log = "pass", "stroke 90,150", "stroke 100,60", "pass", "pass", "stroke 264,105"
    sit_down(robot, race(*log))
    robot.until(lambda: robot.find("make-a-sky-from-this"))
    name = robot.app.scene.name
    robot.click("make-a-sky-from-this")
    assert require_playable(editor_of(robot).file.sky).name == name
    constellations.keep(robot.app.home, "1.json", Constellation(Constellation.FORMAT, "Dot", (((5, 5),),)))
    robot.click("library", "shelf:constellations", "constellations/")
    assert require_playable(editor_of(robot).file.sky).name == "Dot"


def test_the_gallery_offers_a_surprise(robot):
    robot.click("stroke-star", "all-skies", "surprise-me")
    sky = robot.app.scene.offer.sky
    robot.click("start")
    robot.until(lambda: showing(robot) == "RaceTable")
    assert robot.app.scene.match.state.sky == with_dots(sky, 2)
    assert sky not in [offer.sky for offer in skies.bundled()]


def test_a_dropped_sky_is_imported_once_however_it_was_saved(robot, tmp_path):
    by_hand = dict(reversed(OPEN_SHEET.items())) | {"notes": "mine"}
    by_hand["outline"] = [*OPEN_SHEET["outline"], OPEN_SHEET["outline"][0]]
    (tmp_path / "a.json").write_text(json.dumps(OPEN_SHEET))
    (tmp_path / "b.JSON").write_text(json.dumps(by_hand, indent=1), "utf-8-sig", newline="\r\n")
    for name in ("a.json", "b.JSON"):
        robot.drop(tmp_path / name)
    [offer] = skies.own(robot.app.home)
    assert (editor_of(robot).file.key, editor_of(robot).file.sky) == (offer.key, offer.sky)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": 1, "name": "x"}', "missing the key"),
        (json.dumps(OPEN_SHEET | {"starts": [[float("nan"), 1], [2, 2]]}), "starts[0][0]"),
        (json.dumps(OPEN_SHEET)[:-1] + ",}", "a trailing comma"),
        (json.dumps(OPEN_SHEET | {"format": 3}), "needs a newer Paper Stars"),
        (json.dumps(OPEN_SHEET | {"doodles": [[[1, 1]] * 20_001]}), "the limit is 20,000"),
        (json.dumps(OPEN_SHEET) + " " * 3_000_000, "the limit of 2 MB"),
    ],
    ids=["key", "NaN", "comma", "newer", "points", "bytes"],
)
def test_a_wrong_sky_is_refused_by_its_cause_and_hides_no_other(launch, home, text, cause):
    skies.keep(Home(home), seeds.blank())
    (home / "skies" / "wrong.json").write_text(text)
    robot = launch()
    robot.drop(home / "skies" / "wrong.json")
    assert (showing(robot), cause in robot.app.notices.showing) == ("Menu", True)
    robot.click("stroke-star")
    assert len(robot.app.scene.offers) == len(skies.bundled()) + 1
    assert (home / "skies" / "wrong.json").read_text() == text


def test_the_browser_imports_a_file(robot, editor, home):
    (home / "post").mkdir(parents=True)
    (home / "post" / "sky.json").write_text(json.dumps(OPEN_SHEET))
    (home / "post" / "letter.txt").write_text("")
    robot.click("library", "import-a-file", "paper-stars", "file:post")
    assert not robot.find("file:letter.txt")
    robot.click("file:sky.json")
    assert (robot.app.scene, editor.file.sky.name) == (editor, OPEN_SHEET["name"])


def test_editing_a_sky_of_format_1_loses_none_of_the_things_written_into_it(home):
    things = {"bands": [[[100, 30], [140, 30]]], "planets": [{"at": [150, 150], "radius": 8}]}
    path = home / "skies" / "pond.json"
    path.parent.mkdir(parents=True)
    path.write_text(json.dumps(OPEN_SHEET | things | {"format": 1, "wax": "a note"}))
    [offer] = skies.own(folder := Home(home))
    assert offer.sky.kinds == []
    file = SkyFile(folder, offer.sky, offer.key)
    for dust in ((90, 90), (80, 80)):
        file.change(replace(file.sky, stardust=(dust,)))
        assert file.save()
    saved = json.loads(path.read_text())
    assert {key: saved[key] for key in things} == things
    assert (saved["format"], saved["unused_in_format_1"]) == (2, {"wax": "a note"})
    assert skies.load(path).kinds == ["bands", "planets", "stardust"]


def test_a_sky_for_a_crowd_keeps_its_eight_dots_through_the_editor(robot, editor):
    sky = skies.find(robot.app.home, "pizza").sky
    editor.file.change(sky)
    robot.click("dots", "dot:b")
    draw(robot, [(60, 100)])
    robot.click("save")
    [saved] = skies.own(robot.app.home)
    assert saved.sky.starts[1] != sky.starts[1]
    assert saved.sky.starts[2:] == sky.starts[2:]
    robot.click("remove-dot")
    assert editor.file.sky.starts == saved.sky.starts[:7]
