import os

import pytest

from game.sky.library import skies
from game.storage import files
from game.storage.home import Home
from game.storage.settings import Settings
from tests.support.records import OPEN_SHEET


@pytest.fixture
def folder(home):
    home.mkdir()
    return Home(home)


def test_a_damaged_file_is_set_aside_and_reported(folder, home):
    (home / "settings.json").write_text('{"format": 1, "volu')
    assert folder.load("settings.json", Settings) is None
    folder.store("settings.json", Settings())
    [aside] = home.glob("settings.json.damaged-*")
    assert aside.read_text() == '{"format": 1, "volu'
    assert "settings.json is damaged" in folder.warnings[0]


def test_a_newer_file_is_left_where_it_is_and_never_written_over(folder, home):
    (home / "settings.json").write_text('{"format": 2}')
    assert folder.load("settings.json", Settings) is None
    folder.store("settings.json", Settings())
    folder.close()
    assert (home / "settings.json").read_text() == '{"format": 2}'
    assert "newer Paper Stars" in folder.warnings[0]


def test_a_failed_write_keeps_the_old_file_warns_once_and_is_made_good(folder, home, monkeypatch):
    folder.store("settings.json", Settings(volume=0.1))
    folder.close()

    def full_disk(_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as broken:
        broken.setattr(os, "fsync", full_disk)
        for volume in (0.2, 0.3):
            folder.store("settings.json", Settings(volume=volume))
        assert (folder.failing, folder.load("settings.json", Settings).volume) == (True, 0.3)
    assert Home(home).load("settings.json", Settings).volume == 0.1
    assert [path.name for path in home.iterdir()] == ["settings.json"]
    [warning] = folder.warnings
    assert "No space left" in warning
    folder.close()
    assert (folder.failing, Home(home).load("settings.json", Settings).volume) == (False, 0.3)


def test_one_bad_sky_does_not_hide_the_others(folder, home):
    files.write(home / "skies" / "mine.json", OPEN_SHEET)
    (home / "skies" / "broken.json").write_text("{")
    assert {"The Whale", "Open Sheet"} <= {offer.sky.name for offer in skies.gallery(folder)}
    assert "skies/broken.json" in folder.warnings[0]


@pytest.mark.parametrize("name", [None, "whale", "The Whale", " the  WHALE "])
def test_a_sky_is_found_by_its_name_as_typed(folder, name):
    assert skies.find(folder, name).sky.name == "The Whale"
