"""Bringing journeys of format 1 across to format 2.

Format 1 filed a journey under a hash of its saved players' ids and its guests' names, and a round of golf
under a hash of its holes and its golfers' names. Neither says whose it is, so each is found again by
trying the names and holes that it may have been made from.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations, product

from msgspec import field
from msgspec.structs import replace

from game.core.documents import Document
from game.core.records.record import Count, Player, Record
from game.core.words import AND
from game.scenes.seats.lineup import seated
from game.sky.library import books
from game.storage import files, people
from game.storage.home import Home
from game.storage.names import GUEST
from game.voyage import chapters
from game.voyage.chapters import Stop
from game.voyage.golf.course import card_file, holes_among
from game.voyage.journeys import journeys, merging
from game.voyage.journeys.journeys import Journey, Play, Visit
from game.voyage.journeys.party import MOST, as_they_are_now, party_at
from game.voyage.journeys.runs import Runs
from game.voyage.logbook import Logbook


class NamedJourney(Document, frozen=True):
    """A journey as format 1 stored it."""

    FORMAT = 1

    format: int = FORMAT
    name: str = ""  # The party's names when it last played.
    visits: dict[str, Visit] = field(default_factory=dict)
    at: str = ""  # The stop or hole that the folder's one unfinished run belongs to.
    pencil: str = ""
    ghost: bool = False
    rounds: dict[str, tuple[Count, ...]] = field(default_factory=dict)  # Scores by hole, then golfer.


def upgrade(home: Home) -> None:
    """Merge each journey of format 1 into its party's, and move its files to deleted/."""
    for folder in journeys.of_format_1(home):
        old = home.load(f"{folder}.json", NamedJourney)
        if not old and (home.folder / f"{folder}.json").exists():
            continue  # It cannot be read now, and may be another time.
        old = old or NamedJourney()
        records = filter(None, (home.load(name, Record) for name in home.names(folder)))
        seen = [record.players[0].members for record in records if record.players]
        if party := _party_of(home, folder, old.name, seen):
            _bring_across(home, folder, old, party, [member for members in seen for member in members])
            journeys.discard(home, folder)


def _bring_across(
    home: Home, folder: str, old: NamedJourney, party: Sequence[Player], seen: Sequence[Player]
) -> None:
    now = as_they_are_now(home, party)
    merging.merge(home, folder, Journey(Journey.FORMAT, now, old.visits, old.at, old.pencil, old.ghost))
    Logbook(home, now).recover(chapters.stops_in(chapters.voyage()))
    begun = home.load(f"{folder}/under-way.json", Record)
    if begun and not old.at.startswith("golf/"):
        Runs.on(home, journeys.folder_of(now), old.at).take_up(begun)
    for key, book_file, turns in _rounds_of(home, old, now, [*party, *seen]):
        plays = [Play(score) for score in old.rounds.get(key, ())]
        if begun and old.at == f"golf/{key}/{len(plays)}":
            plays.append(Play(log=begun.log, notes=begun.notes))
        card: dict[str, dict[str, Play]] = {}
        for (hole, golfer), play in zip(turns, plays, strict=False):
            card.setdefault(hole.key, {})[golfer.person] = play
        merging.fill_card(home, card_file(now, book_file), card)


def _party_of(home: Home, folder: str, name: str, seen: Sequence[Sequence[Player]]) -> list[Player]:
    """Return whose journey this is, each with an id, or nobody if nothing tells."""

    def fits(party: Sequence[Player]) -> bool:
        guests = [member for member in party if not member.person or member.person.startswith(GUEST)]
        who = sorted(member.name.casefold() if member in guests else member.person for member in party)
        return folder.endswith(files.version("\n".join(who).encode()))

    # A nameless guest used to take another colour's name when a saved player chose theirs.
    travellers = party_at(home)
    current = as_they_are_now(home, travellers)
    if fits(seated([replace(each, colour=None) if each.nameless else each for each in current])):
        return list(travellers)
    names = name.split(AND) if name else []
    party = next(filter(fits, (travellers, *seen, [Player(name)])), None)
    party = party or next(filter(fits, _parties_called(home, names)), [Player(name)] if name else [])
    return [people.identified(home, member) for member in party]


def _parties_called(home: Home, names: Sequence[str]) -> Iterator[Sequence[Player]]:
    """Yield every party of this size that has guests of these names and saved players of any."""
    saved = [person.player(id) for id, person in people.roster(home).items()]
    for count in range(len(names) + 1) if len(names) <= MOST else ():
        for guests, others in product(combinations(names, len(names) - count), combinations(saved, count)):
            yield [*map(Player, guests), *others]


def _rounds_of(
    home: Home, old: NamedJourney, party: Sequence[Player], seen: Sequence[Player]
) -> Iterator[tuple[str, str, Iterator[tuple[Stop, Player]]]]:
    """Yield each round that can be traced: its key, its book's file, and whose turn each score was."""
    sought = {*old.rounds, *(old.at.split("/")[1:2] if old.at.startswith("golf/") else ())}
    if not sought:
        return
    orders = list(_orders_of(party, old.name, seen))
    for book_file, book in books.own(home).items():
        now = holes_among(chapters.chapter_of(book).stops)
        keys = {hole: chapters.course_key(hole.page) for hole in now}
        for holes, (golfers, name) in product(_earlier_holes(now), orders):
            key = files.version("\n".join([*(keys[hole] for hole in holes), name]).encode())
            if key in sought:
                sought.remove(key)
                yield key, book_file, product(holes, golfers)
            if not sought:
                return


def _orders_of(
    party: Sequence[Player], last_name: str, seen: Sequence[Player]
) -> Iterator[tuple[Sequence[Player], str]]:
    """Yield each order that the party may have played in, with each name that it may have had then."""
    known = {
        member: [member.name, *(each.name for each in seen if people.id_of(each) == member.person)]
        for member in party
    }
    unclaimed = [name for name in last_name.split(AND) if not any(name in each for each in known.values())]
    for golfers in permutations(party):
        for names in product(*(dict.fromkeys(known[golfer] + unclaimed) for golfer in golfers)):
            yield golfers, AND.join(names)


def _earlier_holes(holes: Sequence[Stop]) -> Iterator[Sequence[Stop]]:
    """Yield the holes as they are, as they were before pages were added, and before two were swapped."""
    yield from (holes[:count] for count in range(len(holes), 0, -1))
    for first, second in combinations(range(len(holes)), 2):
        swapped = list(holes)
        swapped[first], swapped[second] = holes[second], holes[first]
        yield swapped
