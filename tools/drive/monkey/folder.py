"""The players' folder in which the monkey plays: what it holds before, and what must be true after."""

from pathlib import Path
from random import Random

from msgspec.structs import replace
from PIL import Image, ImageDraw

from game.catalog import GAMES
from game.core import documents
from game.core.play.match import up_to
from game.core.records.night import Night
from game.core.records.record import Player, Record, is_record
from game.sky.library import skies
from game.sky.library.books import read_book
from game.sky.model import read_sky
from game.storage import files
from game.storage.home import Home
from tools.drive.tours.household import stock


def fill(home: Home, luck: Random) -> None:
    """Store finished games, and nearly finished ones so that endings are reached."""
    stock(home, len(GAMES), 3)
    for number, name in enumerate(home.names("records")):
        record = documents.typed(files.read(home.folder / name), Record)
        players = tuple(Player(player.name, luck.choice((None, "easy", "easy"))) for player in record.players)
        nearly = up_to(record, max(len(record.log) - luck.randint(0, 6), 0))
        files.write(
            home.folder / "saves" / f"{luck.random()}-{number}.json", replace(nearly, players=players)
        )


def files_to_drop(home: Home, luck: Random) -> list[Path]:
    """Write a picture, a sky and some junk, and return them with the folder's own files."""
    post = home.subfolder("post")
    picture = Image.new("RGB", (90, 60), "white")
    ImageDraw.Draw(picture).ellipse((9, 9, 80, 50), "black")
    picture.save(post / "egg.png")
    files.write(post / "sky.json", luck.choice(skies.bundled()).sky)
    for name in ("junk.json", "junk.svg", "junk.txt"):
        (post / name).write_bytes(luck.randbytes(40))
    return [*sorted(post.iterdir()), *sorted(home.folder.glob("*/*.json")), post, post / "missing.png"]


def check_folder(folder: Path) -> int:
    """Assert that every stored file opens and every record is legal. Return the number of records."""
    assert not list(folder.rglob("*.damaged-*"))
    assert not list(folder.glob("logs/*"))
    home = Home(folder)
    for name in home.names("nights"):
        assert home.load(name, Night), home.warnings
    for name in home.names("books"):
        read_book(home.read(name))
    records = [
        path for kind in ("saves", "records", "nights/games") for path in (folder / kind).glob("*.json")
    ]
    records += [path for path in folder.glob("journeys/*/*.json") if is_record(files.read(path))]
    for path in records:
        record = documents.typed(files.read(path), Record)
        assert GAMES[record.game].match(record).over or path.parent.name != "records"
    for path in (folder / "skies").glob("*.json"):
        skies.load(path)
    for path in (folder / "drafts").glob("*.json"):
        read_sky(files.read(path)["sky"])
    return len(records)
