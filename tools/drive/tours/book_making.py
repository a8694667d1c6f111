"""The tour of making a book: a typed par, a rival's page, a prepared position and a changed sky."""

from collections.abc import Iterator

from tools.drive.robot import Robot
from tools.drive.tours.common import LONGEST_NAME
from tools.drive.tours.racing import race_table


def tour(robot: Robot) -> Iterator[str]:
    robot.click("voyage", "our-books", "new-book")
    for sky in ("maps/bee", "maps/whale"):
        robot.click("add-a-sky", sky)
    robot.click("type-a-par", "digit-1", "digit-2")
    robot.wait(0.5)
    yield "par-pad"
    robot.click("done", "race-a-rival", "level:hard", "rival-2", "name")
    robot.type(LONGEST_NAME)
    robot.click("done")
    robot.wait(0.5)
    yield "rival-picker"
    robot.click("keep", "prepare")
    robot.wait(0.5)
    yield "position-picker"
    robot.click("play")
    table = race_table(robot)
    robot.until(lambda: table.action)
    robot.wait(0.5)
    yield "rehearsal"
    robot.click("moment")
    robot.wait(0.5)
    yield "choosing-a-task"
    robot.click("no", "pause", "leave", "back")
    robot.wait(0.5)
    yield "binder-with-a-rival"
    robot.click("edit-the-sky")
    robot.wait(1)
    yield "page-editor"
    robot.click("leave", "delete", "yes")
    robot.app.go()
