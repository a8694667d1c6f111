"""Everyone who has sat down: the household's roster, and its guests.

Each has an id, which `Player.person` carries. Naming, saving, renaming and recolouring never change it.
A guest needs no file until they type a name.
"""

import os
from collections.abc import Sequence
from itertools import count

from msgspec.structs import force_setattr, replace

from game.core.documents import D, Document
from game.core.records.cast import SEAT_NAMES
from game.core.records.record import Count, FlickStyle, Grade, Player, Steadiness
from game.core.words import Verbatim
from game.storage import files
from game.storage.home import Home
from game.storage.names import GUEST, is_an_id, unique_name

MOST_PEOPLE = 40


class Person(Document, frozen=True):
    """A saved player."""

    FORMAT = 1

    format: int
    name: str
    colour: Count = 0
    shape: Count = 0
    pencil: Grade = "HB"
    # This is None in older files, from when each lineup kept the pencil and the hand.
    steady: Steadiness | None = None
    flick: FlickStyle | None = None
    face: str = ""
    hints: bool | None = None
    joined: str = ""  # Orders the roster. Older files lack it, and their ids give the order.
    child: bool = False

    def __post_init__(self) -> None:
        force_setattr(self, "name", Verbatim(self.name))

    def player(self, id: str) -> Player:
        looks = self.name, None, self.colour, self.pencil, self.steady or 0, self.shape
        return Player(*looks, id, self.flick, self.face, hints=self.hints, child=self.child)


class Guest(Document, frozen=True):
    """The name that a guest typed, and whether they are a young child. Their looks stay with their seat."""

    FORMAT = 1

    format: int
    name: str
    saved: bool = False  # A guest who was saved and is not in the roster has been removed.
    child: bool = False


def roster(home: Home) -> dict[str, Person]:
    """Return the saved players by id, in the order that they joined."""
    return dict(sorted(_all(home, "people", Person).items(), key=lambda pair: pair[1].joined or pair[0]))


def file_of(id: str) -> str:
    return f"people/{id}.json"


def id_of(player: Player) -> str:
    """Return a human player's id, even if they come from an older file, where a guest has only a name."""
    return player.person or old_guest_id(player.name)


def old_guest_id(name: str) -> str:
    """Return the id of the guest whom an older file knows only by this name."""
    return GUEST + files.version(name.casefold().encode())


def identified(home: Home, player: Player, given: Sequence[str] = SEAT_NAMES) -> Player:
    """Give a guest from an older file their id, and note their name so that typing it finds them.

    Older files do not say who was nameless, so it is whoever has one of the names that the game had `given`.
    """
    if player.person or player.bot or player.team:
        return player
    guest = replace(player, person=id_of(player), nameless=player.name in given)
    if not guest.nameless and not home.load(_guest_file(guest.person), Guest):
        name_guest(home, guest, guest.name)
    return guest


def current(home: Home, player: Player) -> Player | None:
    """Return a stored player with the name and looks that they have now, or None if they were removed.

    Computers and teams come back as they are.
    """
    if player.bot or player.team:
        return player
    id = id_of(player)
    if not is_an_id(id):
        return None
    if person := home.load(file_of(id), Person):
        now = person.player(id)
        return replace(now, pencil=player.pencil, steady=player.steady) if person.steady is None else now
    if not id.startswith(GUEST):
        return None
    if guest := home.load(_guest_file(id), Guest):
        now = replace(player, name=guest.name, person=id, nameless=False, child=guest.child)
        return None if guest.saved else now
    return identified(home, player)


def called(home: Home, name: str) -> Player | None:
    """Return the saved player, or else the guest, whom someone means by typing this name."""
    known = [person.player(id) for id, person in roster(home).items()]
    guests = _all(home, "guests", Guest)
    known += [
        Player(guest.name, person=id, child=guest.child) for id, guest in guests.items() if not guest.saved
    ]
    return next((player for player in known if player.name.casefold() == name.casefold()), None)


def nameless_guest(home: Home, seat: int, others: Sequence[Player] = ()) -> Player:
    """Return the guest of a seat that nobody has named: the same one each time, until they take a name."""
    name, seated = SEAT_NAMES[seat], {other.person for other in others}
    # The first id is that of older files' guest of this colour. Nobody can have typed the later names.
    ids = (old_guest_id(name + "\n" * earlier) for earlier in count())
    id = next(id for id in ids if id not in seated and not home.load(_guest_file(id), Guest))
    return Player(name, person=id, nameless=True)


def new_guest(home: Home, name: str) -> Player:
    return name_guest(home, Player(name, person=GUEST + os.urandom(8).hex()), name)


def name_guest(home: Home, guest: Player, name: str) -> Player:
    _keep_guest(home, guest.person, Guest(Guest.FORMAT, name, child=guest.child))
    return replace(guest, name=name, nameless=False)


def mark_as_child(home: Home, id: str, child: bool) -> None:
    """Store whether a saved player or a named guest is a young child. A nameless guest has no file."""
    if person := home.load(file_of(id), Person):
        home.store(file_of(id), replace(person, child=child))
    elif guest := home.load(_guest_file(id), Guest):
        home.store(_guest_file(id), replace(guest, child=child))


def save(home: Home, name: str, colour: int, shape: int, guest: Player | None = None) -> str:
    """Add someone to the roster and return their id. A guest keeps their id, their face and their pencil."""
    joined, like = unique_name(), guest or Player(name)
    looks = like.pencil, like.steady, like.flick, like.face, like.hints
    id = like.person or joined
    home.store(file_of(id), Person(Person.FORMAT, name, colour, shape, *looks, joined, like.child))
    if guest:
        _keep_guest(home, id, Guest(Guest.FORMAT, name, saved=True))
    return id


def _keep_guest(home: Home, id: str, guest: Guest) -> None:
    if home.load(_guest_file(id), Guest) != guest:
        home.store(_guest_file(id), guest)


def _guest_file(id: str) -> str:
    return f"guests/{id}.json"


def _all(home: Home, folder: str, kind: type[D]) -> dict[str, D]:
    found = {
        name[len(folder) + 1 :].removesuffix(".json"): home.load(name, kind) for name in home.names(folder)
    }
    return {id: document for id, document in found.items() if document}
