from functools import partial

import pygame
import pytest

from game.games.stroke_star.view.board import board
from game.scenes import parts
from game.storage.languages import LANGUAGES
from game.ui import theme
from game.ui.scene import Scene
from game.ui.text import typesetting
from game.ui.text.language import speak
from game.ui.widgets.basic import Button
from tests.support.records import EVERYTHING, OPEN_SHEET, race, showing, sit_down
from tools.drive import audit, pseudo
from tools.drive.rasterising import MOST_SCREENS, heavy_frames
from tools.drive.screens import every_screen
from tools.drive.stale import stale_area
from tools.drive.tours import TOURS, grand_tour


def leave_a_race_unfinished(robot):
    sit_down(robot, race("pass"))
    robot.app.go()
    yield from ()


ALL_TOURS = TOURS | {"menus": partial(grand_tour, tours=[leave_a_race_unfinished])}
# The frames that are known to exceed MOST_SCREENS, and the screens' worth of pixels that each may rasterise.
HEAVIER = {
    "RaceTable: board.Board._bake_destination": 0.4,
    "ScorecardTable: sheet.ScoreSheet.draw_scores": 0.3,  # A new turn moves every column.
    # Each of these copies a backdrop that is baked already, and draws lines on the copy.
    "RaceTable: board.Board.draw": 1.4,
    "BoardTable: table.BoardTable.draw": 1.1,
    "Sketchpad: sketchpad.Sketchpad.draw": 1.3,
}


def faults_at_a_stop(app):
    keys = [widget.id for widget in app.scene.offered()]
    if len(set(keys)) != len(keys):
        yield f"two widgets share an id, among {keys}"
    if area := stale_area(app):
        yield f"{area} is drawn otherwise from an empty cache"
    for size in audit.SIZES:
        yield from audit.faults(app, size)
    typesetting.enlarge(True)
    yield from (f"with larger text, {fault}" for fault in audit.faults(app, audit.SIZES[0]))
    typesetting.enlarge(False)
    data = audit.data_in(app)
    for code in reversed(LANGUAGES):
        speak(code)
        if code != "en":
            yield from (f"in {code}, {fault}" for fault in audit.faults(app, audit.SIZES[0], data, real=True))


@pytest.mark.parametrize("tour", ALL_TOURS)
def test_no_screen_has_clipped_overlapping_or_stale_parts_and_no_visible_frame_rasterises_much(robot, tour):
    """The two checks share one walk, since the tours take minutes."""
    robot.app.sound.open()  # So that every sound asked for must exist.
    with heavy_frames(robot, MOST_SCREENS) as heavy:
        faults = {(stop, fault) for stop in ALL_TOURS[tour](robot) for fault in faults_at_a_stop(robot.app)}
    assert sorted(faults) == []
    assert {place: screens for place, screens in heavy.items() if screens > HEAVIER.get(place, 0)} == {}


def test_the_tours_reach_every_screen_and_every_word_fits_a_language_that_is_40_percent_longer(launch):
    """This test walks all the tours in one go, since only together do they reach every screen."""
    screens, faults = set(), set()
    with pseudo.spoken():
        robot = launch((320, 180))
        for stop in grand_tour(robot):
            screens.add(type(robot.app.scene))
            found = audit.faults(robot.app, audit.SIZES[0], audit.data_in(robot.app))
            faults |= {(stop, fault) for fault in found}
    assert sorted(faults) == []
    assert screens >= every_screen()


def test_the_audit_sees_what_is_wrong(robot):
    class Faulty(Scene):
        def widgets(self):
            yield Button("edge", "Edge", int, rect=pygame.FRect(1800, 100, 200, 60))

        def draw(self, canvas):
            parts.card(canvas, pygame.FRect(100, 100, 300, 300))
            canvas.text("One", (330, 200), theme.TITLE, theme.PAPER)
            canvas.text("Two", (300, 210), theme.TITLE, theme.PAPER)

    robot.app.push(Faulty(robot.app))
    found = set(audit.faults(robot.app, (1280, 720)))
    assert found >= {"'edge' is off the screen", "'One' runs over an edge", "'One' overlaps 'Two'"}
    assert "'One' did not go through gettext, in 'One'" in audit.faults(robot.app, (1280, 720), ())


def test_escape_goes_back_or_pauses_and_never_quits(robot):
    robot.click("stroke-star", "rules")
    seen = []
    for _ in range(3):
        robot.key(pygame.K_ESCAPE)
        seen.append(showing(robot))
    sit_down(robot, race())
    for _ in range(2):
        robot.key(pygame.K_ESCAPE)
        seen.append(showing(robot))
    assert seen == ["RaceSetup", "Menu", "Menu", "Pause", "RaceTable"]
    assert robot.app.running


def test_settings_are_remembered(launch):
    robot = launch()
    robot.click("settings", "pace:brisk", "obstacles:true", "volume")
    settings = launch().app.settings
    assert (settings.pace, settings.always_ask, settings.volume) == ("brisk", True, 0.5)


@pytest.mark.parametrize(("key", "mod"), [(pygame.K_F11, 0), (pygame.K_RETURN, pygame.KMOD_LALT)])
def test_full_screen_keys(robot, key, mod):
    robot.key(key, mod)
    assert (robot.app.window.full_screen, robot.app.settings.full_screen) == (True, True)
    robot.key(key, mod)
    assert (robot.app.window.full_screen, robot.app.settings.full_screen) == (False, False)


def test_a_name_can_be_entered_by_mouse_alone_and_is_remembered(launch):
    robot = launch()
    robot.click(
        "stroke-star",
        "seat-1",
        "seat-1:name",
        "letter-j",
        "letter-o",
        "letter-x",
        "delete",
        "space",
        "letter-b",
        "done",
    )
    robot.click("pencil:4b", "hand:1", "done", "seat-2", "seat-2:hard")
    again = launch()
    again.click("stroke-star")
    one, two = again.app.scene.lineup.players
    assert (one.name, one.pencil, one.steady, two.bot) == ("Jo B", "4B", 1, "hard")


def test_a_typed_name_is_kept_printable_and_short(robot):
    robot.click("stroke-star", "seat-1", "seat-1:name")
    robot.type("A\0b" + "c" * 40)
    robot.key(pygame.K_RETURN)
    assert robot.app.scene.player.name == "A b" + "c" * 17


def test_the_keyboard_moves_the_focus(robot):
    visited = []
    for key in (pygame.K_TAB, pygame.K_TAB, pygame.K_DOWN, pygame.K_DOWN, pygame.K_RIGHT):
        robot.key(key)
        visited.append(robot.app.scene.controls.focused.id)
    assert visited == ["shooting-stars", "voyage", "game-night", "tic-tac-toe", "tic-tac-toe-3d"]
    robot.key(pygame.K_RETURN)
    assert robot.app.scene.game.id == "tic-tac-toe-3d"


def test_a_press_that_slides_off_a_button_does_nothing(robot):
    robot.drag(robot.find("quit").rect.center, (10, 10))
    assert robot.app.running
    robot.click("quit")
    assert not robot.app.running


@pytest.mark.parametrize(("sky", "moves"), [(OPEN_SHEET, False), (EVERYTHING, True)], ids=["plain", "things"])
def test_a_waiting_table_draws_nothing_once_its_things_have_come_to_rest(launch, sky, moves):
    robot, drawn = launch((320, 180)), []
    sit_down(robot, race(sky=sky))
    robot.wait(6)
    robot.on_drawn = drawn.append
    robot.wait(2)
    assert bool(drawn) == moves
    robot.wait(board._RESTS_AFTER)
    drawn.clear()
    robot.wait(2)
    assert drawn == []


@pytest.mark.parametrize("name", ["", "\u200d", "\u200c", "\u0301"])
def test_a_name_of_no_width_can_be_typed(robot, name):
    robot.click("stroke-star", "seat-1", "seat-1:name", "delete")
    robot.type(name)
    assert robot.app.scene.name == name
