"""What the app and its loop ask of the phones, while they are switched on."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol

from pygame import FRect

from game.core.records.record import Player
from game.ui.input.devices import Phone
from game.ui.input.events import Event
from game.ui.render.canvas import Canvas


class Address(NamedTuple):
    """Where the game listens for phones."""

    host: str
    port: int = 0  # With 0, the system picks a free one.


LOOPBACK = Address("127.0.0.1")


class Remote(Protocol):
    @property
    def holders(self) -> Mapping[Phone, Player]:
        """Who has picked themselves on each phone, in the order that the phones came."""

    @property
    def newcomers(self) -> Sequence[Player]:
        """Those holders who have not had a seat yet."""

    def hand_over(self, phone: Phone, player: Player) -> None:
        """Make a phone another player's, because its seat has been renamed or given to them."""

    def listen(self) -> Iterator[Event]:
        """Act on the phones' taps, and yield their pulls and their pointers' moves as input events."""

    def update(self, seconds: float, *, changed: bool) -> bool:
        """Bring the phones' panels up to date, and return whether the television must be drawn again."""

    def draw(self, canvas: Canvas) -> None:
        """Draw what the phones add to every scene, such as their pointer."""

    def draw_code(self, canvas: Canvas, rect: FRect) -> None:
        """Draw the code that a phone scans, with the bare paper that it needs round it."""

    def close(self) -> None:
        """Stop listening, without waiting for the network."""
