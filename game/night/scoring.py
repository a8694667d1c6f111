"""What a round is worth, and who can still win the night."""

import math
from collections.abc import Mapping, Sequence
from itertools import combinations

from msgspec.structs import replace

from game.catalog import GAMES
from game.core.records.night import Fixture, Night

_RAISE = 5


def worth_of(game: str, options: Mapping[str, object]) -> int:
    """Return a game's worth: two points, plus two for each minute that a player spends at it."""
    keys = ["best_of", *(option.key for option in GAMES[game].options if option.repeats)]
    repeats = math.prod(value for key in keys if isinstance(value := options.get(key), int))
    return round(2 + 2 * GAMES[game].minutes * repeats)


def points_for(places: Sequence[int], worth: int) -> tuple[int, ...]:
    """Return each seat's points: `worth` times the share of rivals it beat, a tie counting half."""
    shares = [0.0] * len(places)
    for a, b in combinations(range(len(places)), 2):
        won = 0.5 if places[a] == places[b] else places[a] < places[b]
        shares[a], shares[b] = shares[a] + won, shares[b] + 1 - won
    return tuple(round(worth * share / (len(places) - 1)) for share in shares)


def scored(night: Night, index: int, places: Sequence[int]) -> Night:
    """Return the night with one fixture scored from `places`, which holds each seat's place.

    A bye counts as an average game, and is scored when its round is played.
    """
    played, fixture = [*night.fixtures], night.fixtures[index]
    shares = zip(fixture.teams, points_for(places, fixture.worth), strict=True)
    earned = {player: points for team, points in shares for player in team}
    played[index] = replace(fixture, points=tuple(earned[player] for player in fixture.seats))
    if played[index + 1 :] and (bye := played[index + 1]).bye:
        played[index + 1] = replace(bye, points=(bye.worth // 2,))
    return _latecomers_levelled(replace(night, fixtures=tuple(played)))


def _latecomers_levelled(night: Night) -> Night:
    """Keep each latecomer level with whoever is last, until they have played a game of their own."""
    have_played = {player for fixture in night.fixtures if fixture.points for player in fixture.seats}
    waiting = night.head_starts.keys() - have_played
    last = min(standing.points for standing in night.standings if standing.player not in waiting)
    return replace(night, head_starts=night.head_starts | dict.fromkeys(waiting, last))


def contenders(night: Night) -> list[int]:
    """Return the players who would win the night if its last fixture went perfectly for them."""
    index, totals = len(night.fixtures) - 1, {each.player: each.points for each in night.standings}
    teams, found = night.fixtures[index].teams, []
    for own in teams:
        order = sorted(teams, key=lambda team: (team is not own, max(map(totals.__getitem__, team))))
        ended = scored(night, index, [order.index(team) for team in teams])
        found += [each.player for each in ended.standings if each.place == 1 and each.player in own]
    return found


def as_a_final(night: Night, fixture: Fixture) -> Fixture:
    """Return the night's last fixture at double worth or more, so that half the players can still win."""
    wanted = min(max(math.ceil(len(fixture.seats) / 2), 2), len(fixture.teams))
    fixture = replace(fixture, worth=_RAISE * math.ceil(2 * fixture.worth / _RAISE))
    while len(contenders(replace(night, fixtures=(*night.fixtures[:-1], fixture)))) < wanted:
        fixture = replace(fixture, worth=fixture.worth + _RAISE)
    return fixture
