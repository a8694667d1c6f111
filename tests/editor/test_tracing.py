"""Pictures as people have them, dropped on the window."""

import base64
import math
from pathlib import Path
from threading import Event

import pygame
import pytest
import shapely
from PIL import Image
from shapely import affinity

from game.editor.edits import is_blank
from game.sky.checks import require_playable
from game.sky.geometry.course import Lattice
from game.ui import jobs
from tests.support.records import showing
from tools.drive.tours.editor import editor_of

PICTURES = Path(__file__).parent / "pictures"
SIX_CORNERS = shapely.Polygon([(10, 60), (30, 15), (55, 35), (90, 10), (80, 85), (45, 70), (20, 90)])
DISC = shapely.Point(0, 0).buffer(1)
ELL = shapely.Polygon([(10, 10), (110, 10), (110, 45), (55, 45), (55, 90), (10, 90)])
HOUSE = shapely.Polygon([(0, 40), (50, 0), (100, 40), (100, 100), (0, 100)]) - shapely.box(40, 70, 60, 100)
PEN = '<g fill="none" stroke="black" stroke-width="2" stroke-linecap="round">{}</g>'
FACE = PEN.format('<circle cx="12" cy="12" r="10"/><path d="M9 9v.1M15 9v.1"/>')


def dropped(robot, path):
    """The sky of the likeliest reading."""
    robot.drop(path)
    if robot.find("cancel"):
        robot.tap(next(robot.app.scene.offered()).rect.center)
    sky = editor_of(robot).file.sky
    assert not is_blank(sky)
    return require_playable(sky)


def icon(folder, body):
    (folder / "icon.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{body}</svg>'
    )
    return folder / "icon.svg"


def likeness(sky, shape):
    def unit(polygon):
        centred = affinity.translate(polygon, -polygon.centroid.x, -polygon.centroid.y)
        return affinity.scale(centred, *[polygon.area**-0.5] * 2, origin=(0, 0))

    one, other = unit(shapely.Polygon(sky.outline)), unit(shape)
    return (one & other).area / (one | other).area


def race(sky):
    lattice = Lattice(sky)
    return min(lattice.ways_from(sky.star.at)[lattice.nearest(dot)] for dot in sky.starts)


@pytest.mark.parametrize(
    ("name", "shape", "islands"),
    [
        ("disc-height-only.svg", DISC, 0),
        ("disc-wide-viewbox.svg", DISC, 0),
        ("clip-outside-defs.svg", SIX_CORNERS, 0),
        ("style-in-cdata.svg", SIX_CORNERS, 0),
        ("half-see-through.svg", SIX_CORNERS, 0),
        ("sixteen-pixels.png", SIX_CORNERS, 0),
        ("webp-named.jpg", SIX_CORNERS, 0),
        ("thin-frame.png", SIX_CORNERS, 0),
        ("illustrator-white-hole-css.svg", ELL, 1),
        ("house-cropped.png", HOUSE, 0),
        ("bold-face.svg", DISC, 2),
        ("narrow-ring.svg", DISC, 2),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_picture_gives_its_shape_and_a_long_race(robot, name, shape, islands):
    sky = dropped(robot, PICTURES / name)
    assert likeness(sky, shape) > (0.85 if name.startswith("sixteen") else 0.97)
    assert (len(sky.islands), sky.walls) == (islands, ())
    assert race(sky) > 120


@pytest.mark.parametrize("suffix", ["webp", "gif", "bmp", "tiff"])
def test_other_formats_open_like_png(robot, tmp_path, suffix):
    with Image.open(PICTURES / "webp-named.jpg") as image:
        image.convert("RGB").save(tmp_path / f"shape.{suffix}")
    assert likeness(dropped(robot, tmp_path / f"shape.{suffix}"), SIX_CORNERS) > 0.97


def test_an_inner_line_is_a_wall(robot):
    sky = dropped(robot, PICTURES / "house-with-inner-line.png")
    [wall] = map(shapely.LineString, sky.walls)
    assert (len(sky.islands), wall.length) == (3, pytest.approx(64, abs=4))
    assert wall.distance(shapely.LinearRing(sky.outline)) < 1


def test_a_line_right_across_gets_a_door(robot, tmp_path):
    sky = dropped(robot, icon(tmp_path, PEN.format('<path d="M2 5H22V19H2ZM12 5V19"/>')))
    [door] = map(shapely.LineString, sky.doodles)
    assert (len(sky.walls), door.length) == (2, pytest.approx(24, abs=0.5))
    assert all((dot[0] < 148) != (sky.star.at[0] < 148) for dot in sky.starts)


def test_a_patch_of_another_colour_is_an_island(robot, tmp_path):
    body = '<circle cx="12" cy="12" r="11" fill="gold"/><circle cx="9" cy="9" r="2" fill="brown"/>'
    [island] = dropped(robot, icon(tmp_path, body)).islands
    assert shapely.Polygon(island).area == pytest.approx(math.pi * (178 / 11) ** 2, rel=0.1)


def test_an_outline_with_a_gap_is_closed(robot, tmp_path):
    sky = dropped(robot, icon(tmp_path, PEN.format('<path d="M13.5 2.1A10 10 0 1 1 10.5 2.1"/>')))
    assert likeness(sky, DISC) > 0.95


def test_an_svg_in_utf_16_and_millimetres_is_drawn(robot, tmp_path):
    text = '<svg width="20mm" height="20mm" viewBox="0 0 9 9"><circle cx="4" cy="4" r="4"/></svg>'
    (tmp_path / "disc.svg").write_text(text, "utf-16")
    assert likeness(dropped(robot, tmp_path / "disc.svg"), DISC) > 0.97


@pytest.mark.parametrize(
    "link",
    [
        '<image width="24" height="24" href="{}"/>',
        '<image width="24" height="24" xmlns:x="http://www.w3.org/1999/xlink" x:href="{}"/>',
        '<filter id="f"><feImage href="{}"/></filter><rect width="24" height="24" filter="url(#f)"/>',
    ],
)
def test_an_svg_never_reads_another_file(robot, tmp_path, link):
    robot.drop(icon(tmp_path, link.format(PICTURES / "house-cropped.png")))
    assert is_blank(editor_of(robot).file.sky)


def test_a_picture_embedded_in_an_svg_is_traced(robot, tmp_path):
    data = base64.encodebytes((PICTURES / "house-cropped.png").read_bytes()).decode()
    path = icon(tmp_path, f'<image width="24" height="24" href="data:image/png;base64,{data}"/>')
    assert likeness(dropped(robot, path), HOUSE) > 0.97


@pytest.mark.parametrize(("choice", "islands"), [("reading:inside", 2), ("reading:shape", 1)])
def test_the_player_chooses_between_two_readings(robot, tmp_path, choice, islands):
    robot.drop(icon(tmp_path, FACE))
    robot.click(choice)
    assert len(require_playable(editor_of(robot).file.sky).islands) == islands


def test_choosing_no_reading_changes_nothing(robot, tmp_path):
    robot.drop(icon(tmp_path, FACE))
    robot.click("cancel")
    assert (is_blank(editor_of(robot).file.sky), editor_of(robot).file.underlay) == (True, None)


def click_while_a_picture_is_read(robot, button):
    robot.patient, gate = False, Event()
    jobs.begin(gate.wait)  # Jobs run in turn, so this holds up the reading.
    try:
        robot.drop(PICTURES / "house-cropped.png")
        robot.tap(robot.find(button).rect.center)
    finally:
        gate.set()
    jobs.wait_for_all()
    robot.patient = True
    robot.wait(0.5)


def test_a_picture_waits_for_a_dialog_that_opened_while_it_was_read(robot, editor):
    click_while_a_picture_is_read(robot, "details")
    assert (showing(robot), is_blank(editor.file.sky)) == ("Details", True)
    robot.key(pygame.K_ESCAPE)
    assert likeness(editor.file.sky, HOUSE) > 0.97


def test_a_picture_is_not_lost_to_another_slow_click(robot, editor):
    click_while_a_picture_is_read(robot, "print-or-share")
    assert likeness(editor.file.sky, HOUSE) > 0.97


def test_the_browser_shows_thumbnails(robot, editor, home):
    home.mkdir(exist_ok=True)
    (home / "a broken one.png").write_text("hello")
    Image.new("RGB", (300, 200), "red").save(home / "red.png")
    robot.click("library", "import-a-file", "paper-stars")
    robot.wait(1)
    canvas = robot.app.window.canvas
    middle = canvas.to_pixel(robot.find("file:red.png").rect.center)
    assert pygame.Vector3(canvas.surface.get_at(middle)[:3]).distance_to((255, 0, 0)) < 10


def test_the_picture_button_offers_the_choice_too(robot, editor, home):
    home.mkdir(exist_ok=True)
    icon(home, FACE)
    robot.click("picture", "rather", "paper-stars", "file:icon.svg", "reading:shape")
    assert len(editor.file.sky.islands) == 1
