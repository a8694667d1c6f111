import pytest

from game.games.shooting_stars.view.aiming.devices import KEYS
from game.ui.input.devices import MOUSE, Pad
from tests.support.records import showing
from tools.drive.crowd import press
from tools.drive.tours import lessons


@pytest.mark.parametrize("device", [MOUSE, Pad(0), KEYS[1]], ids=repr)
def test_the_lesson_is_taken_with_any_device_and_costs_nobody_their_seat(robot, home, device):
    robot.click("shooting-stars")
    press(robot, device)
    joined = dict(robot.app.input_state.seats.joined)
    robot.click("lesson")
    table = robot.app.scene
    stops, used = lessons.take(robot, "shooting-stars"), set()
    for stop in stops:
        if stop.endswith("done"):
            used.add(table.aimers.device(0))
        elif device != MOUSE:
            press(robot, device)
    assert used == {device}
    assert (showing(robot), robot.app.input_state.seats.joined) == ("Lobby", joined)
    assert not [*home.glob("saves/*"), *home.glob("records/*")]
