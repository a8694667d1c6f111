"""A file as the only argument, which is how a desktop opens one with a program."""

import shutil
from pathlib import Path

import pytest

from game.cli import main
from game.sky.library import books, skies
from game.storage.writer import flush
from game.ui import jobs
from game.ui.loop import Loop
from tests.support.records import EXAMPLES

SKY = EXAMPLES / "sky-open-sheet.json"
RECORD = EXAMPLES / "stroke-star-cut.json"
BOOK = EXAMPLES.parent / "samples" / "format-2" / "books" / "lyra-0a1b2c.json"


@pytest.fixture
def opened(monkeypatch):
    """Runs the command as far as its first frame, and returns the app."""
    apps = []

    def one_frame(loop):
        loop.step(0.05)
        jobs.wait_for_all()
        flush()
        apps.append(loop.app)

    def opened(*arguments):
        assert main([str(argument) for argument in arguments]) == 0
        return apps.pop()

    monkeypatch.setattr(Loop, "run", one_frame)
    return opened


def test_a_sky_is_kept_and_opens_in_the_editor(opened):
    app = opened(SKY)
    assert app.scene.file.sky.name == "Open Sheet"
    assert [offer.sky.name for offer in skies.own(app.home)] == ["Open Sheet"]


def test_a_book_is_kept_and_opens_on_its_map(opened):
    app = opened(BOOK)
    assert (type(app.scene).__name__, len(books.own(app.home))) == ("BookMap", 1)


def test_a_record_is_replayed_whatever_it_is_called(opened, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(RECORD, "Zoë’s game.JSON")
    assert type(opened("Zoë’s game.JSON").scene.mode).__name__ == "ReplayMode"


def test_the_menu_says_why_a_file_cannot_be_opened(opened, tmp_path):
    (tmp_path / "torn.json").write_text("{")
    app = opened(tmp_path / "torn.json")
    assert type(app.scene).__name__ == "Menu"
    assert "torn.json cannot be opened" in app.notices.showing


@pytest.mark.parametrize(
    "arguments",
    [["paly"], ["check"], ["gone.json"], ["folder.json"], ["x" * 5000 + ".json"], [str(SKY), str(RECORD)]],
    ids=["mistyped", "a command", "missing", "a folder", "too long", "two files"],
)
def test_anything_else_is_still_a_syntax_error(arguments, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    shutil.copy(SKY, "paly")
    shutil.copy(SKY, "check")
    Path("folder.json").mkdir()
    with pytest.raises(SystemExit) as ending:
        main(arguments)
    assert ending.value.code == 2
    assert "usage: paper-stars" in capsys.readouterr().err
