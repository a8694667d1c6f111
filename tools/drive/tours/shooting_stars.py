"""The tour of Shooting Stars: eight people with the longest names join, and play a cup."""

from collections.abc import Iterator

import pygame
from msgspec.structs import replace

from game.games.shooting_stars.view.cup.finale import Finale
from game.games.shooting_stars.view.lobby.lineup import CupLineup
from game.games.shooting_stars.view.table import HeatTable
from game.phones.switch import switch_off
from game.scenes.modes.saved import saved_table
from game.scenes.seats import company
from game.ui.input.devices import Pad
from tools.drive.crowd import DEVICES, Crowd, press
from tools.drive.phones import RobotPhone
from tools.drive.robot import Robot
from tools.drive.tours.common import LONGEST_NAME, read_the_rules, rename


def heat_table(robot: Robot) -> HeatTable:
    robot.until(lambda: isinstance(robot.app.scene, HeatTable))
    assert isinstance(robot.app.scene, HeatTable)
    return robot.app.scene


def play_the_heat_out(robot: Robot) -> None:
    crowd = Crowd(robot, (table := heat_table(robot)).aimers)
    while robot.app.scene is table:
        crowd.step()


def tour(robot: Robot) -> Iterator[str]:
    robot.click("shooting-stars")
    robot.wait(2.5)
    yield "shooting-stars-lobby-empty"
    yield from read_the_rules(robot, "shooting-stars")
    for device in DEVICES[:3]:
        press(robot, device)
    robot.tilt((-0.7, 0.2))
    robot.wait(0.6)
    yield "shooting-stars-lobby"
    for device in DEVICES[3:]:
        press(robot, device)
    for seat in range(len(DEVICES)):
        rename(robot, seat, f"{LONGEST_NAME[:-1]}{seat + 1}")
    robot.click("seat-8")
    robot.wait(0.4)
    yield "shooting-stars-seat"
    robot.click("young-child", "done")
    robot.wait(0.5)
    yield "shooting-stars-lobby-full"
    robot.click("start")
    table = heat_table(robot)
    robot.wait(1)
    yield "shooting-stars-countdown"
    Crowd(robot, table.aimers).wait(7)
    yield "shooting-stars-heat"
    robot.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=1)
    robot.wait(0.5)
    yield "shooting-stars-claiming"
    press(robot, Pad(3))
    play_the_heat_out(robot)
    robot.wait(4)
    yield "shooting-stars-interval"
    table = heat_table(robot)
    robot.wait(0.5)
    robot.click("pause")
    robot.wait(0.4)
    yield "shooting-stars-pause"
    # The rest of the cup is cut short, by making this heat its last.
    record = table.host.match.record
    assert record.cup
    last = replace(record, cup=replace(record.cup, skies=()))
    robot.app.go(saved_table(robot.app, table.game, last))
    play_the_heat_out(robot)
    robot.until(lambda: isinstance(robot.app.scene, Finale))
    robot.until(lambda: robot.find("again"))
    robot.wait(2)
    yield "shooting-stars-finale"
    robot.click("main-menu")
    for pad in (0, 2, 3):
        robot.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=pad)
    robot.step()
    yield from _on_phones(robot)
    company.remember(robot.app.home, ())  # The next tour's setup begins with its own two seats.


def _on_phones(robot: Robot) -> Iterator[str]:
    lineup = robot.app.home.load("setups/shooting-stars.json", CupLineup)
    assert lineup
    phones = [RobotPhone(robot, player) for player in lineup.players]
    robot.click("shooting-stars")
    phones[-1].sleep()
    phones[0].pull((-0.6, 0.1))
    robot.wait(0.5)
    yield "shooting-stars-lobby-phones"
    phones[0].tap("start")
    table = heat_table(robot)
    robot.until(lambda: not table.countdown.running)
    robot.step()
    yield "shooting-stars-phone-away"
    robot.app.go()
    switch_off(robot.app)
