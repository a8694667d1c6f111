"""What passes between the room, on the frames' thread, and whatever carries the phones' messages."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Protocol

from game.phones.messages import Gesture
from game.ui.input.devices import Phone
from game.ui.phone.remote import Address


@dataclass(frozen=True)
class Arrived:
    """A phone has connected, for the first time or again."""

    phone: Phone


@dataclass(frozen=True)
class WentAway:
    phone: Phone


@dataclass(frozen=True)
class Forgotten:
    """A phone that was away has lost its place to a newcomer. If it returns, it is a new phone."""

    phone: Phone


@dataclass(frozen=True)
class Gestured:
    phone: Phone
    gesture: Gesture
    age: float  # How many seconds ago the finger did it, as far as that can be believed.


@dataclass(frozen=True)
class Photographed:
    phone: Phone
    picture: bytes


Heard = Arrived | WentAway | Forgotten | Gestured | Photographed


class Link(Protocol):
    """The carrier of the phones' messages. None of its methods waits for the network."""

    address: Address  # As it was asked for, so its port may be 0.

    @property
    def url(self) -> str:
        """The address in the code, with the secret in its fragment."""

    def heard(self) -> Iterator[Heard]:
        """Yield what has come, or as much as a frame has time for. A gesture sent twice comes once."""

    def send(self, phone: Phone, message: bytes) -> None:
        """Send an encoded message, unless the phone is away."""

    def remove(self, phone: Phone) -> None:
        """Shut a phone out for good. That changes `url`, since the phone knows the old secret."""

    def close(self) -> None: ...
