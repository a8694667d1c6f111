from game.storage import people
from tools.drive.phones import RobotPhone


def test_picking_yourself_makes_the_phone_yours(robot):
    ada = people.save(robot.app.home, "Ada", 1, 1)
    phone = RobotPhone(robot)
    phone.tap(f"join:{ada}")
    assert robot.app.input_state.seats.phone_of(ada) == phone.device
    assert [message["name"] for message in phone.received if message["type"] == "you"] == ["", "Ada"]


def test_a_gesture_that_the_panel_does_not_offer_is_refused(robot):
    phone = RobotPhone(robot)
    phone.send("loose", x=1, y=0)
    phone.send("tap", id="quit")
    assert phone.refusals == ["That cannot be done now"] * 2
    assert robot.app.running


def test_a_gesture_on_an_earlier_panel_is_refused(robot):
    ada = people.save(robot.app.home, "Ada", 1, 1)
    phone = RobotPhone(robot)
    phone.send("tap", id=f"join:{ada}", moment=phone.panel["moment"] - 1)
    assert phone.refusals == ["Too late: the game has moved on"]
    assert not robot.app.input_state.seats.phone_of(ada)
