import math

import pygame
import pytest
import shapely
from msgspec.structs import replace

from game.editor.painting import PALETTE
from game.editor.printing.words import signed_name
from game.sky.library import books, skies
from game.sky.model import MOST_PAINTS, Paint, read_sky
from game.sky.painting import layers
from game.sky.painting.areas import shape_of
from tools.drive.tours.editor import draw, editor_of, loop

RED, ORANGE, SUN = PALETTE[:3]


@pytest.fixture
def boxed(robot, editor):
    """Return the editor, with an outline from (50, 40) to (250, 170)."""
    robot.click("grid", "stamp", "stamp:box")
    draw(robot, [(50, 40), (250, 170)])
    robot.click("grid", "freehand")
    return editor


def colour_at(editor, at):
    sky = editor.file.sky
    number = layers.paint_at(sky, at)
    return None if number is None else sky.paints[number].colour


def pixel_at(robot, at):
    robot.move((700, 115))
    robot.wait(0.2)
    canvas = robot.app.window.canvas
    return canvas.surface.get_at(canvas.to_pixel(editor_of(robot).workspace.sheet.at(at))).hex[:7].upper()


def test_a_line_that_nearly_meets_the_outline_snaps_to_it_and_bounds_a_fill(robot, boxed):
    robot.click("doodle")
    draw(robot, [(150, 42.5), (150, 100), (150, 167.5)])
    [doodle] = boxed.file.sky.doodles
    assert (doodle[0][1], doodle[-1][1]) == (40, 170)
    robot.click("fill")
    draw(robot, [(100, 60)])
    assert shape_of(boxed.file.sky.paints[0].area).area == pytest.approx(100 * 130, rel=0.02)
    assert (pixel_at(robot, (100, 60)), colour_at(boxed, (200, 60))) == (RED, None)
    robot.click("paint:2")
    draw(robot, [(100, 60)])
    assert [paint.colour for paint in boxed.file.sky.paints] == [ORANGE]
    robot.click("undo", "undo")
    assert not boxed.file.sky.paints


def test_a_loop_snaps_shut_and_stays_bare_when_the_space_round_it_is_filled(robot, boxed):
    robot.click("doodle")
    draw(robot, loop((150, 75), 15))
    [doodle] = boxed.file.sky.doodles
    assert doodle[0] == doodle[-1]
    robot.click("fill")
    draw(robot, [(100, 60)])
    assert (colour_at(boxed, (200, 60)), colour_at(boxed, (150, 75))) == (RED, None)
    assert pixel_at(robot, (150, 75)) != RED


def test_a_doodle_runs_on_to_a_line_or_the_fold_but_a_wall_keeps_its_door(robot, boxed):
    for tool, x in (("doodle", 100), ("wall", 200)):
        robot.click(tool)
        draw(robot, [(x, 90), (x, 70), (x, 47)])
    robot.click("doodle", "mirror")
    draw(robot, [(110, 150), (130, 150), (143, 150)])
    sky = boxed.file.sky
    assert (sky.doodles[0][-1][1], sky.walls[0][-1][1]) == (40, pytest.approx(47, abs=0.9))
    assert sky.doodles[1][-1] == sky.doodles[2][-1]


def test_a_fill_runs_under_stickers_and_stops_at_brush_strokes(robot, boxed):
    robot.click("brush")
    draw(robot, [(200, 45), (200, 30), (200, 100), (200, 180)])
    robot.click("stickers", "sticker:heart")
    draw(robot, [(100, 70)])
    robot.click("fill", "paint:3")
    draw(robot, [(150, 60)])
    assert [colour_at(boxed, at) for at in ((100, 72), (150, 60), (200, 60), (225, 60))] == [
        RED,
        SUN,
        RED,
        None,
    ]
    robot.click("eraser")
    draw(robot, [(100, 72)])
    assert colour_at(boxed, (100, 72)) == SUN


def test_brush_strokes_have_their_width_and_their_mirror_image(robot, boxed):
    robot.click("mirror", "brush", "brush:3")
    draw(robot, [(70, 60), (90, 60), (110, 60)])
    boxes = [shape_of(paint.area).bounds for paint in boxed.file.sky.paints]
    assert boxes == [pytest.approx((left, 55.5, left + 49, 64.5), abs=0.9) for left in (65.5, 182.5)]


def test_colouring_in_makes_one_patch_which_the_eraser_cuts(robot, boxed):
    robot.click("brush", "brush:3")
    for y in (60, 66, 72):
        draw(robot, [(100, y), (150, y), (200, y)])
    assert len(boxed.file.sky.paints) == 1
    robot.click("eraser")
    draw(robot, [(150, 50), (150, 65), (150, 85)])
    assert [colour_at(boxed, (x, 66)) for x in (120, 150, 180)] == [RED, None, RED]


def test_a_sticker_is_moved_copied_and_deleted_whole_and_still_shows_outside_the_sky(robot, boxed):
    robot.click("stickers")
    draw(robot, [(100, 70)])
    count = len(boxed.file.sky.paints)
    robot.click("select")
    draw(robot, [(100, 70), (60, 70), (25, 70)])
    assert [paint.behind for paint in boxed.file.sky.paints] == [True] * count
    robot.click("duplicate")
    assert len(boxed.file.sky.paints) == 2 * count
    robot.click("delete")
    eye = shapely.union_all([shape_of(paint.area) for paint in boxed.file.sky.paints])
    assert eye.bounds == pytest.approx((15, 60, 35, 80), abs=1.5)


def test_a_backdrop_replaces_the_last_and_follows_the_paper_but_not_the_selection(robot, boxed):
    robot.click("brush")
    draw(robot, [(20, 100)])
    robot.click("fill", "backdrop:meadow", "backdrop:night", "select", "select-all")
    sky = boxed.file.sky
    assert (colour_at(boxed, (20, 100)), len(layers.backdrop_of(sky))) == (RED, len(sky.paints) - 1)
    assert [part.kind for part in boxed.workspace.tools.selection].count("paints") == 1
    robot.click("fill", "details", "paper:a3", "done")
    assert shape_of(boxed.file.sky.paints[0].area).bounds == pytest.approx((4, 4, 416, 293), abs=0.1)
    robot.click("backdrop:none")
    assert [paint.colour for paint in boxed.file.sky.paints] == [RED]


@pytest.mark.parametrize("tool", ["fill", "brush", "stickers"])
def test_paint_past_the_limit_is_refused_so_that_the_sky_still_opens(robot, boxed, tool):
    speck = Paint(((60, 50), (61, 50), (61, 51)), SUN)
    boxed.file.change(full := replace(boxed.file.sky, paints=(speck,) * MOST_PAINTS))
    robot.click(tool)
    draw(robot, [(150, 70)])
    assert boxed.file.sky == full == read_sky(full.document())


def test_a_painted_sky_is_saved_with_its_maker(robot, boxed):
    robot.click("fill", "backdrop:sea", "details", "maker")
    robot.type("Ada")
    robot.key(pygame.K_RETURN)
    robot.click("done", "save")
    robot.type("Raft")
    robot.click("done")
    [saved] = skies.own(robot.app.home)
    assert (saved.sky, signed_name(saved.sky)) == (boxed.file.sky, "Raft, by Ada")


@pytest.mark.parametrize("way", [("voyage", "remix"), ("sky-editor", "library", "shelf:voyage", "voyage/")])
def test_a_stop_of_the_voyage_is_remixed_as_a_copy(robot, way):
    robot.click(*way)
    robot.wait(0.2)
    editor, fish = editor_of(robot), books.voyage()[0].pages[0].sky
    assert (editor.file.sky.outline, editor.file.sky.name, editor.file.key) == (
        fish.outline,
        "The Goldfish copy",
        "",
    )
    assert math.dist(*editor.file.sky.starts) > 7
    draw(robot, [(216, 86)])
    assert len(editor.workspace.tools.selection) == 3  # The white, the pupil and the glint of its eye.
    robot.click("fill", "backdrop:none")
    assert len(editor.file.sky.paints) == sum(not paint.behind for paint in fish.paints)
