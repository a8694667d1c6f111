"""How far each traveller, or party of them, has come through the Voyage and through books.

A party's folder is named after its members' ids. It holds their runs, their golf cards and a spare copy of
their journey, whose own file lies beside the folder.
"""

import os
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress

from msgspec import Struct, field

from game.core.documents import Document
from game.core.records.record import Count, Player
from game.storage import files
from game.storage.home import Home

FOLDER = "journeys"
VOYAGE = "voyage"  # How the keys of the Voyage's stops begin.
TONIGHT = "tonight"  # How the keys of the daily skies begin.
MEDALS = ("star", "par", "stardust")


class Visit(Struct, frozen=True, omit_defaults=True):
    """What a party has done on one stop."""

    done: bool = False  # A race is done even if it was lost.
    medals: tuple[str, ...] = ()
    flicks: Count = 0  # The flicks of the best run, or 0 until there is one.
    failures: Count = 0  # The number of tries since the last new medal.

    def joined(self, other: "Visit") -> "Visit":
        """Return the best of both visits."""
        return Visit(
            self.done or other.done,
            tuple(medal for medal in MEDALS if medal in self.medals + other.medals),
            min(filter(None, (self.flicks, other.flicks)), default=0),
            max(self.failures, other.failures),
        )


class Journey(Document, frozen=True):
    """A party's stored progress through the Voyage and through books."""

    FORMAT = 2

    format: int = FORMAT
    party: tuple[Player, ...] = ()
    visits: dict[str, Visit] = field(default_factory=dict)  # Each visit is under its stop's key.
    at: str = ""  # The key of the stop that was last begun.
    pencil: str = ""  # The pencil's colour, if it is one that medals have opened.
    ghost: bool = False

    @property
    def medals(self) -> int:
        """The number of medals won in the Voyage itself."""
        return sum(len(visit.medals) for key, visit in self.visits.items() if key.startswith(f"{VOYAGE}/"))


class Play(Struct, frozen=True, omit_defaults=True):
    """One golfer's play on one hole: the flicks so far, and the score once it is finished."""

    score: Count = 0
    log: tuple[str, ...] = ()
    notes: dict[int, str] = field(default_factory=dict)
    par: Count = 0  # The hole's par when the score was made. Older cards do not say.


class GolfCard(Document, frozen=True):
    """A party's round of golf on one course."""

    FORMAT = 1

    format: int = FORMAT
    plays: dict[str, dict[str, Play]] = field(default_factory=dict)  # Keyed by hole key, then golfer id.


def folder_of(party: Sequence[Player]) -> str:
    """Return the party's folder, which does not depend on the order of its members."""
    ids = "\n".join(sorted(member.person for member in party))
    return f"{FOLDER}/party-{files.version(ids.encode())}"


def of(home: Home, party: Sequence[Player]) -> Journey:
    return _load(home, folder_of(party)) or Journey()


def keep(home: Home, journey: Journey) -> None:
    folder = folder_of(journey.party)
    for name in (f"{folder}.json", f"{folder}/spare.json"):
        home.load(name, Journey)  # Only a file that has been read can be written over.
        home.store(name, journey)


def everybodys(home: Home) -> Iterator[Journey]:
    found = (_load(home, folder) for folder in _folders(home, "party-"))
    return (journey for journey in found if journey and journey.party)


def medals_by_person(home: Home) -> dict[str, int]:
    """Return the number of Voyage medals that each id has won, alone or in a party. Each counts once."""
    won: dict[str, set[tuple[str, str]]] = {}
    for journey in everybodys(home):
        for member in journey.party:
            won.setdefault(member.person, set()).update(
                (key, medal)
                for key, visit in journey.visits.items()
                if key.startswith(f"{VOYAGE}/")
                for medal in visit.medals
            )
    return {person: len(medals) for person, medals in won.items()}


def of_format_1(home: Home) -> list[str]:
    """Return the folders of the journeys that are still filed under names, and have yet to be upgraded."""
    return _folders(home, "")


def discard(home: Home, folder: str) -> None:
    """Move a journey that has been merged into another to deleted/, unless the other could not be written."""
    for name in (folder, f"{folder}.json"):
        if not home.failing and (home.folder / name).exists():
            home.bin(name)


def _load(home: Home, folder: str) -> Journey | None:
    return home.load(f"{folder}.json", Journey) or home.load(f"{folder}/spare.json", Journey)


def _folders(home: Home, prefix: str) -> list[str]:
    """Return the journeys' folder names. A journey is found by its file or its folder, as it may lack one."""
    found = {name.removesuffix(".json") for name in home.names(FOLDER)}
    with suppress(OSError):
        found.update(f"{FOLDER}/{entry.name}" for entry in os.scandir(home.folder / FOLDER))
    return sorted(name for name in found if re.fullmatch(f"{FOLDER}/{prefix}[0-9a-f]{{16}}", name))
