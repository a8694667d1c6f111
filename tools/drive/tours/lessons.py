"""The tour of every lesson, which does just what each step asks."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from game.catalog import GAMES
from game.flicking.pencils import Aim
from game.games.battleship.ships import read_box
from game.games.shooting_stars.view.table import HeatTable
from game.scenes.modes.lesson import LessonMode
from game.scenes.table.table import Table
from tools.drive.crowd import Crowd
from tools.drive.robot import Robot
from tools.drive.tours.racing import flick

Deed = Callable[[Robot, Any], object]


def _flick(degrees: float, pressure: float) -> Deed:
    return lambda robot, table: flick(robot, table, Aim(math.radians(degrees), pressure))


def _rule_off(robot: Robot, table: Any) -> None:
    robot.click("ruler-1")
    robot.drag(*table.sheet.line([(200, 124), (204, 143)]))


def _click(*keys: str) -> Deed:
    def deed(robot: Robot, table: Any) -> None:
        for key in keys:
            robot.until(partial(robot.find, key))  # A shuffle takes more frames on a busy machine.
            robot.click(key)

    return deed


def _keep(face: int, *then: str) -> Deed:
    def deed(robot: Robot, table: Any) -> None:
        for die in table.tray.dice:
            if die.face == face:
                robot.tap(table.tray.place(die))
        for key in ("throw", *then):
            robot.until(lambda: table.person_to_play)
            robot.click(key)

    return deed


def _fire(box: str) -> Deed:
    return lambda robot, table: robot.tap(table.grids[1].cell(read_box(box)).center)


def _mark(box: int) -> Deed:
    return lambda robot, table: robot.tap(table.fields.in_box(box))


def _win(robot: Robot, table: Any) -> None:
    robot.until(lambda: table.person_to_play)
    _mark(next(box for box in table.shown.free if table.shown.marked(box).winners))(robot, table)


def _race_on(robot: Robot, table: Any, aim: Aim | None = None) -> None:
    crowd = Crowd(robot, table.aimers, aim)
    while not table.mode.holding:
        crowd.step()


DEEDS: dict[str, tuple[Deed, ...]] = {
    "shooting-stars": (_race_on, partial(_race_on, aim=Aim(0, 0.5)), _race_on),
    "stroke-star": (
        _flick(0, 0.4),
        _flick(0, 1),
        _flick(0, 0.44),
        _flick(90, 0.44),
        _rule_off,
        _flick(-4, 0.44),
    ),
    "stargame": (_click("throw"), _keep(5), _click("fives"), _click("large-straight"), _keep(6, "star")),
    "life-and-fortune": (
        _click("throw"),
        _click("clear-hearts"),
        _click("dice:2", "throw"),
        _click("card-1", "dice:2", "throw"),
        _click("row1", "col1", "choose-these-two"),
        _click("dice:3", "throw"),
    ),
    "battleship": (_click("shuffle", "ready"), _fire("E5"), _fire("F5"), _fire("H9")),
    "tic-tac-toe": (_mark(8), _mark(7), _mark(6), _win),
    "tic-tac-toe-3d": (_mark(24), _mark(26), _mark(26), _mark(13), _win),
}


def take(robot: Robot, game: str) -> Iterator[str]:
    """Play the open lesson from its first step to its last, with a stop before and after each."""
    table = robot.app.scene
    assert isinstance(table, Table | HeatTable)
    lesson_mode = table.mode
    assert isinstance(lesson_mode, LessonMode)
    for number, (_, deed) in enumerate(zip(lesson_mode.lesson.steps, DEEDS[game], strict=True), 1):
        robot.wait(0.5)
        yield f"lesson-{game}-{number}"
        deed(robot, table)
        robot.until(partial(getattr, lesson_mode, "holding"), 30)
        assert lesson_mode.standing == "passed", (game, number)
        robot.step()
        yield f"lesson-{game}-{number}-done"
        robot.click("next" if robot.find("next") else "done")


def tour(robot: Robot) -> Iterator[str]:
    for game in GAMES.values():
        robot.click(game.id)
        robot.click(*(["lesson"] if robot.find("lesson") else ["rules", "lesson"]))
        yield from take(robot, game.id)
        robot.click("back")
