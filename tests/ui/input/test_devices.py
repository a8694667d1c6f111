from unittest.mock import Mock

import pygame
import pytest

from game.ui.input.device_seats import DeviceSeats
from game.ui.input.devices import KEYBOARD, MOUSE, Pad
from game.ui.input.events import ENTER, Key, Lift, PointerMove, Unplugged
from game.ui.input.pads import Pads
from game.ui.scene import Scene

A, UP = pygame.CONTROLLER_BUTTON_A, pygame.CONTROLLER_BUTTON_DPAD_UP


@pytest.fixture
def heard(robot):
    """The events that reach a scene with no widgets."""
    events = []

    class Listener(Scene):
        def draw(self, canvas):
            pass

        def intercept(self, event):
            events.append(event)
            return True

    robot.app.push(Listener(robot.app))
    return events


def test_two_pads_held_at_once_are_told_apart(robot, heard):
    state = robot.app.input_state
    robot.hold(A, 0)
    robot.hold(A, 1)
    robot.tilt((1, 0), 0)
    robot.tilt((0, -1), 1)
    assert (state.held(Pad(0)), state.held(Pad(1)), state.held(KEYBOARD)) == ({ENTER}, {ENTER}, set())
    assert (state.pads.tilt(Pad(0)), state.pads.tilt(Pad(1))) == ((1, 0), (0, -1))
    robot.let_go(A, 0)
    assert (state.held(Pad(0)), state.held(Pad(1))) == (set(), {ENTER})
    assert heard[-1] == Lift(ENTER, place=pygame.CONTROLLER_BUTTON_A, device=Pad(0), time=robot.app.time)


def test_an_arrow_repeats_on_one_pad_after_another_pad_lets_the_same_arrow_go(robot, heard):
    robot.hold(UP, 0)
    robot.hold(UP, 1)
    robot.let_go(UP, 1)
    robot.wait(0.5)
    assert {event.device for event in heard if isinstance(event, Key) and event.repeats} == {Pad(0)}


def test_unplugging_names_its_pad_and_lets_go_of_that_pad_alone(robot, heard):
    robot.hold(A, 0)
    robot.hold(A, 1)
    robot.post(pygame.CONTROLLERDEVICEREMOVED, instance_id=1)
    robot.step()
    assert heard[-1] == Unplugged(device=Pad(1), time=robot.app.time)
    assert [robot.app.input_state.held(Pad(number)) for number in (0, 1)] == [{ENTER}, set()]


def test_events_of_the_mouse_and_the_keyboard_have_their_device_and_time(robot, heard):
    robot.move((5, 5))
    moved = robot.app.time
    robot.key(pygame.K_q)
    assert [(type(event), event.device, event.time) for event in heard] == [
        (PointerMove, MOUSE, pytest.approx(moved)),
        (Key, KEYBOARD, robot.app.time),
        (Lift, KEYBOARD, robot.app.time),
    ]


def test_rumble_reaches_one_pad():
    pads, first, second = Pads(), Mock(), Mock()
    pads._open = {Pad(0): first, Pad(1): second}
    pads.rumble(Pad(1), 0.5, 0.2)
    pads.rumble(Pad(7), 0.5, 0.2)
    first.rumble.assert_not_called()
    second.rumble.assert_called_once_with(0.5, 0.5, 200)


def test_a_tied_device_plays_only_its_owners_seat_wherever_that_is():
    seats = DeviceSeats(lambda: [Pad(0), Pad(1)])
    seats.tie(Pad(0), "ada")
    seats.tie(Pad(1), "bo")
    seats.tie(MOUSE, "cy")
    played = [seats.seats_of(device, ["bo", "ada"]) for device in (Pad(0), Pad(1), MOUSE, KEYBOARD)]
    assert played == [[1], [0], [], [0, 1]]
