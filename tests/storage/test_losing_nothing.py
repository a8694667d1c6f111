"""Second copies, sync services, locks and clocks."""

import errno
import json
import os
import shutil
import threading
from pathlib import Path
from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from game.cli import main
from game.core.records.night import Fixture, Night
from game.core.records.record import Player, Record
from game.core.tasks import finish
from game.editor import drafts
from game.editor.sky_file import SkyFile
from game.games.tic_tac_toe.rules import Board
from game.household.players.statistics import add_up
from game.night.evening import Evening
from game.sky.generate import seeds
from game.sky.library import skies
from game.storage import files, nights, people
from game.storage.home import Home
from game.storage.people import old_guest_id
from game.storage.saves import Save, unfinished
from game.storage.settings import Settings
from game.storage.writer import flush
from tests.support.records import SAMPLES, TWO, match_of, record_of, sit_down

FIRST_RELEASE = SAMPLES / "format-1"
X_WINS = ("mark a1", "mark a2", "mark b1", "mark b2", "mark c1")
O_WINS = ("mark c3", *X_WINS)
NIGHT = Night(1, TWO, tuple(Fixture(number, "tic-tac-toe", (0, 1)) for number in range(3)))


def stored(home, pattern):
    return [json.loads(path.read_bytes()) for path in sorted(home.glob(pattern))]


def test_a_draft_of_a_sky_that_has_changed_since_is_saved_beside_it(home):
    folder = Home(home)
    key = skies.keep(folder, seeds.blank())
    SkyFile(folder, seeds.blank(), key).change(replace(seeds.blank(), name="Drafted"))
    folder.close()
    files.write(home / f"{key}.json", replace(seeds.blank(), name="By hand").document())
    again = Home(home)
    skies.own(again)  # As the library does.
    [(name, draft)] = drafts.waiting(again).items()
    assert SkyFile.resumed(again, name, draft).save()
    assert [offer.sky.name for offer in skies.own(again)] == ["By hand", "Drafted"]


def test_a_draft_of_an_unchanged_sky_is_saved_over_it(home):
    folder = Home(home)
    SkyFile(folder, seeds.blank(), skies.keep(folder, seeds.blank())).change(
        replace(seeds.blank(), name="Drafted")
    )
    again = Home(home)
    [(name, draft)] = drafts.waiting(again).items()
    assert SkyFile.resumed(again, name, draft).save()
    assert [offer.sky.name for offer in skies.own(again)] == ["Drafted"]


def test_one_night_in_two_copies_keeps_both_branches_and_offers_both(launch, home):
    name, first = nights.new_name(), Home(home)
    first.store(name, NIGHT)
    one, other = (
        Evening(folder, name, folder.load(name, Night), Random(1)) for folder in (first, Home(home))
    )
    for evening, log in ((one, X_WINS), (one, X_WINS), (other, O_WINS)):
        match, save = evening.match(), evening.save
        save.begin(match.record)
        for entry in log:
            match.play(entry)
        evening.record_result(match, save)
    robot, played = launch(), []
    assert sorted(len(record["log"]) for record in stored(home, "records/*.json")) == [5, 5, 6]
    for row in (1, 2):
        robot.click("replays", "games:false")
        robot.wait(0.3)
        robot.click(f"continue-{row}")
        played.append(sum(bool(fixture.points) for fixture in robot.app.scene.night.fixtures))
        robot.app.go()
    assert played == [1, 2]


@pytest.mark.parametrize(
    "suffix", [".sync-conflict-20261225-160000-ABCDEFG", " (conflicted copy)", " 2", " (1)", "-LAPTOP"]
)
def test_conflict_copies_are_not_ours_and_are_mentioned_once(home, suffix):
    shutil.copytree(FIRST_RELEASE, home)
    folders = ("nights", "people", "records", "saves", "constellations", "drafts")
    ours = [Home(home).names(folder) for folder in folders]
    for names in ours:
        shutil.copy(home / names[0], home / names[0].replace(".json", f"{suffix}.json"))
    for mentions in (len(folders), 0):
        folder = Home(home)
        assert [folder.names(each) for each in folders * 2] == ours * 2
        assert [suffix in warning for warning in folder.warnings] == [True] * mentions


def test_a_record_may_be_added_under_any_name(home):
    files.write(home / "records" / "our best game.json", record_of("tic-tac-toe", 2, *X_WINS))
    careers = finish(add_up(Home(home))).careers
    assert [careers[old_guest_id(name)].by_game["tic-tac-toe"].played for name in "AB"] == [1, 1]


def lock(monkeypatch, method, name, times):
    """As Windows does while another program has the file open."""
    real, left = getattr(Path, method), [times]

    def locked(path, *arguments, **details):
        if any(str(each).endswith(name) for each in (path, *arguments)) and left[0] > 0:
            left[0] -= 1
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(path, *arguments, **details)

    monkeypatch.setattr(Path, method, locked)
    monkeypatch.setattr("time.sleep", lambda _: None)
    return left


@pytest.mark.parametrize("method", ["open", "replace"])
def test_a_brief_lock_costs_nothing(home, monkeypatch, method):
    files.write(home / "settings.json", Settings(volume=0.1))
    folder = Home(home)
    lock(monkeypatch, method, "settings.json", 3)
    assert folder.load("settings.json", Settings).volume == 0.1
    folder.store("settings.json", Settings(volume=0.2))
    assert (folder.failing, folder.warnings) == (False, [])
    assert [each["volume"] for each in stored(home, "*")] == [0.2]


def test_after_a_read_that_failed_a_store_is_made_and_the_unread_file_kept(home, monkeypatch):
    files.write(home / "settings.json", Settings(volume=0.1))
    folder = Home(home)
    left = lock(monkeypatch, "open", "settings.json", 99)
    assert folder.load("settings.json", Settings) is None
    left[0] = 0
    folder.store("settings.json", Settings(volume=0.2))
    folder.close()
    assert [each["volume"] for each in stored(home, "settings.json*")] == [0.2, 0.1]


def test_a_long_lock_is_made_good_without_another_move(robot, home, monkeypatch):
    table = sit_down(robot, record_of("tic-tac-toe", 2))
    left = lock(monkeypatch, "replace", next(home.glob("saves/*")).name, 99)
    robot.tap(table.fields.in_box(0))
    left[0] = 0
    robot.wait(3)
    assert stored(home, "saves/*")[0]["log"] == ["mark a1"]


def test_a_store_that_a_newer_file_prevents_is_reported(home):
    files.write(home / "settings.json", {"format": 99})
    folder = Home(home)
    folder.load("settings.json", Settings)
    folder.store("settings.json", Settings())
    assert "not saved" in folder.warnings[-1]


def test_a_person_changed_elsewhere_is_not_written_over(home):
    folder, name = Home(home), people.file_of("20261225-152315-092866-3091")
    folder.store(name, people.Person(1, "Ada"))
    folder.close()
    files.write(home / name, people.Person(1, "Augusta"))
    folder.store(name, people.Person(1, "Addy"))
    folder.close()
    assert [each["name"] for each in stored(home, "people/*")] == ["Addy", "Augusta"]


def test_continue_opens_the_last_game_played_though_the_clock_went_back(launch, home):
    robot = launch()
    sit_down(robot, record_of("tic-tac-toe", 2, "mark a1"))
    [older] = home.glob("saves/*")
    os.utime(older, (older.stat().st_mtime + 3600,) * 2)
    sit_down(robot, record_of("tic-tac-toe", 2, "mark c3"))
    again = launch()
    again.click("continue")
    assert again.app.scene.match.record.log == ("mark c3",)


def misreported(home):
    match = match_of(
        record_of("tic-tac-toe", (Player("Ada", person="a"), Player("Ben", person="b")), *X_WINS)
    )
    path = home / "records" / "game.json"
    files.write(path, replace(match.record, result=replace(match.result, winners=(1,), scores=(0, 1))))
    return path


def test_the_log_decides_who_won(home):
    misreported(home)
    careers = finish(add_up(Home(home))).careers
    assert [careers[key].by_game["tic-tac-toe"].won for key in "ab"] == [1, 0]


def test_check_names_a_result_that_contradicts_its_log(home, capsys):
    assert main(["check", str(misreported(home)), "--json"]) == 0
    said = capsys.readouterr()
    assert json.loads(said.out)["winners"] == [0]
    assert "result.winners: [1] contradicts the log, which gives [0]" in said.err


def test_an_unfinished_record_is_not_listed_as_a_draw(launch, home):
    files.write(home / "records" / "game.json", record_of("tic-tac-toe", TWO, "mark a1"))
    robot = launch()
    robot.click("replays")
    assert "unfinished" in robot.app.scene.shown[0].title


def test_a_log_is_played_once_and_again_only_when_its_file_changes(home, monkeypatch):
    path, applied, real = misreported(home), [], Board.apply
    monkeypatch.setattr(Board, "apply", lambda board, entry: applied.append(entry) or real(board, entry))
    for _ in range(2):
        finish(add_up(Home(home)))
    assert applied == [*X_WINS]
    files.write(path, record_of("tic-tac-toe", 2, *O_WINS))
    finish(add_up(Home(home)))
    assert applied == [*X_WINS, *O_WINS]


def test_a_night_whose_rounds_are_all_nine_is_set_aside(launch, home):
    fixtures = [{"round": 9, "game": "tic-tac-toe", "seats": [0, 1]}] * 2
    files.write(home / nights.new_name(), {"format": 1, "players": TWO, "fixtures": fixtures})
    launch().click("game-night")
    assert len(list(home.glob("nights/*.damaged-*"))) == 1


def test_an_impossible_count_of_dice_is_set_aside(home):
    folder = Home(home)
    won = match_of(record_of("tic-tac-toe", 2, *X_WINS))
    Save(folder).file(won.record, won.result)
    folder.close()
    [path] = home.glob("records/*")
    path.write_text(path.read_text().replace("[0, 0, 0, 0, 0, 0]", f"[{10**400}, 0, 0, 0, 0, 0]"))
    assert finish(add_up(folder)).careers == {}
    assert len(list(home.glob("records/*.damaged-*"))) == 1


def test_continue_offers_a_game_that_was_played_after_the_night(launch, home):
    nights.keep(Home(home), nights.new_name(), NIGHT)
    robot = launch()
    assert robot.find("continue-game-night")
    sit_down(robot, record_of("tic-tac-toe", 2, "mark c3"))
    robot.click("pause", "main-menu", "continue")
    assert robot.app.scene.match.record.log == ("mark c3",)


def test_a_game_that_branches_says_so_and_is_the_one_to_continue(home):
    one, match = Save(Home(home)), match_of(record_of("tic-tac-toe", 2))
    one.begin(match.record)
    flush()
    files.write(home / one.name, record_of("tic-tac-toe", 2, "mark a1"))
    match.play("mark c3")
    one.store(match.record)
    assert [one.home.load(save.name, Record).log for save in unfinished(one.home)] == [
        ("mark c3",),
        ("mark a1",),
    ]
    assert "Both versions are kept" in one.home.warnings[0]


def test_a_move_goes_to_the_writer_before_it_is_shown_and_is_encoded_there(robot, monkeypatch):
    table = sit_down(robot, record_of("tic-tac-toe", TWO))
    encoders, saved_when_shown, plain = [], [], msgspec.to_builtins

    def noted(document, **options):
        encoders.append(threading.current_thread())
        return plain(document, **options)

    def look_at_the_disk(_news):
        flush()
        saved_when_shown.extend(save["log"] for save in stored(robot.app.home.folder, "saves/*.json"))

    monkeypatch.setattr(msgspec, "to_builtins", noted)
    table.host.listeners.insert(0, look_at_the_disk)
    table.host.play("mark a1")
    assert saved_when_shown == [["mark a1"]]
    assert encoders
    assert threading.main_thread() not in encoders


def test_a_document_that_cannot_be_encoded_is_reported_once_and_holds_up_no_other(tmp_path):
    home = Home(tmp_path)
    home.store("odd.json", object())
    with pytest.raises(TypeError):
        flush()
    assert home.store_now("settings.json", Settings())
    assert [path.name for path in tmp_path.iterdir()] == ["settings.json"]
