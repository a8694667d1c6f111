"""What every kind of thing on the paper declares. `shapes` has the five classes that a kind extends."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, Literal, NamedTuple, TypeVar

from shapely.geometry.base import BaseGeometry

from game.core.plane import Line
from game.core.words import Phrase
from game.sky.things.surroundings import Forces, Pen, Route

Key = str  # The key under which a sky's file holds the things of one kind.
Shape = Literal["point", "disc", "line", "area", "pair"]
# The rule that a kind takes part in, beyond any force on the tip:
#   island   a disc that no stroke may enter
#   kick     an island that the tip bounces off, with more reach than it had
#   rebound  a line that the tip bounces off
#   trap     an area in which a stroke must not end
#   jump     a pair of holes, each of which leads to the other
#   prize    a point that a passing stroke gathers
Role = Literal["island", "kick", "rebound", "trap", "jump", "prize"]
T = TypeVar("T")

# In millimetres.
HOLE_RADIUS = 4.0
DUST_RADIUS = 4.0  # A stroke that passes this near a prize gathers it.
DEEPEST_INK = 15.0  # No point of a trap is further from its edge, so a gentle flick gets out.


class Scatter(NamedTuple):
    """How generated skies use a kind. Giving one to a new kind changes every Tonight's sky."""

    turn: int  # Kinds claim their room in this order.
    fewest: int
    most: int
    slight: bool = False  # Whether it is too slight to be all that a sky has.
    lost_on_yellow: bool = False  # Whether it would not show on a yellow sky.


class Kind(ABC, Generic[T]):
    """One kind of thing. `T` is one such thing, as a sky's file holds it."""

    key: ClassVar[Key]
    name: ClassVar[Phrase]
    help: ClassVar[Phrase]
    laying_help: ClassVar[Phrase]  # The editor's prompt while this kind is in hand.
    print_help: ClassVar[Phrase]  # What the print tells players with real pencils to do about it.
    most: ClassVar[int]  # The limit on one sky.
    sample: T  # The thing shown in a print's key. It lies round the origin, within 14 by 9 mm.

    role: ClassVar[Role | None] = None
    on_real_paper: ClassVar[bool] = False  # Whether it can be played on a print, with real pencils.
    scatter: ClassVar[Scatter | None] = None
    # The editor's words for a thing in the wrong place. A kind without the words may lie there.
    outside_the_sky: ClassVar[Phrase | None] = None
    on_a_line: ClassVar[Phrase | None] = None
    on_a_blot: ClassVar[Phrase | None] = None
    # The editor gives each thing a knob for its heading in degrees, or for its radius.
    grip: ClassVar[Literal["heading", "radius"] | None] = None
    grip_help: ClassVar[Phrase]

    # The class of each shape sets these.
    shape: ClassVar[Shape]
    fewest_points: ClassVar[int] = 0  # Zero means that a thing has separate places rather than a line.
    parts_each: ClassVar[int] = 1  # How many parts of one thing the editor can select.
    points_key: ClassVar[str] = ""  # Where within one thing the file holds its points, for messages.

    @abstractmethod
    def parts(self, things: Sequence[T]) -> Sequence[Line]:
        """Return the points of each selectable part. A disc has only its centre."""

    @abstractmethod
    def with_parts(self, things: Sequence[T], parts: Sequence[Line]) -> tuple[T, ...]:
        """Return the things with new points. A thing with an empty part is left out."""

    @abstractmethod
    def extent(self, thing: T) -> BaseGeometry:
        """Return the area that a thing affects."""

    @abstractmethod
    def print(self, pen: Pen, things: Sequence[T]) -> None:
        """Draw the things on a printed page, in marks that read without colour."""

    def radius(self, thing: T) -> float:
        return 0

    def grip_value(self, thing: T) -> float:
        raise NotImplementedError

    def with_grip_value(self, thing: T, value: float) -> T:
        raise NotImplementedError

    def add_forces(self, forces: Forces, things: Sequence[T]) -> None:
        """Add how the things turn the tip, or change what a millimetre costs it. Most kinds do neither."""

    @property
    def has_forces(self) -> bool:
        return type(self).add_forces is not Kind.add_forces

    def scattered(self, route: Route, along: float) -> T | None:
        """Return a thing for a generated sky, or None if there is no room at that point of the route."""
        return None

    def place_of(self, part: int) -> str:
        """Return where a sky's file holds a part, as in `wormholes[2][0]`."""
        number, end = divmod(part, self.parts_each)
        return f"{self.key}[{number}]" + (f"[{end}]" if self.parts_each > 1 else self.points_key)
