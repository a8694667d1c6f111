import json
from collections import Counter
from functools import cache
from random import Random

import pygame
import pytest
from msgspec.structs import replace

from game.catalog import GAMES
from game.cli import main
from game.core import documents
from game.core.play import reel
from game.core.play.match import up_to
from game.core.records.record import Player, Record
from game.core.tasks import finish
from game.household.players.statistics import add_up
from tests.support.records import EXAMPLES, OPEN_SHEET, match_of, race, record_of, showing
from tools.drive.computers import play_out


@cache
def played(game):
    sky = OPEN_SHEET if GAMES[game].on_a_sky else None
    match = match_of(
        Record(1, game, (Player("A", "easy"), Player("B", "medium")), (), dict(GAMES[game].brief), sky=sky)
    )
    play_out(match, Random(3))
    return replace(match.record, players=(Player("A"), Player("B")))


def watch(robot, tmp_path, record):
    (tmp_path / "game.json").write_bytes(documents.encode(record))
    robot.drop(tmp_path / "game.json")
    robot.click("play")  # Pauses it.
    return robot.app.scene


def picture(robot):
    robot.wait(0.5)
    return pygame.image.tobytes(robot.app.window.canvas.surface, "RGB")


@pytest.mark.parametrize("game", [game.id for game in GAMES.values() if not game.real_time])
def test_scrubbing_to_any_entry_equals_playing_up_to_it(robot, tmp_path, monkeypatch, game):
    monkeypatch.setattr(reel, "_MOST_KEPT", 7)
    record = played(game)
    table, seen = watch(robot, tmp_path, record), []
    for entry in record.log:
        seen.append(table.shown)
        robot.key(pygame.K_PAGEDOWN)
        if entry.startswith("roll"):
            thrown = table.tray.loose
        table.timeline.skip()
        if entry.startswith("roll"):
            assert sorted(die.face for die in thrown) == sorted(map(int, entry.split()[1:]))
            assert Counter(die.face for die in table.tray.dice) >= Counter(map(int, entry.split()[1:]))
    assert (table.match.record.log, table.shown) == (record.log, match_of(record).state)
    track = robot.find("moment").rect.inflate(-40, 0)
    robot.press(track.midright)
    for count in Random(1).sample(range(len(seen)), len(seen)):
        robot.move((track.x + track.w * count / len(seen), track.centery))
        assert table.shown == seen[table.mode.count]
        assert abs(table.mode.count - count) <= 1


@pytest.mark.parametrize("name", ["stargame-bonus-at-63", "stroke-star-cut", "life-and-fortune-one-set"])
def test_a_record_plays_itself_to_its_end_and_steps_back(robot, name):
    robot.drop(EXAMPLES / f"{name}.json")
    table = robot.app.scene
    robot.click("fast")
    robot.until(lambda: not table.mode.playing, 600)
    record = table.mode.reel.record
    assert table.shown == match_of(record).state
    robot.click("step-back")
    assert table.shown == match_of(up_to(record, len(record.log) - 1)).state


def test_replayed_dice_land_as_logged(robot, tmp_path):
    table = watch(robot, tmp_path, record_of("stargame", 1, "roll 6 1 6 2 6"))
    robot.click("step-on")
    robot.wait(2)
    assert sorted(die.face for die in table.tray.dice) == [1, 2, 6, 6, 6]


def test_notes_that_make_no_sense_are_ignored(robot, tmp_path):
    table = watch(
        robot, tmp_path, race("PASS", "stroke 60,130", notes={1: "skipped", 2: "skipped 1,2 three"})
    )
    robot.click("play")
    robot.wait(5)
    assert table.shown.dots[1] == (60, 130)


def test_playing_on_is_saved_and_listed_but_counts_in_no_statistics(robot, tmp_path):
    watch(robot, tmp_path, record_of("tic-tac-toe", 2, "mark a1", "mark a2", "mark b1", "mark b2", "mark c3"))
    robot.click(*["step-on"] * 4, "play-on-from-here")
    robot.tap(robot.app.scene.fields.in_box(2))
    robot.until(lambda: showing(robot) == "Results")
    robot.click("main-menu", "replays", "watch-1")
    assert robot.app.scene.mode.reel.record.log[-2:] == ("mark b2", "mark c1")
    assert finish(add_up(robot.app.home)).careers == {}


def test_an_unfinished_battle_looks_the_same_wherever_its_fleets_lie(robot, tmp_path):
    first, second = played("battleship").log[:2]
    pictures = []
    for players in ((Player("A"), Player("B", "easy")), 2):
        for fleets in ((first, second), (second, first)):
            watch(robot, tmp_path, record_of("battleship", players, *fleets))
            robot.click("step-on", "step-on")
            assert robot.find("play-on-from-here").disabled
            robot.move((5, 5))
            pictures.append(picture(robot))
            robot.click("close")
    assert (pictures[0] == pictures[1], pictures[2] == pictures[3]) == (True, True)


def test_an_illegal_record_is_refused_by_the_window_and_by_the_command(robot, capsys):
    path = EXAMPLES / "illegal-stargame-fourth-throw.json"
    robot.drop(path)
    assert (showing(robot), "log entry" in robot.app.notices.showing) == ("Menu", True)
    assert main(["replay", str(path)]) == 1
    assert f"{path}: log entry" in capsys.readouterr().err


def test_a_record_put_in_the_folder_by_hand_is_listed(launch, home):
    (home / "records").mkdir(parents=True)
    (home / "records" / "a.json").write_text(
        json.dumps(json.loads((EXAMPLES / "stroke-star-reached.json").read_text())), "utf-16"
    )
    (home / "records" / "b.json").write_text("{")
    robot = launch()
    robot.click("replays", "watch-2")
    assert robot.app.scene.mode.reel.whole.over
