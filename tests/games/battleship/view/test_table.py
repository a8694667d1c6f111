import shutil

import pygame
import pytest

from game.core.records.record import Player
from game.games.battleship.view import placing
from tests.games.battleship.test_rules_and_bot import FLEET, boxes
from tests.support.drawn import notes_of
from tests.support.records import record_of, saved_log, showing, sit_down
from tools.drive.tours.pad_games import fire_until

ELSEWHERE = "fleet A1-A2-A3-A4 H9-I9-J9 E3-E4-E5 G1-G2 I3-I4 A8-B8 D9 F9 H6 J7"
SHOTS = "fire A1", "fire J1", "fire G1", "fire G2", "fire C5"


def cell(box):
    [at] = boxes(box)
    return placing.PLACING_GRID.cell(at).center


def from_dock(slot):
    return placing.dock(slot).move(20, 0).midleft


def screen(robot):
    robot.wait(0.6)
    return pygame.image.tobytes(robot.app.window.canvas.surface, "RGB")


def test_a_half_placed_fleet_outlasts_a_kill(launch):
    robot = launch()
    table = sit_down(robot, record_of("battleship", (Player("Ada"), Player("Vega", "easy"))))
    robot.tap(placing.PLACING_GRID.cell((1, 1)).center)
    again = launch()
    again.click("continue")
    assert again.app.scene.dockyard.editor.draft.ships == table.dockyard.editor.draft.ships != {}
    again.click("shuffle", "ready")
    assert again.app.scene.match.record.notes == {}


def test_the_form_is_put_away_while_the_computer_places_its_fleet(robot):
    table = sit_down(robot, record_of("battleship", (Player("Ada"), Player("Vega", "easy"))))
    table.show(table.shown.apply(FLEET)[0])
    assert table.shown.placing
    assert "Enemy Fleet" in [words for words, *_ in notes_of(table.draw).words]


def test_a_whole_game_from_the_menu(robot):
    robot.click("battleship", "start", "shuffle", "ready")
    table = robot.app.scene
    fire_until(robot, table, 20)
    assert (showing(robot), max(table.match.state.scores)) == ("Results", 10)


def test_shared_screens_are_the_same_wherever_the_unhit_ships_lie(launch, home):
    def screens(fleet):
        robot = launch()
        sit_down(robot, record_of("battleship", 2, fleet))
        seen = [screen(robot)]
        table = sit_down(robot, record_of("battleship", 2, fleet, fleet, *SHOTS))
        seen.append(screen(robot))
        robot.tap(table.grids[1].cell((0, 1)).center)
        seen += [screen(robot), screen(robot)]
        for button in ("hint", "pause", "main-menu"):
            robot.click(button)
            seen.append(screen(robot))
        shutil.rmtree(home)
        return seen

    one, other = screens(FLEET), screens(ELSEWHERE)
    assert [a == b for a, b in zip(one, other, strict=True)] == [True] * len(one)
    assert len(set(one)) == len(one)


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_computers_shots_are_the_same_wherever_the_unhit_ships_lie(launch, level):
    def shots(fleet):
        robot = launch(seed=3)
        table = sit_down(robot, record_of("battleship", (Player("Vega", level),) * 2, FLEET, fleet))
        while len(saved_log(robot)) < 30:
            robot.skip()
        return saved_log(robot)[2:30], table.match.state.waters[1].shot

    first, shot = shots(FLEET)
    # A submarine that was never found moves to a box that was never tried.
    unfound = next(word for word in ("D6", "F6", "H6", "J9") if not boxes(word) & shot)
    untried = next(word for word in ("B9", "D8", "D9", "F8", "F9", "H8") if not boxes(word) & shot)
    assert shots(FLEET.replace(unfound, untried))[0] == first


def test_a_fleet_shows_only_while_its_peek_button_is_held(robot):
    sit_down(robot, record_of("battleship", 2, FLEET, FLEET))

    def grid():
        robot.wait(0.5)
        canvas = robot.app.window.canvas
        return pygame.image.tobytes(
            canvas.surface.subsurface(canvas.to_pixels(pygame.FRect(0, 200, 1920, 600))), "RGB"
        )

    hidden, button = grid(), robot.find("peek-1").rect.center
    for let_go in (lambda: robot.release(button), lambda: robot.post(pygame.WINDOWFOCUSLOST)):
        robot.press(button)
        assert grid() == hidden  # The other player is warned first.
        robot.wait(1)
        assert grid() != hidden
        let_go()
        assert grid() == hidden


def test_the_curtain_covers_hand_overs_and_pauses(launch):
    def paused(seed):
        robot = launch(seed=seed)
        table = sit_down(robot, record_of("battleship", 2))
        robot.click("show-my-grid", "shuffle", "pause")
        seen = screen(robot)
        robot.click("resume", "show-my-grid", "ready")
        assert (table.dockyard.curtain, table.dockyard.editor.draft.ships) == (True, {})
        return seen, saved_log(robot)

    (one, first_fleet), (other, second_fleet) = paused(1), paused(2)
    assert (one == other, first_fleet == second_fleet) == (True, False)


@pytest.mark.parametrize(
    "turn",
    [
        lambda robot: robot.key(pygame.K_r),
        lambda robot: robot.post(pygame.MOUSEWHEEL, y=1),
        lambda robot: robot.post(pygame.MOUSEBUTTONDOWN, cell("C3"), button=pygame.BUTTON_RIGHT),
    ],
    ids=["R", "wheel", "right-click"],
)
def test_dragging_turning_and_moving_a_ship(robot, turn):
    robot.click("battleship", "start")
    draft = robot.app.scene.dockyard.editor.draft
    robot.pull(from_dock(0), cell("C3"))
    turn(robot)
    robot.release(cell("C3"))
    assert draft.ships == {0: boxes("C3 C4 C5 C6")}
    robot.drag(cell("C4"), cell("J4"))
    turn(robot)
    robot.step()
    assert draft.ships == {0: boxes("G4 H4 I4 J4")}
    robot.drag(from_dock(9), cell("F5"))
    assert (list(draft.ships), robot.app.scene.timeline.showing("told")) == ([0], True)
    robot.drag(cell("H4"), (1200, 600))
    assert draft.ships == {}


def test_shuffling_in_the_middle_of_a_drag(robot):
    robot.click("battleship", "start")
    table = robot.app.scene
    robot.pull(from_dock(0), cell("C3"))
    robot.key(pygame.K_s)
    robot.release(cell("C3"))
    robot.click("ready")
    assert len(table.match.state.fleets[0]) == 10


def test_painting_a_ship_box_by_box(robot):
    robot.click("battleship", "any-shape:true", "start")
    draft = robot.app.scene.dockyard.editor.draft
    robot.drag(cell("B2"), cell("B3"))
    for box in ("E5", "C3", "C2"):
        robot.tap(cell(box))
    assert draft.ships == {0: boxes("B2 B3 C3 C2")}


def test_after_a_hit_the_hint_marks_only_the_boxes_next_to_it(robot):
    table = sit_down(robot, record_of("battleship", 2, FLEET, ELSEWHERE, "fire E5"))
    robot.click("hint")
    marks = [ink.center for words, ink, _ in notes_of(table.draw).words if words.endswith("%")]
    assert set(map(table.grids[1].box_at, marks)) == boxes("D5 F5 E4 E6")


def test_the_rules_in_short_say_that_a_hit_fires_again(robot):
    robot.click("battleship")
    shown = " ".join(words for words, *_ in notes_of(robot.app.scene.draw).words)
    assert "After a hit you fire again" in shown
