import struct
import zlib

import numpy as np
import pytest
import shapely
from PIL import Image, ImageDraw

from game.core.errors import RefusedError
from game.editor.edits import is_blank
from game.sky.checks import require_playable
from game.sky.generate import seeds
from game.sky.importing import ink, pictures, tracing
from game.sky.library import skies
from tools.drive.tours.editor import editor_of

RING = '<svg viewBox="0 0 90 60"><path fill-rule="evenodd" d="M5 5H85V55H5ZM35 20H55V40H35Z"/></svg>'


def traced(path):
    return tracing.trace(pictures.read(path, ink.SIDE), seeds.blank())[0].sky


def silhouette(mode="RGB", paper="white", ink="black"):
    image = Image.new(mode, (900, 600), paper)
    pen = ImageDraw.Draw(image)
    pen.ellipse((50, 50, 850, 550), ink)
    pen.ellipse((400, 250, 500, 350), paper)
    return image


def drawing():
    """In pencil, not quite closed, and photographed in uneven light."""
    light = np.linspace(160, 245, 900)[None] + np.random.default_rng(1).normal(0, 3, (600, 900))
    image = Image.fromarray(light.clip(0, 255).astype(np.uint8))
    pen = ImageDraw.Draw(image)
    pen.arc((50, 50, 850, 550), 0.4, 360, 70, 5)
    pen.ellipse((400, 250, 500, 350), None, 70, 5)
    pen.line((200, 300, 260, 320), 70, 5)
    return image


def on_a_table():
    table = Image.new("L", (1100, 800), 40)
    table.paste(drawing(), (100, 100))
    return table


PICTURES = {
    "on a table.jpg": on_a_table,
    "black.png": silhouette,
    "white on black.jpg": lambda: silhouette(paper="black", ink="white"),
    "white on nothing.png": lambda: silhouette("RGBA", (0, 0, 0, 0), "white"),
    "yellow.png": lambda: silhouette(ink="yellow").convert("P"),
    "deep.png": lambda: Image.fromarray(np.asarray(silhouette("L", 230, 20)).astype(np.uint16) * 257),
    "photo.JPEG": drawing,
}


@pytest.mark.parametrize("name", PICTURES)
def test_a_picture_is_traced_into_an_outline_and_its_island(tmp_path, name):
    PICTURES[name]().save(tmp_path / name)
    sky = require_playable(traced(tmp_path / name))
    [island] = map(shapely.Polygon, sky.islands)
    assert shapely.Polygon(sky.outline).area == pytest.approx(np.pi / 4 * 265 * 165.6, rel=0.02)
    assert island.area == pytest.approx(np.pi / 4 * 33.1**2, rel=0.08)


def test_a_photo_is_turned_the_way_it_was_held(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    silhouette().save(tmp_path / "held.jpg", exif=exif)
    left, top, right, bottom = shapely.Polygon(traced(tmp_path / "held.jpg").outline).bounds
    assert bottom - top > right - left


def test_an_svg_dropped_on_the_menu_is_traced_in_one_step_of_undo(robot, tmp_path):
    (tmp_path / "ring.svg").write_text(RING)
    robot.drop(tmp_path / "ring.svg")
    file = editor_of(robot).file
    assert (require_playable(file.sky).name, len(file.sky.islands), bool(file.underlay)) == ("Ring", 1, True)
    robot.click("undo")
    assert (is_blank(file.sky), file.underlay) == (True, None)


def test_a_traced_picture_never_takes_the_place_of_a_saved_sky(robot, editor, tmp_path):
    (tmp_path / "ring.svg").write_text(RING)
    robot.click("save", "done")
    robot.drop(tmp_path / "ring.svg")
    robot.click("save")
    assert [offer.sky.name for offer in skies.own(robot.app.home)] == ["My sky", "Ring"]


def test_a_picture_lies_under_the_sheet(robot, editor, home):
    home.mkdir(exist_ok=True)
    silhouette().save(home / "egg.png")
    canvas = robot.app.window.canvas
    pixel = canvas.to_pixel(editor.workspace.sheet.at((100, 105)))
    robot.wait(0.6)
    before = canvas.surface.get_at(pixel)
    robot.click("picture", "yes", "paper-stars", "file:egg.png")
    robot.until(lambda: canvas.surface.get_at(pixel).r < before.r - 50)
    assert is_blank(editor.file.sky)
    robot.click("no-picture")
    assert editor.file.underlay is None


def header_only_png(side):
    chunks = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0), b"IDAT"
    framed = (struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("vast.png", header_only_png(100_000), "limit of 65 megapixels"),
        ("large.png", header_only_png(10_000), "limit of 65 megapixels"),
        ("cut.png", header_only_png(100), "damaged or cut short"),
        ("text.jpg", b"hello", "not a picture"),
        ("empty.svg", b"", "not a picture"),
        ("blank.svg", b'<svg width="1e9" height="1e9"></svg>', "no shape in it"),
        (
            "open.svg",
            b'<svg viewBox="0 0 99 99"><path d="M9 9L80 80L9 70" style="fill:none;stroke:red"/></svg>',
            "does not close",
        ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_picture_that_will_not_do_says_why(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(RefusedError, match=cause):
        traced(tmp_path / name)


def test_a_picture_that_cannot_be_traced_is_left_to_draw_over(robot, tmp_path):
    Image.new("RGB", (90, 60), "white").save(tmp_path / "empty.png")
    robot.drop(tmp_path / "empty.png")
    file = editor_of(robot).file
    assert (is_blank(file.sky), bool(file.underlay)) == (True, True)
