import pytest
from msgspec.structs import replace

from game.cli import main
from game.core.records.record import Record
from game.editor import drafts
from game.editor.sky_file import SkyFile
from game.games.shooting_stars import cup
from game.games.stroke_star.records import race_record
from game.sky.library import books, skies
from game.sky.picture import pixels_of
from game.storage import files
from game.storage.home import Home
from tests.support.pictures import noisy_sky, quarters, sky_with
from tests.support.records import TWO, match_of, sit_down


def stored_game(home, sky):
    folder = Home(home)
    folder.store_now("saves/game.json", race_record(sky, TWO))
    return folder


def test_a_thousand_games_on_a_picture_sky_add_under_50_mb(home, monkeypatch):
    monkeypatch.setattr(files.os, "fsync", lambda file: None)
    folder, record = Home(home), race_record(noisy_sky(), TWO)
    assert len(record.sky["picture"]["image"]) > 100_000
    for number in range(1000):
        folder.store(f"records/{number}.json", record)
    folder.close()
    assert len(list(home.glob("records/*"))) == 1000
    assert sum(path.stat().st_size for path in home.rglob("*.*")) < 2 * 2**20
    assert match_of(Home(home).load("records/999.json", Record)).state.sky == noisy_sky()


def test_skies_books_drafts_and_cups_share_one_file(home):
    sky, folder = sky_with(quarters()), stored_game(home, sky_with(quarters()))
    SkyFile(folder, sky, skies.keep(folder, sky)).change(replace(sky, name="Changed"))
    books.keep(folder, books.Book(format=2, name="Ours", pages=(books.Page(par=5, sky=sky),) * 2))
    record = replace(race_record(sky, TWO), cup=cup.Cup(skies=(sky.document(),) * 2))
    folder.store_now("saves/cup.json", record)
    assert len(list(home.glob("pictures/*"))) == 1
    assert not any(b"base64" in path.read_bytes() for path in home.rglob("*.json"))
    again = Home(home)
    [offer], [book], [draft] = skies.own(again), books.own(again).values(), drafts.waiting(again).values()
    assert offer.sky.picture == book.pages[1].sky.picture == draft.sky.picture == sky.picture
    assert again.load("saves/cup.json", Record).cup.skies[1]["picture"]["image"] == sky.picture.image


@pytest.mark.parametrize("spoil", [lambda path: path.unlink(), lambda path: path.write_bytes(b"RIFF")])
def test_a_game_whose_picture_is_lost_opens_and_gets_it_back_with_the_sky(home, launch, spoil):
    sky = sky_with(quarters())
    stored_game(home, sky)
    spoil(next(home.glob("pictures/*")))
    robot = launch()
    table = sit_down(robot, robot.app.home.load("saves/game.json", Record))
    assert pixels_of(table.match.state.sky.picture) is None
    assert not robot.app.notices.showing
    skies.keep(robot.app.home, sky)
    assert match_of(Home(home).load("saves/game.json", Record)).state.sky == sky


def test_a_picture_that_cannot_be_stored_stays_in_its_document(home):
    home.mkdir()
    (home / "pictures").write_text("in the way")
    stored_game(home, sky := sky_with(quarters()))
    assert match_of(Home(home).load("saves/game.json", Record)).state.sky == sky


def test_a_file_in_a_players_folder_is_whole_when_opened_by_its_path(tmp_path, capsys):
    sky, other = sky_with(quarters()), tmp_path / "other"
    path = other / f"{skies.keep(Home(other), sky)}.json"
    assert skies.load(path) == sky
    assert (main(["check", str(path)]), capsys.readouterr().err) == (0, "")


def test_a_name_that_looks_like_a_picture_stays_text(home):
    sky = sky_with(quarters())
    sky = replace(sky, idea=f'"image": "{sky.picture.image}"')
    skies.keep(Home(home), sky)
    assert skies.own(Home(home))[0].sky == sky
