"""What a phone shows: a sentence and a few general parts, which a scene lists afresh as it does its widgets.

A panel is sent as JSON, in which a callback is just `true`. Its words must be translated already.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from game.ui.widgets.basic import Action, Button, Widget

Square = tuple[int, int]
"""A place in a grid: its column and its row, from 0 at the top left."""


class Choice(Struct, frozen=True, omit_defaults=True):
    """One large button."""

    id: str  # Unique in its panel.
    label: str  # It is shown unless there is a die, and a screen reader always says it.
    action: Action
    detail: str = ""  # A short figure or remark beside the label, such as the points that it scores.
    main: bool = False  # Whether this is the gold button.
    chosen: bool | None = None  # Whether it is switched on, or None if it is no switch.
    disabled: str = ""  # The reason why it cannot be used, or empty if it can.
    die: int = 0  # The face of the die that stands for it, if any.
    picture: str = ""  # A whole SVG document, such as a face.


class _Part(Struct, frozen=True, omit_defaults=True, tag=str.lower, tag_field="kind"):
    pass


class Choices(_Part, frozen=True):
    """A group of buttons. A row keeps them on one line, and a list wraps and may scroll."""

    choices: tuple[Choice, ...]
    title: str = ""
    layout: Literal["row", "list"] = "list"


class Pull(_Part, frozen=True):
    """A pad on which a finger pulls back and lets go. The scene gets `Pulled` and `LetGo` events."""

    label: str


class Trackpad(_Part, frozen=True):
    """A pad that moves the pointer. A tap clicks.

    On one that `draws`, the first tap holds the button down and the second lets it go.
    """

    label: str
    draws: bool = False


class Cell(Struct, frozen=True, omit_defaults=True):
    label: str  # For a screen reader, such as "B4, a hit".
    mark: Literal["", "cross", "ring", "dot", "burst"] = ""
    colour: str = ""  # The mark's.
    free: bool = False  # Whether it may be tapped.
    lit: bool = False  # Whether it stands out, as the last move does.


class Piece(Struct, frozen=True, omit_defaults=True):
    """Something that lies over several cells, such as a ship."""

    label: str
    squares: tuple[Square, ...]
    colour: str
    chosen: bool = False


class Grid(_Part, frozen=True):
    """A board. A `small` one is only to glance at, beside another."""

    id: str
    title: str
    rows: tuple[tuple[Cell, ...], ...]
    tap: Callable[[Square], object] | None = None
    pieces: tuple[Piece, ...] = ()
    drag: Callable[[Square, Square], object] | None = None  # Hears from where to where a piece was dragged.
    column_names: tuple[str, ...] = ()
    row_names: tuple[str, ...] = ()
    small: bool = False


class Entry(_Part, frozen=True):
    """A field to type in, with a button that sends the text."""

    id: str
    label: str
    button: str
    longest: int
    enter: Callable[[str], object]
    text: str = ""


class Photo(_Part, frozen=True):
    """A button that opens the phone's camera or its pictures."""

    label: str
    take: Callable[[bytes], object]


Part = Choices | Pull | Trackpad | Grid | Entry | Photo


@dataclass(frozen=True)
class Panel:
    """All that one phone shows. The phone can do nothing that is not offered here.

    Any callback may raise a `RefusedError`, whose words the phone then shows.
    """

    prompt: str
    parts: tuple[Part, ...] = ()
    # A gesture counts only if this has not changed since the phone showed it, so it differs for each move.
    moment: Hashable = None
    your_turn: bool = False  # Whether the game waits for this player, which the page makes unmistakable.

    def has(self, kind: type[Part]) -> bool:
        return any(isinstance(part, kind) for part in self.parts)


def choice_for(widget: Widget, label: str = "") -> Choice:
    """Return the phone's button that does what a widget on the television does."""
    main = isinstance(widget, Button) and widget.main
    chosen = getattr(widget, "chosen", None)
    return Choice(widget.id, label or widget.label, widget.activate, "", main, chosen, widget.disabled)
