"""The tour of Stroke Star."""

from collections.abc import Iterator
from random import Random

import pygame

from game.flicking.pencils import Aim
from game.games.stroke_star.view.setup.tracing import Tracing
from tools.drive.robot import Robot
from tools.drive.tours.common import LONGEST_NAME, read_the_rules, rename
from tools.drive.tours.racing import play_to_the_end, pull_for, race_table


def pick_sky(robot: Robot, key: str) -> None:
    robot.click("all-skies")
    while not robot.find(key):
        robot.click("next")
    robot.click(key)


def tour(robot: Robot) -> Iterator[str]:
    robot.click("stroke-star")
    robot.wait(0.5)
    yield "stroke-star-setup"
    robot.click("seat-1", "seat-1:name")
    robot.type("Ada")
    robot.wait(0.4)
    yield "naming"
    robot.click("done", "done")
    yield from read_the_rules(robot, "stroke-star")
    robot.click("seat-2", "seat-2:hard", "done", "house-rules", "best-of:3", "done", "start")
    robot.wait(1.6)
    yield "coin-toss"
    yield from _race(robot)
    robot.click("main-menu", "stroke-star")
    yield from _longest_names(robot)


def _race(robot: Robot) -> Iterator[str]:
    yield from (f"stroke-star-{moment}" for moment in play_to_the_end(robot, race_table(robot), Random(2)))
    robot.wait(3.5)
    yield "constellation"
    robot.click("keep-it-in-our-sky")
    robot.wait(2.2)
    yield "results"


def _longest_names(robot: Robot) -> Iterator[str]:
    rename(robot, 0, LONGEST_NAME)
    rename(robot, 1, "W" * len(LONGEST_NAME))
    robot.click("seat-2", "hand:2", "done", "house-rules", "player-1:1", "done")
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
    robot.until(lambda: table.action)
    robot.pull(*pull_for(Aim(0, 1.3)))
    robot.wait(2.2)
    yield "stroke-star-red-zone"
    robot.key(pygame.K_ESCAPE)
    robot.click("pause")
    robot.wait(0.4)
    yield "pause"
    robot.click("main-menu")
