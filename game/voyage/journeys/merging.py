"""Merging one journey into another, such that neither loses a medal or a best run."""

import re
from collections.abc import Mapping

from msgspec.structs import replace

from game.core.records.record import Player
from game.storage.home import Home
from game.voyage.journeys import journeys
from game.voyage.journeys.journeys import GolfCard, Journey, Play, Visit
from game.voyage.journeys.party import reseat
from game.voyage.journeys.runs import Runs


def give(home: Home, party: tuple[Player, ...], guest: Player, heir: Player) -> None:
    """Put a saved player in a guest's place in a journey, and in the seats of those who are travelling it."""
    members = (heir if member.person == guest.person else member for member in party)
    heirs = tuple({member.person: member for member in members}.values())
    folder = journeys.folder_of(party)
    merge(home, folder, replace(journeys.of(home, party), party=heirs))
    for name in home.names(folder):
        if re.fullmatch(rf"{folder}/golf-[0-9a-f]{{16}}\.json", name) and (card := home.load(name, GolfCard)):
            plays = {hole: _handed_on(each, guest, heir) for hole, each in card.plays.items()}
            fill_card(home, name.replace(folder, journeys.folder_of(heirs)), plays)
    journeys.discard(home, folder)
    reseat(home, party, heirs)


def merge(home: Home, folder: str, journey: Journey) -> None:
    """Add a journey, and the runs in `folder`, to whatever its party already has."""
    target, own = journeys.folder_of(journey.party), journeys.of(home, journey.party)
    stems = (re.match(rf"{folder}/([0-9a-f]{{16}})", name) for name in home.names(folder))
    for stem in {found[1] for found in stems if found}:
        theirs, ours = Runs(home, f"{folder}/{stem}"), Runs(home, f"{target}/{stem}")
        for run in filter(None, (theirs.match("best"), theirs.match("stardust"))):
            ours.offer(run)
        if begun := theirs.record("under-way"):
            ours.take_up(begun)
    visits = {key: visit.joined(own.visits.get(key, Visit())) for key, visit in journey.visits.items()}
    merged = replace(
        journey,
        visits=own.visits | visits,
        at=own.at or journey.at,
        pencil=own.pencil or journey.pencil,
        ghost=own.ghost or journey.ghost,
    )
    journeys.keep(home, merged)


def _handed_on(plays: Mapping[str, Play], guest: Player, heir: Player) -> dict[str, Play]:
    """Return a hole's plays with the guest's as the heir's, unless the heir has played it too."""
    inherited = {heir.person: plays[guest.person]} if guest.person in plays else {}
    return inherited | {id: play for id, play in plays.items() if id != guest.person}


def fill_card(home: Home, file: str, plays: Mapping[str, Mapping[str, Play]]) -> None:
    """Write plays on a golf card wherever it has none of its own."""
    own = (home.load(file, GolfCard) or GolfCard()).plays
    filled = {hole: {**by_golfer, **own.get(hole, {})} for hole, by_golfer in plays.items()}
    home.store(file, GolfCard(plays=own | filled))
