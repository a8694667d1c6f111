import math

import pygame
import pytest
import shapely

from game.editor.edits import is_blank
from game.sky.checks import require_playable
from game.sky.library import skies
from tests.support.records import showing
from tools.drive.tours.editor import draw, editor_of, loop, play_to_the_end

BIG = loop((148, 105), 80, 1.5)
NEAR = 0.9  # A pixel of the tests' small window is 0.77 mm.


def corners(robot, tool, *points):
    robot.click(tool, "corners")
    for point in points:
        draw(robot, [point])
    robot.click("finish")
    robot.wait(0.2)


def box_island(robot):
    robot.click("grid")
    corners(robot, "island", (100, 80), (140, 80), (140, 100), (100, 100))
    robot.click("select")
    draw(robot, [(120, 90)])


def island_box(editor, number=0):
    return shapely.Polygon(editor.file.sky.islands[number]).bounds


def test_a_sky_is_drawn_saved_and_played_to_the_end(robot):
    robot.click("stroke-star", "edit", "library", "blank-sheet")
    draw(robot, BIG)
    robot.click("island")
    draw(robot, loop((150, 105), 18))
    robot.click("save")
    robot.type("Puddle")
    robot.click("done")
    drawn = editor_of(robot).file.sky
    robot.click("leave", "start")  # The gallery has chosen it.
    robot.until(lambda: showing(robot) == "RaceTable")
    table = robot.app.scene
    play_to_the_end(robot)
    assert (table.match.state.sky, table.match.state.outcome.reason) == (drawn, "star")
    assert (drawn.name, len(drawn.islands)) == ("Puddle", 1)


@pytest.mark.parametrize("button", ["play-alone", "play-the-computer"])
def test_one_loop_is_enough_to_play_and_nothing_is_lost_by_trying(robot, editor, home, button):
    draw(robot, loop((90, 70), 50))  # It holds neither dot nor the star where they lay.
    sky = require_playable(editor.file.sky)
    robot.click(button)
    play_to_the_end(robot)
    robot.click("play-again", "back")
    assert (robot.app.scene, editor.file.sky, len(editor.file.history.past)) == (editor, sky, 1)
    assert not [*home.glob("saves/*"), *home.glob("records/*")]


def test_freehand_is_closed_and_smoothed_even_if_it_overshoots(robot, editor):
    spiral = [
        (148 + (70 + n / 12) * math.cos(n / 16), 105 + (78 - n / 12) * math.sin(n / 16)) for n in range(115)
    ]
    draw(robot, [(x + 0.8 * (-1) ** n, y) for n, (x, y) in enumerate(spiral)])
    outline = shapely.Polygon(editor.file.sky.outline)
    assert outline.is_valid
    assert 4 * math.pi * outline.area / outline.length**2 > 0.96


def test_a_second_loop_joins_the_outline_or_is_an_island_or_a_doodle(robot, editor):
    draw(robot, loop((130, 105), 70))
    area = shapely.Polygon(editor.file.sky.outline).area
    for centre, radius in (((205, 105), 25), ((130, 105), 15), ((265, 30), 12)):
        draw(robot, loop(centre, radius))
    sky = editor.file.sky
    assert shapely.Polygon(sky.outline).area > area + 500
    assert (len(sky.islands), len(sky.doodles)) == (1, 1)


def test_a_figure_of_eight_keeps_both_halves(robot, editor):
    draw(robot, [(148 + 120 * math.sin(n / 16), 105 + 70 * math.sin(n / 8)) for n in range(101)])
    left, _, right, _ = shapely.Polygon(require_playable(editor.file.sky).outline).bounds
    assert (left, right) == pytest.approx((28, 268), abs=2)


def test_corners_close_on_the_grid_and_are_kept_when_the_tool_changes(robot, editor):
    robot.click("grid", "island", "corners")
    for point in ((102.3, 82.3), (140, 80), (140, 100), (102.3, 82.3), (200, 80), (220, 80), (220, 100)):
        draw(robot, [point])
    robot.click("select")
    assert list(map(len, editor.file.sky.islands)) == [3, 3]


def test_half_an_outline_is_finished_by_the_mirror(robot, editor):
    robot.key(pygame.K_m)
    draw(robot, [(148 - 110 * math.sin(n / 19), 105 - 80 * math.cos(n / 19)) for n in range(60)])
    left, _, right, _ = shapely.Polygon(editor.file.sky.outline).bounds
    assert (left, right) == pytest.approx((38, 259), abs=1.5)


def test_corners_snap_to_the_grid_and_more_finely_when_zoomed(robot, editor):
    robot.click("grid")
    corners(robot, "wall", (101.5, 78.8), (138.6, 101.2))
    robot.click("in", "in", "in")
    corners(robot, "wall", (141.2, 99.1), (152.1, 107.9))
    assert editor.file.sky.walls == (((100, 80), (140, 100)), ((141, 99), (152, 108)))


def test_a_selection_is_moved_scaled_turned_duplicated_and_deleted(robot, editor):
    box_island(robot)
    draw(robot, [(120, 90), (130, 110)])
    assert island_box(editor) == (110, 100, 150, 120)
    x, y = editor.workspace.tools.handles()[1, 1]
    draw(robot, [(x, y), (x + 40, y + 20)])
    assert island_box(editor) == (110, 100, 190, 140)
    draw(robot, [editor.workspace.tools.handles()[0, 0], (220, 120)])
    assert island_box(editor) == (130, 80, 170, 160)
    robot.key(pygame.K_d, pygame.KMOD_LCTRL)
    assert island_box(editor, 1) == (135, 85, 175, 165)
    draw(robot, [(90, 60), (200, 180)])
    robot.key(pygame.K_DELETE)
    assert (editor.file.sky.islands, len(editor.file.history.past)) == ((), 6)


def test_points_are_dragged_added_and_removed(robot, editor):
    box_island(robot)
    robot.click("points")
    draw(robot, [(140, 100), (150, 110)])
    draw(robot, [(120, 80), (120, 70)])
    robot.click("reshape:remove")
    draw(robot, [(100, 100)])
    assert editor.file.sky.islands == (((100, 80), (120, 70), (140, 80), (150, 110)),)


def test_the_eraser_opens_a_gap_in_a_wall_and_takes_an_island_whole(robot, editor):
    box_island(robot)
    corners(robot, "wall", (200, 40), (200, 160))
    robot.click("eraser")
    draw(robot, [(130, 90), (210, 90)])
    assert (editor.file.sky.islands, len(editor.file.sky.walls)) == ((), 2)


def test_the_star_is_placed_and_sized(robot, editor):
    robot.key(pygame.K_s)
    draw(robot, [(200, 60)])
    robot.click("bigger", "bigger")
    star = editor.file.sky.star
    assert (star.at, star.radius) == (pytest.approx((200, 60), abs=NEAR), 7)


def test_the_ruler_measures_and_changes_nothing(robot, editor):
    robot.click("grid", "ruler")
    draw(robot, [(100, 100), (130, 140)])
    assert (math.dist(*editor.workspace.tools.measured.path), editor.file.unsaved) == (50, False)


def test_zoom_keeps_the_point_under_the_pointer_and_the_right_button_pans(robot, editor):
    robot.move((600, 300))
    before = editor.workspace.sheet.under(robot.app.pointer)
    robot.wheel(3)
    assert (editor.workspace.viewport.zoom, editor.workspace.sheet.under(robot.app.pointer)) == (
        pytest.approx(1.25**3),
        pytest.approx(before),
    )
    robot.post(pygame.MOUSEMOTION, (660, 300), buttons=(0, 0, 1), rel=(20, 0))
    robot.step()
    assert editor.workspace.sheet.under(robot.app.pointer) == pytest.approx(before)


def test_undo_and_redo_keys(robot, editor):
    draw(robot, BIG)
    blank = []
    for key, mod in ((pygame.K_z, 0), (pygame.K_y, 0), (pygame.K_z, 0), (pygame.K_z, pygame.KMOD_LSHIFT)):
        robot.key(key, pygame.KMOD_LCTRL | mod)
        blank.append(is_blank(editor.file.sky))
    assert blank == [True, False, True, False]


def test_an_unplayable_sky_is_marked_and_can_be_kept_but_not_played(robot, editor):
    corners(robot, "outline", (30, 30), (260, 180), (260, 30), (30, 180))
    [fault] = editor.workspace.review.faults
    assert (str(fault.words), fault.at) == ("The outline crosses itself", pytest.approx((145, 105), abs=NEAR))
    robot.click("play-alone", "play-the-computer", "save", "done")
    assert (robot.app.scene, len(skies.own(robot.app.home))) == (editor, 1)
    robot.click("leave", "stroke-star", "all-skies", "skies/", "start")
    assert (showing(robot), "cannot be played" in robot.app.notices.showing) == ("RaceSetup", True)
