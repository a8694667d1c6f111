"""The messages between the game and a phone's page. Each is one JSON object, told apart by its `type`."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from game.ui.phone.panels import Part

PHOTO_BYTES = 25 * 2**20  # The most that a page may upload. It checks first, and the server again.

_Id = Annotated[str, Meta(max_length=200)]
_Count = Annotated[int, Meta(ge=0, le=2**53)]
_Reach = Annotated[float, Meta(ge=-4, le=4)]
_Square = tuple[Annotated[int, Meta(ge=0, le=99)], Annotated[int, Meta(ge=0, le=99)]]


class _Message(Struct, frozen=True, tag=str.lower, forbid_unknown_fields=True):
    pass


# From the page to the server


class Hello(_Message, frozen=True):
    """The first message on a socket. A phone that has been here before gives its token too."""

    secret: _Id
    token: _Id = ""


class Pong(_Message, frozen=True):
    """The answer to a ping, which is sent at once."""

    number: _Count
    time: float  # On the page's clock, in seconds.


# From the page to the room


class Gesture(_Message, frozen=True, kw_only=True):
    """Something that a finger did."""

    serial: _Count  # It rises with each of a phone's gestures, so that one sent twice is made once.
    moment: _Count  # That of the panel which the phone was showing.
    time: float  # When the finger did it, on the page's clock, in seconds.


class Tap(Gesture, frozen=True):
    """A `Choice` was tapped."""

    id: _Id


class Pulling(Gesture, frozen=True):
    """A finger is this far from where it came down on a `Pull`. A length of 1 is a full pull."""

    x: _Reach
    y: _Reach


class Loose(Pulling, frozen=True):
    """The finger lifted from a `Pull`."""


class Abandon(Gesture, frozen=True):
    """The pull or the line that was under way is given up."""


class Slide(Gesture, frozen=True):
    """A finger moved over a `Trackpad` by this share of a full pull's length."""

    x: _Reach
    y: _Reach


class Click(Gesture, frozen=True):
    """A `Trackpad` was tapped."""


class TapCell(Gesture, frozen=True):
    id: _Id
    square: _Square


class DragPiece(Gesture, frozen=True):
    id: _Id
    start: _Square
    end: _Square


class Enter(Gesture, frozen=True):
    id: _Id
    text: _Id


FromPage = Hello | Pong | Tap | Pulling | Loose | Abandon | Slide | Click | TapCell | DragPiece | Enter


# To the page


class Welcome(_Message, frozen=True):
    """The server's answer to a good `Hello`."""

    token: str
    serial: int  # The highest that this phone has used, so that a reloaded page counts on from it.


class Ping(_Message, frozen=True):
    number: int


class Words(_Message, frozen=True):
    """The page's own few sentences, in the household's language."""

    language: str
    words: dict[str, str]


class You(_Message, frozen=True):
    """Who holds this phone. Every field is empty until they have picked themselves."""

    name: str = ""
    colour: str = ""
    face: str = ""  # A whole SVG document.


class Show(_Message, frozen=True):
    """A whole panel, which replaces the last."""

    moment: int
    prompt: str
    parts: tuple[Part, ...]
    your_turn: bool


class Refused(_Message, frozen=True):
    why: str


class Bye(_Message, frozen=True):
    """The socket is about to be closed, and the page must not try again."""

    why: str


ToPage = Welcome | Ping | Words | You | Show | Refused | Bye


def encode(message: ToPage) -> bytes:
    return msgspec.json.encode(
        message, enc_hook=lambda value: True if callable(value) else str.__str__(value)
    )
