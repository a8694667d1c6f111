"""How far each traveller, or party of them, has come through the Voyage and through books."""

from collections.abc import Iterator, Sequence

from msgspec import Struct, field

from game.core.documents import Document
from game.core.record import Count, Player
from game.storage import files
from game.storage.home import Home

FOLDER = "journeys"
VOYAGE = "voyage"  # How the keys of its stops begin.


class Visit(Struct, frozen=True, omit_defaults=True):
    done: bool = False  # Which a race that was lost is too.
    medals: tuple[str, ...] = ()
    flicks: Count = 0  # Of the best run, if there is one.
    failures: Count = 0  # Tries since the last new medal.


class Journey(Document, frozen=True):
    FORMAT = 1

    format: int = FORMAT
    name: str = ""
    visits: dict[str, Visit] = field(default_factory=dict)  # By the stop's key.
    at: str = ""  # The stop that was last begun.
    pencil: str = ""  # Its colour, if it is one that medals have opened.
    ghost: bool = False
    rounds: dict[str, tuple[Count, ...]] = field(
        default_factory=dict
    )  # Of golf, by book: each score as it came.

    @property
    def medals(self) -> int:
        """Of the Voyage."""
        return sum(len(visit.medals) for key, visit in self.visits.items() if key.startswith(f"{VOYAGE}/"))


def folder_of(party: Sequence[Player]) -> str:
    """For its runs. The journey's own file lies beside it. The order of the party does not matter."""
    who = "\n".join(sorted(member.person or member.name.casefold() for member in party))
    return f"{FOLDER}/{files.version(who.encode())}"


def of(home: Home, party: Sequence[Player]) -> Journey:
    return home.load(f"{folder_of(party)}.json", Journey) or Journey()


def everybodys(home: Home) -> Iterator[Journey]:
    return filter(None, (home.load(name, Journey) for name in home.names(FOLDER)))
