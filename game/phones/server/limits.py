"""How much phones may ask of the game. Each limit is well above what a party needs."""

import time

PHONES = 16
STRANGERS = 96  # Connections that have not given the secret.
VISITORS = 256  # How many addresses' allowances are remembered.
MESSAGE_BYTES = 2048
PHOTO_SECONDS = 60.0
STALLED_SECONDS = 10.0  # A photo of which no more comes for this long is given up.
HELLO_SECONDS = 5.0  # How long a new socket has to give the secret.
SILENT_SECONDS = 6.0  # A phone that answers no ping for this long is away.
PARTING_SECONDS = 1.0  # How long a refused connection stays open, so that its sender can read why.
UNSENT_MESSAGES = 64  # A phone that is further behind is dropped, and gets its whole panel when it returns.
FRAME_SECONDS = 0.003  # When a frame has spent this long on phones, the rest wait for the next.

# An allowance is counted in the moves of a finger, of which a page sends at most 60 a second.
_A_SECOND, _SAVED_UP = 200, 600
MOVE, TAP, PHOTO = 1, 10, 300  # These come out of a phone's allowance.
BYTE, REQUEST = 1 / 1024, 2  # An address has an allowance for each of these.
CONNECTION, JOIN = 2, 25  # Everybody shares an allowance for each of these.


class Allowance:
    """A token bucket."""

    def __init__(self) -> None:
        self._left, self._at = float(_SAVED_UP), time.perf_counter()

    def spend(self, cost: float) -> bool:
        """Take the cost out of the allowance, and return whether it was there."""
        now = time.perf_counter()
        self._left, self._at = min(self._left + (now - self._at) * _A_SECOND, _SAVED_UP), now
        enough = self._left >= cost
        if enough:
            self._left -= cost
        return enough
