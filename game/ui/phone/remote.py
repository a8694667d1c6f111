"""What the app and its loop ask of the phones, while they are switched on."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from game.ui.input.events import Event
from game.ui.render.canvas import Canvas


class Address(NamedTuple):
    """Where the game listens for phones."""

    host: str
    port: int = 0  # With 0, the system picks a free one.


LOOPBACK = Address("127.0.0.1")


class Remote(Protocol):
    def listen(self) -> Iterator[Event]:
        """Act on the phones' taps, and yield their pulls and their pointers' moves as input events."""

    def update(self, seconds: float, *, changed: bool) -> bool:
        """Bring the phones' panels up to date, and return whether the television must be drawn again."""

    def draw(self, canvas: Canvas) -> None:
        """Draw what the phones add to every scene, such as their pointer."""

    def close(self) -> None:
        """Stop listening, without waiting for the network."""
