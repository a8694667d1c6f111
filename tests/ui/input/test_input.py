"""Presses that hurry, keyboard layouts, trackpads, held keys and the minimised window."""

import pygame
import pytest

from game.core.records.record import Player
from game.games.battleship.view.placing import PLACING_GRID
from game.storage import files
from tests.support.records import race, record_of, sit_down
from tools.drive.tours.editor import draw, editor_of, loop

TAPS = {
    "enter": lambda robot: robot.key(pygame.K_RETURN),
    "keypad enter": lambda robot: robot.key(pygame.K_KP_ENTER),
    "space": lambda robot: robot.key(pygame.K_SPACE),
    "pad a": lambda robot: robot.button(pygame.CONTROLLER_BUTTON_A),
    "pad x": lambda robot: robot.button(pygame.CONTROLLER_BUTTON_X),
    "click": lambda robot: robot.tap(robot.find("throw").rect.center),
}


def keep_tapping(robot, tap):
    for pause in (0.1, 0.25, 0.7) * 3:
        tap(robot)
        robot.wait(pause)


@pytest.mark.parametrize("calm", [False, True])
@pytest.mark.parametrize("tap", TAPS)
def test_tapping_spends_one_throw_and_a_pause_allows_the_next(robot, tap, calm):
    robot.app.change_settings(calm=calm)
    table = sit_down(robot, record_of("stargame", 1))
    keep_tapping(robot, TAPS[tap])
    assert (table.match.state.throws, "only skip ahead" in robot.app.notices.showing) == (1, True)
    robot.wait(1)
    TAPS[tap](robot)
    robot.wait(0.2)
    assert table.match.state.throws == 2


def test_tapping_makes_one_move_in_a_race(robot):
    table = sit_down(robot, race("pass"))
    keep_tapping(robot, TAPS["pad a"])
    assert len(table.match.record.log) == 1 + 1


def test_the_click_that_hurries_a_mark_makes_no_other(robot):
    table = sit_down(robot, record_of("tic-tac-toe", 2))
    robot.tap(table.fields.in_box(0))
    robot.tap(table.fields.in_box(4))
    assert (table.match.record.log, table.timeline.current) == (("mark a1",), None)
    robot.tap(table.fields.in_box(8))
    assert table.match.record.log == ("mark a1", "mark c3")


def strike(robot, sign, scancode, mod=0):
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        robot.post(kind, key=ord(sign), scancode=scancode, mod=mod)
    robot.step()


@pytest.mark.parametrize(("z", "w"), ["\u044f\u0446", "\u03b6\u03c2"], ids=["russian", "greek"])
def test_shortcuts_go_by_place_where_a_layout_has_no_latin_letters(robot, z, w):
    robot.click("sky-editor")
    editor = editor_of(robot)
    blank = editor.file.sky
    draw(robot, loop((148, 105), 60))
    strike(robot, z, pygame.KSCAN_Z, pygame.KMOD_LCTRL)
    strike(robot, w, pygame.KSCAN_W)
    assert (editor.file.sky, editor.workspace.tools.tool) == (blank, "walls")


def test_a_latin_letter_counts_wherever_it_lies(robot):
    table = sit_down(robot, record_of("tic-tac-toe", 2, "mark a1"))
    strike(robot, "y", pygame.KSCAN_Z)
    assert len(table.match.record.log) == 1
    strike(robot, "z", pygame.KSCAN_Y)
    assert not table.match.record.log


def test_the_number_pad_and_a_french_top_row_pick_dice(robot):
    table = sit_down(robot, record_of("stargame", 1, "roll 1 2 3 4 6"))
    robot.key(pygame.K_KP_2)
    strike(robot, "&", pygame.KSCAN_1)
    assert [bool(die.parked) for die in table.tray.dice] == [True, True, False, False, False]


@pytest.mark.parametrize("key", [pygame.K_PLUS, pygame.K_KP_PLUS, pygame.K_EQUALS])
def test_plus_zooms(robot, key):
    robot.click("sky-editor")
    robot.key(key)
    assert editor_of(robot).workspace.viewport.zoom > 1


def scroll(robot, x, y):
    robot.post(pygame.MOUSEWHEEL, x=round(x), y=round(y), precise_x=x, precise_y=y)
    robot.step()


def test_a_ship_turns_once_a_notch(robot):
    table = sit_down(robot, record_of("battleship", (Player("Ada"), Player("Vega", "easy"))))
    robot.tap(PLACING_GRID.cell((3, 3)).center)
    lying, turns = table.dockyard.editor.draft.ships[0], []
    for x, y in [(1, 0)] + [(0, 0.1)] * 10:
        scroll(robot, x, y)
        turns.append(table.dockyard.editor.draft.ships[0] != lying)
    assert turns == [False] * 10 + [True]


def test_a_trackpad_zooms_by_amount(robot):
    robot.click("sky-editor")
    robot.move((960, 540))
    viewport = editor_of(robot).workspace.viewport
    scroll(robot, 0, 0.1)
    tenth = viewport.zoom
    scroll(robot, 0, 0.9)
    assert 1 < tenth < viewport.zoom == pytest.approx(tenth**10)


def hold(robot, key, seconds, mod=0):
    robot.post(pygame.KEYDOWN, key=key, mod=mod)
    robot.wait(seconds)
    robot.post(pygame.KEYUP, key=key, mod=mod)
    robot.step()


def test_held_undo_repeats(robot):
    robot.click("sky-editor")
    blank = editor_of(robot).file.sky
    for radius in (40, 60, 80):
        draw(robot, loop((148, 105), radius))
    hold(robot, pygame.K_z, 1, pygame.KMOD_LCTRL)
    assert editor_of(robot).file.sky == blank


def test_a_held_arrow_runs_down_a_list(launch, home):
    for number in range(30):
        files.write(home / "records" / f"{number}.json", record_of("tic-tac-toe", 2))
    robot = launch()
    robot.click("replays")
    hold(robot, pygame.K_DOWN, 2)
    assert robot.app.scene.pager.top > 5


def test_a_minimised_game_waits(robot):
    table = sit_down(robot, record_of("tic-tac-toe", (Player("A", "easy"), Player("B", "easy"))))
    robot.post(pygame.WINDOWMINIMIZED)
    before = table.match.record.log
    robot.wait(4)
    assert table.match.record.log == before
    robot.post(pygame.WINDOWRESTORED)
    robot.wait(2)
    assert len(table.match.record.log) > len(before)


def test_files_that_are_dropped_together_do_not_vanish_without_a_word(robot, tmp_path, capsys):
    for number in range(3):
        picture = pygame.Surface((90, 60))
        pygame.draw.ellipse(picture, "white", (5, 5, 80, 50))
        pygame.image.save(picture, tmp_path / f"{number}.png")
        robot.post(pygame.DROPFILE, file=str(tmp_path / f"{number}.png"))
    robot.wait(12)
    assert "3 files were dropped, and only 0.png was taken" in capsys.readouterr().err


def test_a_pull_that_only_hurried_can_be_made_again_at_once(robot):
    table = sit_down(robot, race("pass"))
    robot.drag((900, 700), (700, 700))
    for _ in range(2):
        robot.drag((900, 600), (700, 600))
    assert len(table.match.record.log) == 3
