"""Dividing a night's players among the seats of a game that has too few."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from random import Random

from game.core.records.night import Night
from game.core.records.record import Player

_DRAWS = 150  # How many random divisions into teams are tried to find the fairest.


def may_share(players: Sequence[Player]) -> bool:
    """Whether these players may share a seat. A young child never shares one with a computer."""
    return not (any(each.helped for each in players) and any(each.bot for each in players))


def drawn(night: Night, count: int, apart: Sequence[int], luck: Random) -> list[list[int]]:
    """Return `count` fair teams for the current round, in their order of play.

    The players in `apart` get different teams, unless that would seat a young child with a computer.
    Small teams go to those who have had the fewest turns, and the first turn to whoever has had it least.
    """
    earlier = [fixture for fixture in night.fixtures[:-1] if not fixture.skipped]
    shares, mates = [0.0] * len(night.players), Counter[frozenset[int]]()
    for team in (team for fixture in earlier for team in fixture.teams):
        mates.update(map(frozenset, combinations(team, 2)))
        for player in team:
            shares[player] += 1 / len(team)

    def unfairness(teams: list[list[int]]) -> tuple[int, float, int]:
        turns = sum((shares[player] + 1 / len(team)) ** 2 for team in teams for player in team)
        together = sum(mates[frozenset(pair)] for team in teams for pair in combinations(team, 2))
        return max(map(len, teams)), round(turns, 6), together

    draws = _draws(night, count, apart, luck) or _draws(night, count, _a_child_and_a_computer(night), luck)
    firsts, everyone = Counter(fixture.seats[0] for fixture in earlier), range(len(night.players))
    first = min(luck.sample(everyone, len(everyone)), key=firsts.__getitem__)
    teams = [
        sorted(team, key=lambda player: (player != first, shares[player]))
        for team in min(draws, key=unfairness)
    ]
    return sorted(teams, key=lambda team: first not in team)


def _draws(night: Night, count: int, apart: Sequence[int], luck: Random) -> list[list[list[int]]]:
    others = [player for player in range(len(night.players)) if player not in apart]
    draws = range(_DRAWS if count < len(night.players) else 1)
    orders = (luck.sample(apart, len(apart)) + luck.sample(others, len(others)) for _draw in draws)
    return [teams for order in orders if (teams := _dealt(night.players, order, count))]


def _dealt(players: Sequence[Player], order: Sequence[int], count: int) -> list[list[int]] | None:
    """Deal each player in turn to the smallest team that they may join. Return None if there is none."""
    if may_share(players):
        return [list(order[seat::count]) for seat in range(count)]
    teams: list[list[int]] = [[] for _seat in range(count)]
    for player in order:
        open_teams = [team for team in teams if may_share([players[each] for each in (*team, player)])]
        if not open_teams:
            return None
        min(open_teams, key=len).append(player)
    return teams


def _a_child_and_a_computer(night: Night) -> list[int]:
    """Return the best placed of each. Once these two head a team each, everyone else has one to join."""
    table = [standing.player for standing in night.standings]
    return [
        next(player for player in table if night.players[player].helped),
        next(player for player in table if night.players[player].bot),
    ]
