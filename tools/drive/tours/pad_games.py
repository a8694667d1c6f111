"""The tours of Battleship and both kinds of Tic Tac Toe."""

from collections.abc import Iterator
from random import Random

from game.core.tasks import finish
from game.games.battleship import bot as gunner
from game.games.battleship.view import placing
from game.games.battleship.view.table import BattleTable
from game.games.tic_tac_toe import bot as marker
from game.games.tic_tac_toe.view.table import BoardTable
from game.phones import switch
from tools.drive.phones import RobotPhone
from tools.drive.robot import Robot
from tools.drive.tours.common import LONGEST_NAME, read_the_rules, rename


def fire_until(robot: Robot, table: BattleTable, sunk: int, *, watching: bool = False) -> None:
    luck = Random(1)
    while robot.app.scene is table and sum(table.match.state.scores) < sunk:
        battle = table.match.state
        if table.person_to_play:
            robot.tap(table.grids[1 - battle.turn].cell(gunner.aim(battle.target, "medium", luck)).center)
        robot.step() if watching else robot.skip()


def mark_until(robot: Robot, table: BoardTable, marks: int) -> None:
    while not table.match.over and len(table.match.state.marks) < marks:
        if table.person_to_play:
            robot.tap(table.fields.in_box(finish(marker.best_boxes(table.match.state))[0]))
        robot.step()


def _shuffle_a_fleet(robot: Robot) -> None:
    """Shuffle a fleet, look at it for a moment as anybody would, and enter it."""
    robot.click("shuffle")
    robot.until(lambda: robot.find("ready") and robot.at_rest)
    robot.click("ready")


def battleship(robot: Robot) -> Iterator[str]:
    robot.click("battleship", "seat-2:hard")
    robot.wait(0.4)
    yield "battleship-setup"
    yield from read_the_rules(robot, "battleship")
    robot.click("start")
    table = robot.app.scene
    assert isinstance(table, BattleTable)
    for slot, box in ((0, (1, 1)), (1, (5, 5))):
        robot.drag(placing.dock(slot).move(30, 0).midleft, placing.PLACING_GRID.cell(box).center, 20)
    robot.pull(placing.dock(3).move(30, 0).midleft, placing.PLACING_GRID.cell((4, 2)).center, 20)
    yield "battleship-placing"
    robot.release(placing.PLACING_GRID.cell((4, 2)).center)
    _shuffle_a_fleet(robot)
    fire_until(robot, table, 3, watching=True)
    robot.wait(1.5)
    yield "battleship-sinking"
    fire_until(robot, table, 7)
    robot.until(lambda: table.person_to_play)
    robot.click("hint")
    robot.wait(1.5)
    yield "battleship-hint"
    fire_until(robot, table, 20)
    robot.wait(2.2)
    yield "battleship-results"
    robot.click("new-setup", "seat-2:person", "any-shape:true", "best-of:3")
    rename(robot, 0, LONGEST_NAME)
    robot.click("start")
    robot.wait(0.4)
    yield "battleship-curtain"
    for _ in range(2):
        robot.click("show-my-grid")
        _shuffle_a_fleet(robot)
    couch = robot.app.scene
    assert isinstance(couch, BattleTable)
    fire_until(robot, couch, 5)
    robot.wait(2)
    peek = robot.find("peek-1")
    assert peek
    robot.press(peek.rect.center)
    robot.wait(1.4)
    yield "battleship-peek"
    robot.release(peek.rect.center)
    robot.click("pause", "main-menu")
    yield from _battleship_on_phones(robot)


def _battleship_on_phones(robot: Robot) -> Iterator[str]:
    robot.click("battleship", "start")
    table = robot.app.scene
    assert isinstance(table, BattleTable)
    first, second = (RobotPhone(robot, player) for player in table.holders)
    robot.until(lambda: not second.choices()["ready"].get("disabled"))
    second.tap("ready")
    robot.wait(0.4)
    yield "battleship-on-phones"
    robot.until(lambda: not first.choices()["ready"].get("disabled"))
    first.tap("ready")
    robot.wait(0.4)
    yield "battleship-firing-from-phones"
    switch.switch_off(robot.app)
    robot.click("pause", "main-menu")


def _tic_tac_toe(robot: Robot, name: str) -> Iterator[str]:
    robot.click(name, "seat-2:medium")
    robot.wait(0.4)
    yield f"{name}-setup"
    yield from read_the_rules(robot, name)
    robot.click("start")
    table = robot.app.scene
    assert isinstance(table, BoardTable)
    mark_until(robot, table, 4)
    robot.until(lambda: table.person_to_play)
    robot.click("hint")
    robot.move(table.fields.in_box(table.match.state.free[-1]))
    yield name
    if robot.find("stacked:false"):
        robot.click("stacked:false")
        robot.wait(0.6)
        yield f"{name}-side-by-side"
        robot.click("stacked:true")
        robot.wait(0.6)
        robot.drag((700, 300), (800, 300), 40)
    mark_until(robot, table, 27)
    robot.wait(1.6)
    yield f"{name}-end"
    robot.until(lambda: robot.find("main-menu"))
    robot.wait(2.2)
    yield f"{name}-results"
    robot.click("main-menu")


def tic_tac_toe(robot: Robot) -> Iterator[str]:
    return _tic_tac_toe(robot, "tic-tac-toe")


def tic_tac_toe_3d(robot: Robot) -> Iterator[str]:
    yield from _tic_tac_toe(robot, "tic-tac-toe-3d")
    robot.click("tic-tac-toe-3d", "size:4", "best-of:1", "start")
    table = robot.app.scene
    assert isinstance(table, BoardTable)
    mark_until(robot, table, 10)
    robot.until(lambda: table.person_to_play)
    robot.click("hint")
    robot.move(table.fields.in_box(table.match.state.free[0]))
    yield "four-across"
    robot.click("pause", "main-menu")
