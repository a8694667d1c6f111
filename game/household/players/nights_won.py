"""Each person's game nights, and the trophies for winning them."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from game.core.play.honours import Prize
from game.core.records.night import Night
from game.core.records.record import Player
from game.core.words import N_
from game.storage import people


@dataclass
class NightsWon:
    """How the finished nights that one person played in went for them."""

    played: int = 0
    won: int = 0  # A shared win counts for each of its winners.
    shared: int = 0  # How many of the wins were shared.
    in_a_row: int = 0  # The wins since they last played a night and did not win it.


@dataclass(frozen=True, eq=False)
class NightTrophy(Prize):
    earned: Callable[[NightsWon], bool]


NIGHT_TROPHIES = (
    NightTrophy("moon", N_("Night owl"), N_("Win a game night."), lambda nights: nights.won >= 1),
    NightTrophy(
        "moons", N_("Encore"), N_("Win two game nights in a row."), lambda nights: nights.in_a_row >= 2
    ),
    NightTrophy("crown", N_("Royalty"), N_("Win five game nights."), lambda nights: nights.won >= 5),
)


@dataclass
class NightHonours:
    """What the household's finished nights come to. People are known by their ids."""

    by_person: defaultdict[str, NightsWon] = field(default_factory=lambda: defaultdict(NightsWon))
    # For each trophy, by winner's id: the winner, and the one night in which they earned it.
    trophies: dict[Prize, dict[str, tuple[Player, list[str]]]] = field(default_factory=dict)


def honours_of(finished: Mapping[str, Night]) -> NightHonours:
    """Add up finished nights, given by name. A night that a computer won for someone is no win."""
    honours = NightHonours()
    # Nights from before they were numbered come first, in the order in which they began.
    for name, night in sorted(finished.items(), key=lambda pair: (pair[1].number, pair[0])):
        for person, won in _people_in(night):
            id = people.id_of(person)
            own = honours.by_person[id]
            own.played += 1
            own.won += won
            own.shared += won and len(night.winners) > 1
            own.in_a_row = own.in_a_row + 1 if won else 0
            for trophy in (trophy for trophy in NIGHT_TROPHIES if trophy.earned(own)):
                honours.trophies.setdefault(trophy, {}).setdefault(id, (person, [name]))
    return honours


def _people_in(night: Night) -> Iterator[tuple[Player, bool]]:
    """Yield each person and whether they won, even if a computer had their seat when the night ended."""
    champions = night.champions
    for seat, player in enumerate(night.players):
        if player.person or not player.bot:
            yield replace(player, bot=None, colour=player.colour_at(seat), crowned=False), player in champions
