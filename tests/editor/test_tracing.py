"""Pictures as people have them, dropped on the window."""

import base64
from pathlib import Path

import pygame
import pytest
import shapely
from PIL import Image
from shapely import affinity

from game.sky.checks import require_playable
from game.sky.geometry.course import Lattice
from game.sky.library import skies
from game.sky.picture import pixels_of
from tests.support.records import showing
from tools.drive.tours.editor import editor_of

PICTURES = Path(__file__).parent / "pictures"
CAT = PICTURES / "crayon-cat-on-grass.jpg"
BELLY, SUN = (0.45, 0.6), (0.12, 0.22)
SIX_CORNERS = shapely.Polygon([(10, 60), (30, 15), (55, 35), (90, 10), (80, 85), (45, 70), (20, 90)])
DISC = shapely.Point(0, 0).buffer(1)
ELL = shapely.Polygon([(10, 10), (110, 10), (110, 45), (55, 45), (55, 90), (10, 90)])
HOUSE = shapely.Polygon([(0, 40), (50, 0), (100, 40), (100, 100), (0, 100)]) - shapely.box(40, 70, 60, 100)
PEN = '<g fill="none" stroke="black" stroke-width="2" stroke-linecap="round">{}</g>'
FACE = PEN.format('<circle cx="12" cy="12" r="10"/><path d="M9 9v.1M15 9v.1"/>')


def dropped(robot, path):
    robot.drop(path)
    robot.until(lambda: robot.app.scene.sky)
    return require_playable(robot.app.scene.sky)


def ready(robot):
    robot.until(lambda: not robot.app.scene.waiting)
    return robot.app.scene.sky


def in_the_cut(robot, across, down):
    """Whether a place, given in shares of the picture's sides, is in the sky."""
    scene = robot.app.scene
    width, height = scene.drawing.size
    return scene.cuts[-1][1].shape.contains(shapely.Point(across * width, down * height))


def on_the_easel(robot, across, down):
    rect = robot.app.scene.easel.rect
    return rect.x + across * rect.w, rect.y + down * rect.h


def icon(folder, body):
    (folder / "icon.svg").write_text(
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 24 24">{body}</svg>'
    )
    return folder / "icon.svg"


def likeness(sky, shape):
    def unit(polygon):
        centred = affinity.translate(polygon, -polygon.centroid.x, -polygon.centroid.y)
        return affinity.scale(centred, *[polygon.area**-0.5] * 2, origin=(0, 0))

    shape = shape.buffer(shape.area**0.5 * 0.025)  # The sticker's margin.
    one, other = unit(shapely.Polygon(sky.outline)), unit(shape)
    return (one & other).area / (one | other).area


def race(sky):
    lattice = Lattice(sky)
    return min(lattice.ways_from(sky.star.at)[lattice.nearest(dot)] for dot in sky.starts)


@pytest.mark.parametrize(
    ("name", "shape"),
    [
        ("disc-height-only.svg", DISC),
        ("disc-wide-viewbox.svg", DISC),
        ("clip-outside-defs.svg", SIX_CORNERS),
        ("style-in-cdata.svg", SIX_CORNERS),
        ("half-see-through.svg", SIX_CORNERS),
        ("sixteen-pixels.png", SIX_CORNERS),
        ("webp-named.jpg", SIX_CORNERS),
        ("thin-frame.png", SIX_CORNERS),
        ("illustrator-white-hole-css.svg", ELL),
        ("house-cropped.png", HOUSE),
        ("bold-face.svg", DISC),
        ("narrow-ring.svg", DISC),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_picture_gives_its_shape_and_a_long_race(robot, name, shape):
    sky = dropped(robot, PICTURES / name)
    assert likeness(sky, shape) > (0.85 if name.startswith("sixteen") else 0.97)
    assert (sky.islands, sky.walls) == ((), ())
    assert race(sky) > 120


@pytest.mark.parametrize("suffix", ["webp", "gif", "bmp", "tiff"])
def test_other_formats_open_like_png(robot, tmp_path, suffix):
    with Image.open(PICTURES / "webp-named.jpg") as image:
        image.convert("RGB").save(tmp_path / f"shape.{suffix}")
    assert likeness(dropped(robot, tmp_path / f"shape.{suffix}"), SIX_CORNERS) > 0.97


def test_a_dropped_drawing_is_saved_and_raced_on_after_one_click(robot):
    sky = dropped(robot, CAT)
    robot.click("race")
    robot.until(lambda: showing(robot) == "RaceTable")
    assert [offer.sky for offer in skies.own(robot.app.home)] == [sky]
    raced = robot.app.scene.match.state.sky
    assert (raced.outline, raced.picture) == (sky.outline, sky.picture)


def test_an_animal_is_cut_free_of_the_grass_it_stands_on(robot):
    dropped(robot, CAT)
    assert [in_the_cut(robot, *place) for place in (BELLY, SUN, (0.1, 0.95))] == [True, False, False]


def test_a_click_chooses_the_subject_and_undo_takes_it_back(robot):
    cat = dropped(robot, CAT)
    robot.click("tool:subject")
    robot.tap(on_the_easel(robot, *SUN))
    require_playable(ready(robot))
    assert (in_the_cut(robot, *SUN), in_the_cut(robot, *BELLY)) == (True, False)
    robot.click("undo")
    assert robot.app.scene.sky == cat


def test_the_brush_adds_a_part_and_makes_an_island(robot):
    dropped(robot, CAT)
    robot.click("tool:out")
    robot.drag(on_the_easel(robot, *BELLY), on_the_easel(robot, 0.48, 0.6))
    ready(robot)
    robot.click("tool:in")
    robot.tap(on_the_easel(robot, *SUN))
    assert len(require_playable(ready(robot)).islands) == 1
    assert (in_the_cut(robot, *SUN), in_the_cut(robot, *BELLY)) == (True, False)


def test_fun_is_new_each_time_and_goes_to_the_editor_with_the_picture(robot):
    bare, funs = dropped(robot, CAT), []
    for _ in range(2):
        robot.click("fun")
        robot.until(lambda: robot.app.scene.sky not in (bare, *funs))
        funs.append(robot.app.scene.sky)
    robot.click("edit")
    file = editor_of(robot).file
    assert (file.sky, file.unsaved, file.sky.picture) == (funs[1], False, bare.picture)
    assert require_playable(file.sky).kinds


def test_a_mazes_line_right_across_gets_a_door(robot, tmp_path):
    dropped(
        robot,
        icon(tmp_path, '<path d="M2 5H22V19H2ZM12 5V19" fill="none" stroke="black" stroke-width=".3"/>'),
    )
    robot.click("way:walls")
    upper, lower = map(shapely.LineString, require_playable(ready(robot)).walls)
    assert upper.distance(lower) == pytest.approx(24, abs=0.5)


def test_a_file_that_is_no_picture_says_so_and_leaves_the_menu_up(robot, tmp_path):
    (tmp_path / "text.png").write_text("hello")
    robot.drop(tmp_path / "text.png")
    robot.until(lambda: showing(robot) == "Menu")
    assert "text.png cannot be opened" in robot.app.notices.showing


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
    sky = dropped(robot, icon(tmp_path, link.format(PICTURES / "house-cropped.png")))
    assert pixels_of(sky.picture).convert("L").getextrema()[0] > 250


def test_a_picture_embedded_in_an_svg_is_traced(robot, tmp_path):
    data = base64.encodebytes((PICTURES / "house-cropped.png").read_bytes()).decode()
    path = icon(tmp_path, f'<image width="24" height="24" href="data:image/png;base64,{data}"/>')
    assert likeness(dropped(robot, path), HOUSE) > 0.97


def test_cancelling_keeps_nothing(robot, tmp_path):
    dropped(robot, icon(tmp_path, FACE))
    robot.click("cancel")
    assert (showing(robot), skies.own(robot.app.home)) == ("Menu", [])


def test_the_browser_shows_thumbnails(robot, editor, home):
    home.mkdir(exist_ok=True)
    (home / "a broken one.png").write_text("hello")
    Image.new("RGB", (300, 200), "red").save(home / "red.png")
    robot.click("library", "import-a-file", "paper-stars")
    robot.wait(1)
    canvas = robot.app.window.canvas
    middle = canvas.to_pixel(robot.find("file:red.png").rect.center)
    assert pygame.Vector3(canvas.surface.get_at(middle)[:3]).distance_to((255, 0, 0)) < 10


def test_the_editors_picture_button_cuts_a_picture_out_too(robot, editor, home):
    home.mkdir(exist_ok=True)
    icon(home, FACE)
    robot.click("picture", "rather", "paper-stars", "file:icon.svg")
    assert likeness(ready(robot), DISC) > 0.97
