"""The record: a saved game, a replay and a bug report in one file."""

from collections.abc import Sequence
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import force_setattr, replace

from game.core.documents import Document
from game.core.records.progress import StoredProgress
from game.core.words import AND, Verbatim, _, joined

RECORD_BYTES = 10 * 2**20
LOG_ENTRIES = 50_000
NAME_LETTERS = 20

Level = Literal["easy", "medium", "hard"]
LEVELS: tuple[Level, ...] = ("easy", "medium", "hard")
Grade = Literal["2H", "HB", "4B"]
Steadiness = Literal[0, 1, 2]  # The level of a player's steady hand.
FlickStyle = Literal["timed", "lucky", "true"]
Count = Annotated[int, Meta(ge=0, le=10_000)]
Figure = Annotated[int, Meta(ge=-(10**9), le=10**9)]


class Player(Struct, frozen=True, omit_defaults=True):
    """A person, a computer or a team in one seat."""

    name: str
    bot: Level | None = None
    # The colour follows the player when seats are swapped. None means the seat's own.
    colour: Count | None = None
    pencil: Grade = "HB"
    steady: Steadiness = 0
    shape: Count | None = None  # None means the shape that goes with the colour.
    person: str = ""  # The id of a saved player or a guest. Computers, and guests in older files, have none.
    flick: FlickStyle | None = None  # None means the household's usual flick style.
    face: str = ""  # An animal's name. If empty, the face goes with the colour, or with a computer's level.
    team: "Annotated[tuple[Player, ...], Meta(max_length=8)]" = ()  # The players who take turns in this seat.
    # Whether the player is shown odds and hints. None means the household's setting.
    hints: bool | None = None
    crowned: bool = False  # Whether the player won the last game night.
    nameless: bool = False  # Whether this is a guest who goes by the name of their colour.
    child: bool = False  # Whether the player is a young child, whom every game helps along.
    # Whether this team's computers sit out while a young child plays in it. Older teams lack the rule.
    minds_children: bool = False

    def __post_init__(self) -> None:
        """Mark the names that must not be translated: only a nameless guest's is the game's own."""
        if self.team and self.name == AND.join(names := [member.name for member in self.team]):
            force_setattr(self, "name", joined(names))
        elif (self.person or self.bot) and not self.nameless:
            force_setattr(self, "name", Verbatim(self.name))

    @property
    def members(self) -> "tuple[Player, ...]":
        return self.team or (self,)

    @property
    def helped(self) -> bool:
        """Whether this is a young child who plays in person. A computer that stands in gets no help."""
        return self.child and not self.bot

    @property
    def steadiness(self) -> Steadiness:
        """The hand that the player flicks with. A young child's is at least steady."""
        return self.steady or (1 if self.helped else 0)

    @property
    def rota(self) -> tuple[int, ...]:
        """The indices of the members who take turns. Beside a young child, no computer does."""
        people_only = self.minds_children and any(member.helped for member in self.members)
        return tuple(number for number, member in enumerate(self.members) if not (people_only and member.bot))

    def holder_after(self, turns: int) -> int:
        """Return the index of the member who plays once the seat has had this many turns."""
        rota = self.rota
        return rota[turns % len(rota)]

    def colour_at(self, seat: int) -> int:
        return seat if self.colour is None else self.colour


class Series(Struct, frozen=True):
    """A game's place in its series. The tuples are by seat, and hold the totals from before this game."""

    best_of: Annotated[int, Meta(ge=1, le=99)] = 1
    number: Annotated[int, Meta(ge=1, le=10_000)] = 1
    wins: tuple[Count, ...] = ()
    tiebreak: tuple[Figure, ...] = ()
    tally: tuple[Count, ...] = ()  # Earlier series, or single games, won over a run of rematches.


class HeatResult(Struct, frozen=True):
    """How one heat of a cup ended. The tuples are by seat."""

    places: tuple[Count, ...]
    points: tuple[Count, ...]
    home: tuple[bool, ...]  # Whether the seat reached the star.


class Cup(Struct, frozen=True):
    """The heats of a cup of Shooting Stars that come before and after this one."""

    results: Annotated[tuple[HeatResult, ...], Meta(max_length=99)] = ()
    skies: Annotated[tuple[dict[str, Any], ...], Meta(max_length=99)] = ()  # One for each heat to come.


class Stint(Struct, frozen=True):
    """Who played up to the moment when a seat was handed to a computer, or back."""

    until: Annotated[int, Meta(ge=0, le=LOG_ENTRIES)]  # How many entries the log had by then.
    # Everyone's computer level, or None for a person, by seat and then by member.
    bots: tuple[Level | None, ...]


class Result(Struct, frozen=True):
    """A finished game's outcome, by seat. It is for other programs: this one replays the log."""

    winners: tuple[Count, ...]
    scores: tuple[Figure, ...]
    feats: tuple[Figure | None, ...]  # Each seat's figure for personal bests. Higher is better.
    dice: tuple[tuple[Figure, Figure, Figure, Figure, Figure, Figure], ...]  # How often each face was thrown.


class Record(Document, frozen=True, omit_defaults=True):
    """A stored game: its players, its options and the log of its entries."""

    FORMAT = 2
    EARLIER_FORMATS = (1,)

    format: int
    game: str
    players: tuple[Player, ...]
    log: Annotated[tuple[str, ...], Meta(max_length=LOG_ENTRIES)]
    options: dict[str, Any] = field(default_factory=dict)
    series: Series | None = None
    started: str = ""
    progress: str = ""  # The progress in English, for other programs.
    reached: StoredProgress | None = None  # Lets the menu describe a saved game without loading its rules.
    # What was seen but does not count, keyed by the entry's number from 1.
    notes: dict[int, str] = field(default_factory=dict)
    counted: bool = True  # Whether the game counts in the statistics.
    result: Result | None = None
    sky: dict[str, Any] | None = None
    # The keys of the bundled skies on which the following games are played in turn.
    later_skies: tuple[str, ...] = ()
    # The stints, in order. Entries after the last one were made as `players` says.
    stints: tuple[Stint, ...] = ()
    cup: Cup | None = None

    def __post_init__(self) -> None:
        if any(len(stint.bots) != len(bots_of(self.players)) for stint in self.stints):
            raise ValueError(_("stints: expected a level or null for each player"))


def bots_of(seats: Sequence[Player]) -> tuple[Level | None, ...]:
    return tuple(member.bot for player in seats for member in player.members)


def sheltered_seats(seats: Sequence[Player]) -> tuple[int, ...]:
    """Return the seats in which a young child plays, alone or in a team."""
    return tuple(seat for seat, player in enumerate(seats) if any(each.helped for each in player.members))


def team_of(members: Sequence[Player]) -> Player:
    """Return one player for a team, with its first member's looks. It is a computer only if all are."""
    if len(members) == 1:
        return members[0]
    name, first = AND.join(member.name for member in members), members[0]
    bot = first.bot if all(member.bot for member in members) else None
    team = Player(name, bot, first.colour, shape=first.shape, face=first.face, team=tuple(members))
    return replace(team, minds_children=any(member.child for member in members))


def is_record(document: object) -> bool:
    """Whether a parsed document is meant as a record rather than a sky, even a faulty one."""
    return isinstance(document, dict) and not {"game", "log"}.isdisjoint(document)
