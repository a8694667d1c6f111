import struct
import zlib

import numpy as np
import pytest
import shapely
from PIL import Image, ImageDraw

from game.core.errors import RefusedError
from game.editor.edits import is_blank
from game.sky.checks import require_playable
from game.sky.importing import ink, paper, pictures, tracing
from game.sky.importing.sticker import Wishes
from game.sky.picture import pixels_of


def traced(path):
    return tracing.trace(ink.drawing_in(paper.scanned(pictures.read(path, paper.SIDE))), "", Wishes()).sky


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
def test_a_picture_is_cut_round_its_subject(tmp_path, name):
    PICTURES[name]().save(tmp_path / name)
    outline = shapely.Polygon(require_playable(traced(tmp_path / name)).outline)
    left, top, right, bottom = outline.bounds
    assert outline.area == pytest.approx(np.pi / 4 * (right - left) * (bottom - top), rel=0.02)
    assert (right - left - 8) / (bottom - top - 8) == pytest.approx(800 / 500, rel=0.02)


def test_the_margin_is_about_four_millimetres(tmp_path):
    silhouette().save(tmp_path / "egg.png")
    sky = traced(tmp_path / "egg.png")
    black = np.asarray(pixels_of(sky.picture).convert("L")) < 128
    left_of_ink = np.flatnonzero(black.any(axis=0))[0] * 297 / black.shape[1]
    assert left_of_ink - shapely.Polygon(sky.outline).bounds[0] == pytest.approx(4, abs=0.7)


def test_a_photos_shadow_and_table_are_gone(tmp_path):
    on_a_table().save(tmp_path / "photo.jpg")
    assert np.percentile(pixels_of(traced(tmp_path / "photo.jpg").picture).convert("L"), 5) > 245


def test_ruled_lines_are_no_part_of_the_subject(tmp_path):
    page = Image.new("RGB", (900, 600), "white")
    pen = ImageDraw.Draw(page)
    for y in range(20, 600, 25):
        pen.line((0, y, 900, y + 15), "#A9C4E4", 2)
    pen.ellipse((250, 100, 650, 500), None, "#444444", 3)
    page.save(tmp_path / "lined.png")
    outline = shapely.Polygon(traced(tmp_path / "lined.png").outline)
    assert outline.area > np.pi * shapely.minimum_bounding_radius(outline) ** 2 * 0.95


def test_a_photo_is_turned_the_way_it_was_held(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    silhouette().save(tmp_path / "held.jpg", exif=exif)
    left, top, right, bottom = shapely.Polygon(traced(tmp_path / "held.jpg").outline).bounds
    assert bottom - top > right - left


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
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_picture_that_will_not_do_says_why(tmp_path, name, data, cause):
    (tmp_path / name).write_bytes(data)
    with pytest.raises(RefusedError, match=cause):
        traced(tmp_path / name)
