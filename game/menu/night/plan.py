"""Who plays whom through an evening, and what each game is worth."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from game.catalog import GAMES
from game.core.record import Player
from game.storage.nights import Fixture, Night

WIN = 10
BYE = WIN // 2
PROGRAMMES = {
    "short": ("tic-tac-toe", "life-and-fortune", "stroke-star"),
    "medium": ("tic-tac-toe", "stargame", "tic-tac-toe-3d", "life-and-fortune", "stroke-star"),
    "long": (
        "tic-tac-toe",
        "stroke-star",
        "stargame",
        "battleship",
        "life-and-fortune",
        "tic-tac-toe-3d",
        "stroke-star",
    ),
}
_COMPUTER_TIME = 0.3  # Beside a person's.


class Standing(NamedTuple):
    player: int
    place: int
    points: int
    wins: int


def fixtures(
    party: Sequence[Player], games: Sequence[str], skies: Sequence[str], luck: Random
) -> tuple[Fixture, ...]:
    """A round for each game. An odd one out has a bye, and nobody has a second before all have one."""
    players, planned = len(party), []
    # Computers sit out first, and are paired with each other first, so that people play people.
    order = sorted(luck.sample(range(players), players), key=lambda player: not party[player].bot)
    met: Counter[frozenset[int]] = Counter()
    begun: Counter[int] = Counter()
    byes: Counter[int] = Counter()
    for number, game in enumerate(games):
        most, sky = GAMES[game].seats[-1], luck.choice(skies) if GAMES[game].on_a_sky else ""
        if most == 2:
            resting = [min(order, key=byes.__getitem__)] if players % 2 else []
            byes.update(resting)
            pairings = _pairings([player for player in order if player not in resting][::-1])
            tables = min(pairings, key=lambda pairs: sum(met[frozenset(pair)] ** 2 for pair in pairs))
            met.update(map(frozenset, tables))
        else:
            count, mixed, resting = -(-players // most), luck.sample(order, players), []
            tables = [tuple(mixed[table::count]) for table in range(count)]
        for table in tables:
            seats = tuple(sorted(table, key=begun.__getitem__))
            begun[seats[0]] += 1
            planned.append(Fixture(number, game, seats, sky))
        planned += [Fixture(number, game, (player,), bye=True) for player in resting]
    while _pass_on_a_first_seat(planned):
        pass
    return tuple(planned)


def _pass_on_a_first_seat(planned: list[Fixture]) -> bool:
    """From someone who begins two games more than another, through any others that it takes.

    Choosing table by table cannot foresee who will meet later, and can leave someone out.
    """
    games = [index for index, fixture in enumerate(planned) if not fixture.bye]
    begun = Counter(planned[index].seats[0] for index in games)
    for giver in begun:
        chains: dict[int, list[tuple[int, int]]] = {giver: []}  # Each link is a game and who is to begin it.
        reached = [giver]
        for player in reached:
            if begun[player] + 2 <= begun[giver]:
                for index, first in chains[player]:
                    others = (seat for seat in planned[index].seats if seat != first)
                    planned[index] = replace(planned[index], seats=(first, *others))
                return True
            for index in games:
                for rival in planned[index].seats if planned[index].seats[0] == player else ():
                    if rival not in chains:
                        chains[rival] = [*chains[player], (index, rival)]
                        reached.append(rival)
    return False


def _pairings(players: list[int]) -> Iterator[list[tuple[int, ...]]]:
    if not players:
        yield []
    for partner in players[1:]:
        for others in _pairings([player for player in players[1:] if player != partner]):
            yield [(players[0], partner), *others]


def points_for(ranks: Sequence[tuple[int, ...]]) -> tuple[int, ...]:
    """Each seat's share of the others that it beat, a tie counting half. So a bye is an average game."""
    shares = [0.0] * len(ranks)
    for a, b in combinations(range(len(ranks)), 2):
        won = 0.5 if ranks[a] == ranks[b] else ranks[a] > ranks[b]
        shares[a], shares[b] = shares[a] + won, shares[b] + 1 - won
    return tuple(round(WIN * share / (len(ranks) - 1)) for share in shares)


def fits(fixture: Fixture) -> bool:
    """Whether a stored fixture is one that this release can play."""
    return fixture.game in GAMES and (fixture.bye or 2 <= len(fixture.seats) in GAMES[fixture.game].seats)


def up_next(night: Night) -> int | None:
    waiting = (index for index, fixture in enumerate(night.fixtures) if not (fixture.points or fixture.bye))
    return None if night.over else next(waiting, None)


def scored(night: Night, index: int, points: tuple[int, ...]) -> Night:
    """A bye is scored once the games of its round are played."""
    played = [*night.fixtures]
    played[index] = replace(played[index], points=points)
    if played[index + 1 :] and played[index + 1].bye:
        played[index + 1] = replace(played[index + 1], points=(BYE,))
    return replace(
        night, fixtures=tuple(played), over=all(fixture.points or fixture.bye for fixture in played)
    )


def standings(night: Night) -> list[Standing]:
    """By points, then by games won outright. Those still level share a place."""
    totals = {player: [0, 0] for player in range(len(night.players))}
    for fixture in night.fixtures:
        for player, points in zip(fixture.seats, fixture.points, strict=False):
            totals[player][0] += points
            totals[player][1] += points == WIN
    table = [
        Standing(player, 1 + sum(other > own for other in totals.values()), *own)
        for player, own in totals.items()
    ]
    return sorted(table, key=lambda standing: standing.place)


def minutes(people: int, computers: int, games: Sequence[str]) -> int:
    return max(
        5 * round(sum(GAMES[game].minutes for game in games) * (people + _COMPUTER_TIME * computers) / 5), 5
    )
