"""The devices that input comes from. Each is a small value, which can be compared and used as a key."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Mouse:
    pass


@dataclass(frozen=True)
class Keyboard:
    pass


@dataclass(frozen=True)
class Pad:
    number: int  # SDL's instance id. A gamepad gets a new one each time it is plugged in.


@dataclass(frozen=True)
class OneKey:
    """One key of the keyboard as a device of its own, so that several people can share the keyboard."""

    place: int  # SDL's scancode, which is the same in every layout.


@dataclass(frozen=True)
class Phone:
    number: int  # It stays the same when the phone sleeps, reloads its page or connects again.


Device = Mouse | Keyboard | Pad | OneKey | Phone
MOUSE, KEYBOARD = Mouse(), Keyboard()
