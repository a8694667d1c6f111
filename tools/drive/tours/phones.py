"""The tour of Use phones. Its phones are the robot's, so nothing listens on any socket."""

from collections.abc import Iterator

from game.core.records.cast import FACES
from game.core.records.record import NAME_LETTERS, Player
from game.phones.room import Room
from game.ui.phone.remote import LOOPBACK, Address
from tools.drive.phones import RobotPhone, Wire
from tools.drive.robot import Robot


def tour(robot: Robot) -> Iterator[str]:
    app = robot.app
    addresses, app.phone_addresses = app.phone_addresses, list
    robot.click("use-phones")
    robot.wait(0.5)
    yield "phones-no-network"
    app.phones, app.phone_addresses = Room(app, Wire()), lambda: [LOOPBACK, Address(LOOPBACK.host, 1)]
    robot.click("done", "use-phones")
    robot.wait(21)
    yield "phones-advice"
    RobotPhone(robot)
    for number, name in enumerate(("Ada", "W" * NAME_LETTERS, "Grandma", "Bo", "Cy", "Di", "Ed")):
        phone = RobotPhone(robot, Player(name, colour=number, person=f"tour-{number}", face=FACES[number]))
    phone.sleep()
    robot.until(lambda: not app.notices.showing)
    yield "phones-joined"
    robot.click("switch-off")
    app.phone_addresses = addresses
