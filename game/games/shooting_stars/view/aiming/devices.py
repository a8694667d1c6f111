"""The devices that can hold a seat: which one an event comes from, and the words for each."""

import pygame

from game.core.words import _
from game.ui.input.devices import KEYBOARD, Device, Keyboard, Mouse, OneKey, Pad, Phone
from game.ui.input.events import Event, Key, Lift, Press
from game.ui.input.input_state import InputState
from game.ui.input.translator import printed_on

# A cheap keyboard drops the third of three held keys when one of them shares a row with the second and a
# column with the third. These four lie far apart, in four different columns.
KEYS = tuple(map(OneKey, (pygame.KSCAN_Q, pygame.KSCAN_C, pygame.KSCAN_M, pygame.KSCAN_P)))


def device_of(event: Event) -> Device:
    """Return an event's device, counting each of the `KEYS` as a device of its own."""
    if isinstance(event, Key | Lift) and event.device == KEYBOARD:
        return next((key for key in KEYS if key.place == event.place), KEYBOARD)
    return event.device


def pressed_on(event: Event) -> Device | None:
    """Return the device whose own button went down in this event: a click, a pad's A or one of the `KEYS`."""
    device = device_of(event)
    match event, device:
        case (Press(), Mouse()) | (Key(pygame.K_RETURN), Pad()) | (Key(repeats=0), OneKey()):
            return device
    return None


def label(device: Device, input_state: InputState) -> str:
    """Return a device's short name, such as "pad 2"."""
    pads = input_state.pads
    match device:
        case Mouse():
            return _("mouse")
        case Pad():
            return _("pad {number}", number=1 + sum(pad.number < device.number for pad in pads.plugged_in()))
        case OneKey(place):
            return _("key {key}", key=printed_on(place))
        case Phone():
            return _("phone away") if device in input_state.seats.away else _("phone")
        case Keyboard():
            return ""


def how_to_flick(device: Device) -> str:
    match device:
        case Pad():
            return _("Pull the stick back, and press A")
        case OneKey():
            return _("Press to aim, hold, and let go")
        case Phone():
            return _("Pull back on your phone, and let go")
        case _:
            return _("Pull back, and let go")
