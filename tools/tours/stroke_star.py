"""Stroke Star by mouse."""

from collections.abc import Iterator
from random import Random

import pygame

from game.core.plane import Point, ahead
from game.core.record import Player
from game.core.thinking import finish
from game.games.stroke_star import bot, entries
from game.games.stroke_star.gestures import FULL_PULL, SLACK
from game.games.stroke_star.pencils import Aim
from game.games.stroke_star.view.table import RaceTable
from game.games.stroke_star.view.tracing import Tracing
from game.ui.layout import STAGE
from tools.robot import Robot
from tools.tours.common import LONGEST_NAME, read_the_rules, rename


def race_table(robot: Robot) -> RaceTable:
    robot.until(lambda: isinstance(robot.app.scene, RaceTable))
    assert isinstance(robot.app.scene, RaceTable)
    return robot.app.scene


def pick_sky(robot: Robot, key: str) -> None:
    for _ in range(2):
        if not robot.find(key):
            robot.click("next")
    robot.click(key)


def pull_for(aim: Aim) -> tuple[Point, Point]:
    return STAGE.center, ahead(STAGE.center, aim.angle, -(SLACK + FULL_PULL * aim.pressure))


def begin_turn(robot: Robot, table: RaceTable, whim: Random) -> Point | None:
    """Do with the mouse what a medium computer would. Returns where to let go, unless that is to pass."""
    match decision := finish(bot.decide(table.match.state, [Player("", "medium")] * 2, whim)):
        case Aim():
            start, end = pull_for(decision)
        case "pass":
            robot.click("pass")
            return None
        case _:
            start, end = table.sheet.line(entries.read(decision)[1])
    robot.pull(start, end, 12)
    return end


def tour(robot: Robot) -> Iterator[str]:
    robot.click("stroke-star")
    robot.wait(0.5)
    yield "stroke-star-setup"
    robot.click("seat-1:name")
    robot.type("Ada")
    robot.wait(0.4)
    yield "naming"
    robot.click("done")
    yield from read_the_rules(robot, "stroke-star")
    robot.click("seat-2:hard", "best-of:3", "start")
    robot.wait(1.6)
    yield "coin-toss"
    yield from _race(robot)
    robot.click("main-menu", "stroke-star")
    yield from _longest_names(robot)


def _race(robot: Robot) -> Iterator[str]:
    table, whim, seen = race_table(robot), Random(2), set()
    while robot.app.scene is table:
        stop, end = "", None
        if table.person_to_play:
            end = begin_turn(robot, table, whim)
            if table.mouse.ruling or (
                table.mouse.grip and table.mouse.grip.gauge > 0.7 and table.shown.round >= 3
            ):
                stop = "obstacle" if table.mouse.ruling else "flick"
        elif (beat := table.timeline.current) and table.animator.retreating is not None and beat.age > 0.4:
            stop = "cut"
        elif beat and table.shown.outcome and beat.age > 0.3:
            stop = "star"
        if stop and stop not in seen:
            seen.add(stop)
            yield f"stroke-star-{stop}"
        if end:
            robot.release(end)
        robot.step()
    robot.wait(3.5)
    yield "constellation"
    robot.click("keep-it-in-our-sky")
    robot.wait(2.2)
    yield "results"


def _longest_names(robot: Robot) -> Iterator[str]:
    rename(robot, 0, LONGEST_NAME)
    rename(robot, 1, "W" * len(LONGEST_NAME))
    robot.click("hand-2:2", "player-1:1")
    pick_sky(robot, "templates/")
    robot.click("start")
    tracing = robot.app.scene
    assert isinstance(tracing, Tracing)
    way = tracing.sheet.line(tracing.stencil.steady_hand(Random(1))[::4])
    robot.press(way[0])
    for point in way[: len(way) * 2 // 3]:
        robot.move(point)
    yield "stroke-star-tracing"
    robot.release(way[len(way) * 2 // 3])
    robot.click("trace-it-for-me")
    table = race_table(robot)
    robot.until(lambda: table.person_to_play)
    robot.pull(*pull_for(Aim(0, 1.3)))
    robot.wait(2.2)
    yield "stroke-star-red-zone"
    robot.key(pygame.K_ESCAPE)
    robot.click("pause")
    robot.wait(0.4)
    yield "pause"
    robot.click("main-menu")
