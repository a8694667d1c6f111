"""Photographs as phones take them."""

from pathlib import Path

from PIL import Image, ImageDraw

from game.cli import main
from game.sky.importing import pictures

HEIC = Path(__file__).parent / "pictures" / "phone-photo.heic"


def test_an_iphones_photo_is_traced_into_a_playable_sky(tmp_path):
    sky = str(tmp_path / "sky.json")
    assert (main(["trace", str(HEIC), "-o", sky]), main(["check", sky])) == (0, 0)


def test_an_iphones_photo_can_be_dropped_on_the_window(robot):
    robot.drop(HEIC)
    assert (type(robot.app.scene).__name__ != "Menu", robot.app.notices.showing) == (True, "")


def test_half_a_heic_is_refused_by_name(tmp_path, capsys):
    half = tmp_path / "half.heic"
    half.write_bytes(HEIC.read_bytes()[:6000])
    assert main(["trace", str(half), "-o", str(tmp_path / "sky.json")]) == 1
    assert "half.heic" in capsys.readouterr().err


def test_a_photo_from_a_64_megapixel_camera_opens(tmp_path):
    photo = Image.new("L", (9248, 6936), "white")
    ImageDraw.Draw(photo).ellipse((1000, 1000, 8000, 6000), "black")
    photo.save(tmp_path / "photo.jpg")
    picture = pictures.read(tmp_path / "photo.jpg", 400)
    assert (picture.size, picture.getpixel((200, 150))) == ((400, 300), (0, 0, 0, 255))
