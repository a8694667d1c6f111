import io
import math

import numpy as np
import pypdfium2
import pytest
from msgspec.structs import replace
from PIL import Image
from pygame import FRect, Surface

from game.editor.parts import STAR, parts_of
from game.editor.printing import pdf
from game.editor.transforms import folding, shifting, transformed, turning
from game.editor.view import opening
from game.games.stroke_star.view.board import marks
from game.sky.library import books, skies
from game.sky_view import strokes
from game.sky_view.painter import Painter
from game.sky_view.sheet import Sheet
from game.storage.home import Home
from game.ui.render.canvas import Canvas
from game.voyage.view.books.binder import Binder
from tests.games.stroke_star.races import box
from tests.support.pictures import BLACK, BLUE, GREEN, RED, quarters, sky_with
from tests.support.records import OPEN_SHEET
from tools.drive.robot import Robot

MM = 4
INSIDE = (110, 60), (190, 60), (110, 150), (190, 150)
STICKER = OPEN_SHEET | {"outline": box(20, 20, 277, 190), "format": 2}

pytestmark = pytest.mark.usefixtures("robot")


def drawn(sky, art=None):
    canvas, sheet = (
        Canvas.apart(Surface((297 * MM, 210 * MM)), 1),
        Sheet(sky, FRect(0, 0, 297 * MM, 210 * MM), MM, (0, 0)),
    )
    Painter(sheet).draw(canvas)
    if art:
        canvas.paint(art(sheet))
    return Image.open(io.BytesIO(canvas.png())).convert("RGB")


def colours(image, *places):
    return np.array([image.getpixel((x * image.width / 297, y * image.width / 297)) for x, y in places])


def test_a_picture_is_whole_inside_the_outline_and_quiet_outside_with_a_white_rim_between():
    image = drawn(sky_with(quarters(), STICKER))
    assert colours(image, *INSIDE) == pytest.approx(np.array([RED, GREEN, BLUE, BLACK]), abs=8)
    rim, shadow, outside = colours(image, (190, 188.9), (190, 191.2), (190, 202))
    assert rim.min() > 245
    assert 100 < outside.mean() < 180
    assert shadow.mean() < outside.mean() - 10


def test_the_shadow_is_as_deep_on_nearly_white_paper_as_on_white():
    white, nearly = (
        colours(drawn(sky_with(Image.new("L", (30, 21), grey), STICKER)), (190, 191.2)) for grey in (255, 251)
    )
    assert nearly == pytest.approx(white, abs=6)


def test_a_picture_turns_and_mirrors_with_the_outline_and_with_nothing_else():
    sky = sky_with(quarters(), STICKER)
    turned = transformed(sky, parts_of(sky), turning(np.array([148.5, 105]), math.pi))
    mirrored = transformed(sky, parts_of(sky), folding(sky, "across"))
    assert colours(drawn(turned), *INSIDE) == pytest.approx(np.array([BLACK, BLUE, GREEN, RED]), abs=8)
    assert colours(drawn(mirrored), *INSIDE) == pytest.approx(np.array([GREEN, RED, BLACK, BLUE]), abs=8)
    assert transformed(sky, [STAR], shifting((5, 5))).picture == sky.picture


LINE = (170, 150), (190, 150)


@pytest.mark.parametrize(
    ("more", "art"),
    [
        ({"walls": [LINE]}, None),
        ({"blots": [box(170, 150, 190, 160)]}, None),
        ({}, lambda sheet: strokes.stroke(sheet, LINE, "#102040")),
        ({}, lambda sheet: marks.obstacle(sheet, LINE, "#102040")),
    ],
)
def test_dark_marks_have_a_light_edge_on_a_black_picture(more, art):
    across = colours(
        drawn(sky_with(quarters(), STICKER | more), art), *((180, y / 4) for y in range(590, 601))
    )
    assert across.min(axis=1).max() > 180


@pytest.mark.parametrize("change", [{"corners": ((5, 5),) * 3}, {"image": f"pictures/{'0' * 32}.webp"}])
def test_a_sky_whose_picture_cannot_be_shown_is_drawn_and_printed_plain(change):
    sky = sky_with(quarters(), STICKER)
    lost = replace(sky, picture=replace(sky.picture, **change))
    assert (colours(drawn(lost), *INSIDE) == colours(drawn(replace(sky, picture=None)), *INSIDE)).all()
    assert pdf.pdf(lost, "a4").startswith(b"%PDF")


def test_a_print_has_the_picture_the_right_way_up_and_pale_enough_for_a_pencil():
    with pypdfium2.PdfDocument(pdf.pdf(sky_with(quarters(), STICKER), "a4")) as printed:
        *coloured, black = colours(printed[0].render(1).to_pil().convert("RGB"), *INSIDE)
    assert np.argmax(coloured, axis=1).tolist() == [0, 1, 2]
    assert 100 < black.mean() < 200


def test_a_picture_can_be_removed_in_the_editor_and_brought_back(robot):
    sky = sky_with(quarters(), STICKER)
    robot.app.go(editor := opening.edit(robot.app, sky))
    robot.click("details", "remove-the-picture", "done")
    assert editor.file.sky == replace(sky, picture=None)
    robot.click("undo")
    assert editor.file.sky == sky


def test_a_shared_book_and_a_shared_sky_look_the_same_in_a_fresh_home(launch, home, tmp_path):
    skies_made = sky_with(quarters(), STICKER), sky_with(quarters().rotate(180), STICKER)
    book = books.Book(format=2, name="Ours", pages=tuple(books.Page(par=5, sky=sky) for sky in skies_made))
    name, key = books.keep(Home(home), book), skies.keep(Home(home), skies_made[1])
    robot = launch()
    robot.app.push(Binder(robot.app, name, books.own(robot.app.home)[name]))
    robot.click("share")
    robot.app.go(opening.edit(robot.app, skies.own(robot.app.home)[0].sky, key))
    robot.click("print-or-share", "sky-file")
    friend = Robot(tmp_path / "friend", (640, 360), frame_rate=20)
    for shared in home.glob("exports/*.json"):
        friend.app.navigator.open_file(shared)
    friend.close()
    [got], [offer] = books.own(Home(tmp_path / "friend")).values(), skies.own(Home(tmp_path / "friend"))
    assert (*(page.sky for page in got.pages), offer.sky) == (*skies_made, skies_made[1])
    assert drawn(got.pages[0].sky) == drawn(skies_made[0]) != drawn(got.pages[1].sky)
    assert len(list(tmp_path.glob("friend/pictures/*"))) == 2
