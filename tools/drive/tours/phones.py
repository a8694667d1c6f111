"""The tour of Use phones. Its phones are the robot's, so nothing listens on any socket."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.records.cast import FACES
from game.core.records.record import NAME_LETTERS
from game.phones.room import Room
from game.storage import people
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
        phone = RobotPhone(
            robot, replace(people.new_guest(app.home, name), colour=number, face=FACES[number])
        )
    phone.sleep()
    robot.until(lambda: not app.notices.showing)
    yield "phones-joined"
    robot.click("switch-off")
    app.phone_addresses = addresses
